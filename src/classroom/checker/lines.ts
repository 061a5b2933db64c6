// From an offset in a text to the line that holds it.

/** Counts from 0. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, Math.max(0, offset)).split('\n').length - 1;
}

/** Counts from 1, as a message does. */
export function lineNumberAt(text: string, offset: number): number {
  return lineAt(text, offset) + 1;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The white space at the start of the line that holds this offset. */
export function marginAt(text: string, offset: number): string {
  const line = text.slice(lineStart(text, offset));
  return line.slice(0, line.search(/[^ \t]|$/));
}
