// The compiler's own tokens cannot be trusted in a text that does not parse.

export interface Token {
  text: string;
  from: number;
  to: number;
}

export const stringLiteral = /'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/g;
const comment = /\/\/.*|\/\*[^]*?\*\//;
const token = new RegExp(
  `(${comment.source})|${stringLiteral.source}|[\\w$]+|\\.\\.\\.|[=!]=+|=>|\\S`,
  'g',
);

/** Words, strings and signs. A quote with no partner is a sign. */
export function tokensOf(text: string): Token[] {
  return [...text.matchAll(token)]
    .filter(([, isComment]) => !isComment)
    .map(({ 0: text, index }) => ({
      text,
      from: index,
      to: index + text.length,
    }));
}

export function isWord(text: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(text);
}

export function wordsIn(text: string): string[] {
  return tokensOf(text)
    .map((each) => each.text)
    .filter(isWord);
}

/** How many more times the first sign comes than the second. */
export function surplus(tokens: Token[], [open, close]: string): number {
  const count = (sign: string): number =>
    tokens.filter(({ text }) => text === sign).length;
  return count(open) - count(close);
}
