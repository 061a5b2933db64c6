import stringWidth from 'string-width';
import { paint } from '../../terminal/colour';
import { proseWidth } from '../../terminal/print';
import { wrap } from '../../terminal/wrap';
import type { Frame, Display } from './Display';

// A second screen, no cursor, and no wrapping but our own; and the reverse.
const enter = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const leave = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const clearLine = '\x1b[2K';

/** The title and the keys stay in place, and the body scrolls between. */
export class FullScreen implements Display {
  private frame?: Frame;
  private top = 0;
  private height = 1;

  constructor() {
    process.stdout.write(enter);
    // Even after a crash, the terminal must be left usable.
    process.once('exit', this.close);
  }

  show(frame: Frame, line?: number): void {
    this.frame = frame;
    this.draw(frame, line);
  }

  scroll(key: string): void {
    const page = Math.max(1, this.height - 1);
    const steps: Record<string, number> = {
      up: -1,
      down: 1,
      pageup: -page,
      pagedown: page,
      space: page,
      home: -Infinity,
      end: Infinity,
    };
    this.top += steps[key] ?? 0;
    if (this.frame) this.draw(this.frame);
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    process.stdout.write(leave);
  };

  private draw(frame: Frame, line?: number): void {
    const width = proseWidth();
    const rows = process.stdout.rows || 24;
    const gap = width - stringWidth(frame.title + frame.status);
    // In a narrow window, the path below says which exercise this is.
    const title = (gap < 2 ? '' : frame.title + ' '.repeat(gap)) + frame.status;
    const foot = [frame.progress, ...keyLines(frame.keys, width)];
    const body = wrap(frame.body, width);

    this.height = Math.max(1, rows - foot.length - 3);
    if (line !== undefined) {
      const above = frame.body.split('\n').slice(0, line).join('\n');
      this.top = line && wrap(above, width).length;
    }
    this.top = Math.max(0, Math.min(this.top, body.length - this.height));
    const end = this.top + this.height;
    const lines = [
      title,
      rule(width, paint('code', frame.path), this.top > 0 ? '↑ more' : ''),
      ...Array.from(
        { length: this.height },
        (_, n) => body[this.top + n] ?? '',
      ),
      rule(width, moreBelow(body.slice(end), frame.printed)),
      ...foot,
    ];
    // Drawn over the old lines in one write, so that nothing flickers.
    const text = lines.slice(0, rows).map((each) => clearLine + each);
    process.stdout.write(`\x1b[H${text.join('\r\n')}`);
  }
}

/** A key and what it does stay on one line. */
function keyLines(keys: string, width: number): string[] {
  const joined = keys.replace(/(?<! ) (?! )/g, '_');
  return wrap(joined, width).map((line) => line.replaceAll('_', ' '));
}

function moreBelow(hidden: string[], printed?: string): string {
  if (hidden.length === 0) return '';
  const more = `↓ ${hidden.length} more (Space or arrow keys)`;
  const output = printed ? `  Printed: ${printed}` : '';
  return paint('note', more) + output;
}

function rule(width: number, left: string, right = ''): string {
  const [start, end] = [left && ` ${left} `, right && ` ${right} `];
  const dashes = (count: number): string =>
    paint('quiet', '─'.repeat(Math.max(0, count)));
  const between = width - 2 - stringWidth(start + end);
  return dashes(2) + start + dashes(between) + paint('note', end);
}
