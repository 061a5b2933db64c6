import { print } from '../../terminal/print';
import type { Frame, Display } from './Display';

/** For a pipe or a screen reader: each frame is printed under the last. */
export class PlainScreen implements Display {
  private last = '';

  show({ title, status, path, body, progress, keys, isBusy }: Frame): void {
    const head = `== ${title}: ${status}\n${path}`;
    const text = `${head}\n\n${body}\n\n${progress}\n${keys}\n`;
    if (!isBusy && text !== this.last) print(text);
    this.last = text + (isBusy ? 'busy' : '');
  }

  scroll(): void {}

  close(): void {}
}
