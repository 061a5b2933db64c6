export function paragraphs(...parts: string[]): string {
  return `${parts.join('\n\n')}\n`;
}

export function fenced(language: string, text: string): string {
  return ['```' + language, text, '```'].join('\n');
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

/** What counts in a name or a word: not capitals, spacing or punctuation. */
export function simplified(text: string): string {
  const lower = text.normalize('NFKC').toLowerCase();
  return lower.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(' ') ?? '';
}
