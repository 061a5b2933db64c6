// Scripts that run in the guarded frame before a reader's own game.

/** Sends each line of the frame's console to the page, up to 200 a second. */
export const forwardConsole = `{
  let room = 200;
  const send = (text) => room-- > 0 && parent.postMessage(String(text), '*');
  const show = (value) => {
    try {
      return Object(value) === value ? JSON.stringify(value) ?? value : value;
    } catch {
      return value;
    }
  };
  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'table']) {
    console[name] = (...values) => send(values.map(show).join(' '));
  }
  setInterval(() => (room = 200), 1000);
  addEventListener('error', (event) => {
    event.preventDefault();
    send(event.error ?? event.message);
  });
}`;

/** The frame has no storage, so a game gets one that lasts while it runs. */
export const fakeStorage = `{
  const items = new Map();
  Object.defineProperty(window, 'localStorage', { value: {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, String(value)),
    removeItem: (key) => items.delete(key),
    clear: () => items.clear(),
  } });
}`;
