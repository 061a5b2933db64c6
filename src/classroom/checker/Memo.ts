/** Remembers the results that were asked for most lately. */
export class Memo<Result> {
  private readonly known = new Map<string, Result>();

  constructor(private readonly most: number) {}

  get(question: unknown, compute: () => Result): Result {
    const key =
      typeof question === 'string' ? question : JSON.stringify(question);
    const result = this.known.get(key) ?? compute();
    this.known.delete(key);
    this.known.set(key, result);
    const [oldest] = this.known.keys();
    if (this.known.size > this.most) this.known.delete(oldest);
    return result;
  }
}
