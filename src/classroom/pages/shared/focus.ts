/** Runs once Preact has drawn the changes that were made until now. */
export function afterDrawing(action: () => void): void {
  // Preact draws in a microtask, which may be queued after this call.
  queueMicrotask(() => queueMicrotask(action));
}

/** Gives the keys to an element that may be yet to be drawn. */
export function focusSoon(selector: string): void {
  afterDrawing(() => document.querySelector<HTMLElement>(selector)?.focus());
}
