/** Changes what follows the `#` in the address, with no `hashchange`. */
export function setAddress(hash: string, how: 'push' | 'replace'): void {
  // In full, because a frame may resolve a bare `#` against another page.
  const address = `${location.href.split('#')[0]}#${hash}`;
  if (how === 'push') history.pushState(null, '', address);
  else history.replaceState(history.state, '', address);
}
