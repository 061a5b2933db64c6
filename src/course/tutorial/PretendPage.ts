import { runFile } from './run';
import type { Files } from './Step';

type Callback = (argument?: unknown) => void;

const cellSize = 30;

/** Answers to any name and any call, so that a reader's extras do no harm. */
const anything: object = new Proxy(() => {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => '' : anything),
  apply: () => anything,
});

function lenient<Known extends object>(known: Known): Known {
  return new Proxy(known, {
    get: (_, name) => (name in known ? Reflect.get(known, name) : anything),
  });
}

/** Just enough of a browser to run a reader's page and see what it paints. */
export class PretendPage {
  private readonly html: string;
  private readonly painted = new Map<string, Set<string>>();
  private readonly keyHandlers: Callback[] = [];
  private readonly timers: Callback[] = [];
  private frames: Callback[] = [];
  private time = 0;

  constructor(files: Files) {
    this.html = files['index.html'];
    const on = (event: string, handler: Callback): void => {
      if (event === 'keydown') this.keyHandlers.push(handler);
    };
    const globals = {
      document: lenient({
        querySelector: (selector: string) => this.find(selector),
        getElementById: (id: string) => this.find(`#${id}`),
        addEventListener: on,
      }),
      window: lenient({ addEventListener: on }),
      location: lenient({ search: '' }),
      Date: lenient({ now: () => 1 }),
      setInterval: (callback: Callback) => this.timers.push(callback),
      requestAnimationFrame: (callback: Callback) => this.frames.push(callback),
    };
    const jquery = (): object => lenient({ on });
    runFile(files, 'src/main.ts', globals, { jquery });
  }

  press(key: string): void {
    const event = { key, preventDefault(): void {} };
    for (const handler of this.keyHandlers) handler(event);
    this.frame(0);
  }

  /** Lets gravity act once. */
  wait(): void {
    for (const timer of this.timers) timer();
    for (let count = 0; count < 10; count++) this.frame(100);
  }

  /** The rows of a canvas, with # for each cell that has paint on it. */
  picture(selector: string, width: number, height: number): string[] {
    const cells = this.painted.get(selector);
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        cells?.has(`${x},${y}`) ? '#' : '.',
      ).join(''),
    );
  }

  private frame(milliseconds: number): void {
    this.time += milliseconds;
    const due = this.frames;
    this.frames = [];
    for (const callback of due) callback(this.time);
  }

  private find(selector: string): object | null {
    if (!/^#[\w-]+$/.test(selector)) return anything;
    const id = new RegExp(`\\bid\\s*=\\s*["']?${selector.slice(1)}["'\\s>]`);
    if (!id.test(this.html)) return null;

    const cells = new Set<string>();
    this.painted.set(selector, cells);
    const pen = lenient({
      canvas: { width: cellSize, height: cellSize },
      clearRect: () => cells.clear(),
      fillRect(x: number, y: number, width: number): void {
        // Anything much wider than a cell is a background.
        if (width > 2 * cellSize) return;
        cells.add([x, y].map((n) => Math.floor(n / cellSize)).join());
      },
    });
    return lenient({ getContext: () => pen });
  }
}
