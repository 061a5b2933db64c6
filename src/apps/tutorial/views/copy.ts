// The only script of the tutorial's pages.

/** The listing as it should end up in the file: no removed lines. */
function resultOf(listing: Element): string {
  const code = listing.querySelector('code');
  return [...(code?.childNodes ?? [])]
    .filter((node) => node.nodeName !== 'DEL')
    .map((node) => node.textContent)
    .join('');
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A school's own server is often plain http, which has no clipboard API.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', supply, { once: true });
    const done = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return done;
  }
}

for (const listing of document.querySelectorAll('.listing')) {
  const button = listing.querySelector('button');
  button?.addEventListener('click', async () => {
    const done = await copy(resultOf(listing));
    button.textContent = done ? 'Copied' : 'Select it and copy';
    setTimeout(() => (button.textContent = 'Copy'), 2000);
  });
}

// The keys should go to the game as soon as it is running.
const frame = document.querySelector('iframe');
for (const link of document.querySelectorAll('a[href^="play-"]')) {
  link.addEventListener('click', () => {
    frame?.addEventListener('load', () => frame.focus(), { once: true });
  });
}

export {};
