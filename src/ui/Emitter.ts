/** Calls its listeners, in the order in which they came, on each event. */
export class Emitter<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  /** Returns the function that stops the listening. */
  on(listener: (event: Event) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
