import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** Breaks long lines at spaces. Each line's later parts keep its margin. */
export function wrap(text: string, width: number): string[] {
  return text
    .replaceAll('\t', '  ')
    .split('\n')
    .flatMap((line) => wrapLine(line, width));
}

function wrapLine(line: string, width: number): string[] {
  if (stringWidth(line) <= width) return [line];
  // An item begins with a dash, a number, or a short label in a column.
  const isListItem = /^ *(-|\d+\.|\S{1,4} ) /.test(
    stripVTControlCharacters(line),
  );
  const [start] = line.match(isListItem ? /^ *\S+ +/ : /^ */) ?? [''];
  const kept = stringWidth(start) <= width / 2 ? start : '';
  const margin = ' '.repeat(stringWidth(kept));
  return wrapAnsi(line.slice(kept.length), width - margin.length, {
    hard: true,
  })
    .split('\n')
    .map((part, index) => (index === 0 ? kept : margin) + part);
}
