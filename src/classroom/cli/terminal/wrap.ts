import { stripVTControlCharacters } from 'node:util';

const wide = /[\p{Emoji_Presentation}\u2e80-\ud7a3\uff01-\uff60]/gu;

/** How many columns the text takes. */
export function widthOf(text: string): number {
  const shown = stripVTControlCharacters(text).replace(/\p{M}/gu, '');
  return [...shown.replace(wide, '..')].length;
}

/** Breaks long lines at spaces. Each line's later parts keep its margin. */
export function wrap(text: string, width: number): string[] {
  return text
    .replaceAll('\t', '  ')
    .split('\n')
    .flatMap((line) => wrapLine(line, width));
}

function wrapLine(line: string, width: number): string[] {
  if (widthOf(line) <= width) return [line];
  const start = /^ *(?:(?:-|\d+\.|FAIL|ok) +)?/.exec(
    stripVTControlCharacters(line),
  );
  const margin = ' '.repeat(Math.min(start?.[0].length ?? 0, width >> 1));
  const lines = [''];
  const words = line.match(/ *\S+/g) ?? [];
  for (const word of words.flatMap((w) => cut(w, width - margin.length))) {
    const longer = lines[lines.length - 1] + word;
    if (widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(margin + word.trimStart());
  }
  return lines;
}

/** Cuts a word that fits on no line. It loses its colour. */
function cut(word: string, width: number): string[] {
  if (widthOf(word.trimStart()) <= width) return [word];
  const parts = [''];
  for (const letter of stripVTControlCharacters(word)) {
    if (widthOf(parts[parts.length - 1] + letter) > width) parts.push('');
    parts[parts.length - 1] += letter;
  }
  return parts;
}
