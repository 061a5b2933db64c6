import type { SendMessage } from './messages';

/** An object that reports when the reader's code asks it for what it lacks. */
export function watched<Known extends object>(
  known: Known,
  send: SendMessage,
): Known {
  return new Proxy(known, {
    get(target, name, receiver) {
      if (typeof name === 'string' && !(name in target)) {
        // Libraries ask for much that they can do without.
        const [, caller] = String(new Error().stack).split('\n');
        if (caller?.includes('/work/')) send({ type: 'gap', name });
      }
      return Reflect.get(target, name, receiver);
    },
  });
}
