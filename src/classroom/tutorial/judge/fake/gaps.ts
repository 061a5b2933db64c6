import type { Say } from './messages';

/** An object that tells when the reader's code asks it for what it lacks. */
export function watched<Known extends object>(known: Known, say: Say): Known {
  return new Proxy(known, {
    get(target, name, receiver) {
      if (typeof name === 'string' && !(name in target)) {
        // Libraries ask for much that they can do without.
        const [, asker] = String(new Error().stack).split('\n');
        if (asker?.includes('/work/')) say({ type: 'gap', name });
      }
      return Reflect.get(target, name, receiver);
    },
  });
}
