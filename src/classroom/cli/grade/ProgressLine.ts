const width = 24;

/** A bar that redraws in a terminal, and a line for each tenth elsewhere. */
export class ProgressLine {
  private tenths = 0;

  constructor(
    private readonly stream: { isTTY?: boolean; write(text: string): void },
  ) {}

  /** Replaces the last line. Only a terminal shows it. */
  status(text: string): void {
    if (this.stream.isTTY) this.stream.write(`\r${text.padEnd(60)}\r`);
  }

  show(done: number, total: number): void {
    const bar = '#'
      .repeat(Math.floor((width * done) / total))
      .padEnd(width, '-');
    const line = `[${bar}] ${done} of ${total} students`;
    const tenths = Math.floor((10 * done) / total);
    if (this.stream.isTTY) this.status(line);
    else if (tenths > this.tenths) this.stream.write(`${line}\n`);
    this.tenths = tenths;
  }
}

export const progress = new ProgressLine(process.stderr);
