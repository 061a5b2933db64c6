// Edits of one token, near the place where a text stops making sense.
import { lineStart } from '../lines';
import { braceProposals } from './braces';
import { habit, splice } from './Proposal';
import type { Proposal } from './Proposal';
import { keywords, nearest, spellingWords } from './spelling';
import { isWord, surplus, tokensOf, wordsIn } from './tokens';
import type { Token } from './tokens';

/** How many tokens before and after an error its cause is looked for. */
const [before, after] = [45, 10];

const names: Record<string, string> = {
  ',': 'comma',
  ':': 'colon',
  ';': 'semicolon',
  '.': 'dot',
  ' ': 'space',
  "'": 'quote',
  '"': 'quote',
  '`': 'quote',
};

/** What each sign is often typed in place of. */
const mistaken: Record<string, string[]> = {
  ')': [']', '}'],
  ']': [')', '}'],
  '}': [')', ']'],
  '(': ['[', '{'],
  '[': ['(', '{'],
  '{': ['(', '['],
  ',': [';', '.'],
  ';': [',', ':'],
  ':': [';', '='],
  '.': [','],
  '=': ['===', ':'],
};

/** The likeliest come first. `at` is the offset of the first syntax error. */
export function* punctuationProposals(
  text: string,
  at: number,
): Generator<Proposal> {
  const tokens = tokensOf(text);
  const index = tokens.filter(({ to }) => to <= at).length;
  const around = (back: number, on: number): Token[] =>
    tokens.slice(Math.max(0, index - back), index + on + 1);
  const byNearness = (some: Token[]): Token[] =>
    some.sort((a, b) => Math.abs(a.from - at) - Math.abs(b.from - at));
  const [near, wide] = [around(2, 1), around(before, after)].map(byNearness);

  const comment = tokens.find(({ from }) => text.startsWith('/*', from));
  if (comment) {
    const end = comment.from + text.slice(comment.from).search(/\n(?! *\*)|$/);
    yield { text: splice(text, end, end, ' */'), words: 'a */ is missing' };
  }
  const braces = tokens.filter((token) => '{}'.includes(token.text));
  for (const token of [...wide, ...braces]) {
    const isDoubled = text
      .slice(token.to)
      .replace(/^ /, '')
      .startsWith(token.text);
    const pair = ['()', '[]', '{}'].find((each) => each.includes(token.text));
    const isSpare = pair
      ? surplus(tokens, pair) * (pair[0] === token.text ? 1 : -1) > 0
      : near.includes(token);
    if (isDoubled && isSpare) yield removal(text, token);
  }
  yield* quoteProposals(text, tokens, at);
  if (surplus(tokens, '{}') !== 0) yield* braceProposals(text, tokens, at);
  for (const pair of ['()', '[]']) {
    // Two typos may cancel out, so the lines near the error are counted too.
    const line = wide.filter(({ from }) => isOnLine(text, from, at));
    const open = surplus(tokens, pair) || surplus(line, pair);
    if (open === 0) continue;
    const [spare, lacking] = open > 0 ? pair : [pair[1], pair[0]];
    for (const token of wide) yield* insertions(text, token, lacking);
    for (const token of wide)
      if (token.text === spare) yield removal(text, token);
  }
  for (const sign of ',:.;= ') {
    for (const token of near) yield* insertions(text, token, sign);
  }
  for (const token of [...near, ...wide.slice(near.length, 16)]) {
    for (const sign of Object.hasOwn(mistaken, token.text)
      ? mistaken[token.text]
      : []) {
      const words = `${token.text} should be ${sign}`;
      yield { text: splice(text, token.from, token.to, sign), words };
    }
  }
  for (const token of near) {
    const joinsWords = /^\w.\w/.test(text.slice(token.from - 1, token.to + 1));
    if (/^[,:;.=\\#@]$/.test(token.text) && !joinsWords)
      yield removal(text, token);
  }
  if (surplus(tokens, '{}') === 0) yield* braceProposals(text, tokens, at);
}

/** The sign beside the token, or inside it if it is two words run together. */
export function* insertions(
  text: string,
  token: Token,
  sign: string,
): Generator<Proposal> {
  const words = `${sign === '=' ? 'an' : 'a'} ${names[sign] ?? sign} is missing`;
  const put = (at: number): Proposal => {
    const spaced = sign === '=' ? ' =' : sign;
    const space = /[,:]/.test(sign) && /\S/.test(text[at] ?? '') ? ' ' : '';
    const end = sign === '.' && text[at] === ' ' ? at + 1 : at;
    return { text: splice(text, at, end, spaced + space), words };
  };
  const isInList = token.text === ',' && text[token.to] !== '\n';
  if (!'(['.includes(sign) && !isInList) yield put(token.to);
  for (const at of seams(text, token)) yield put(at);
  if ('(['.includes(sign)) yield put(token.from);
}

/** Where a word that is nowhere else divides into known words, best first. */
function seams(text: string, { text: word, from }: Token): number[] {
  if (!isWord(word) || keywords.includes(word)) return [];
  if (text.indexOf(word) !== text.lastIndexOf(word)) return [];
  const known = new Set([...keywords, ...wordsIn(text)]);
  const score = (cut: number): number =>
    [word.slice(0, cut), word.slice(cut)].filter(
      (part) => known.has(part) || /^s?\d+$/.test(part),
    ).length;
  return Array.from(word.slice(1), (_, index) => index + 1)
    .filter((cut) => score(cut) > 0)
    .sort((a, b) => score(b) - score(a))
    .map((cut) => from + cut);
}

function removal(text: string, token: Token): Proposal {
  const words = `there is one ${names[token.text] ?? token.text} too many`;
  const isAlone = / \S /.test(text.slice(token.from - 1, token.to + 1));
  const end =
    isAlone && /\S/.test(text[token.from - 2]) ? token.to + 1 : token.to;
  return { text: splice(text, token.from, end, ''), words };
}

export function* keywordProposals(
  text: string,
  at: number,
): Generator<Proposal> {
  const tokens = tokensOf(text);
  const index = tokens.filter(({ to }) => to <= at).length;
  const near = tokens
    .slice(Math.max(0, index - before), index + after)
    .reverse();
  for (const { text: word, from, to } of near) {
    if (from === at && /^(let|const|var|this)$/.test(word)) {
      const words = `a field has no ${word} in front`;
      yield { text: splice(text, from, to + 1, ''), words, kind: habit };
    }
    if (!isWord(word) || keywords.includes(word)) continue;
    for (const keyword of nearest(word, keywords)) {
      const words = spellingWords(word, keyword);
      yield { text: splice(text, from, to, keyword), words, kind: words };
    }
  }
}

function* quoteProposals(
  text: string,
  tokens: Token[],
  at: number,
): Generator<Proposal> {
  const lone = tokens.filter((token) => {
    if (token.text !== '`') {
      return /^['"]$/.test(token.text) && isOnLine(text, token.from, at);
    }
    // A template may take many lines, but mostly ends on its first.
    const line = tokens.filter(({ from }) => isOnLine(text, from, token.from));
    return line.filter((each) => each.text === '`').length % 2 === 1;
  });
  if (lone.length === 0) return;
  const quote = lone[0].text;
  const start = lineStart(text, lone[0].from);
  const [line] = text.slice(start).split('\n', 1);
  const pieces = [...line.matchAll(/[\w$]+|\S/g)].map(
    ({ 0: piece, index }) => ({
      text: piece,
      from: start + index,
      to: start + index + piece.length,
    }),
  );
  const quotes = pieces.filter((piece) => /['"`]/.test(piece.text));
  for (const piece of quotes) {
    if (text[piece.to] === piece.text) yield removal(text, piece);
    if (piece.text === quote) continue;
    const words = 'the quotes do not match';
    yield { text: splice(text, piece.from, piece.to, quote), words };
  }
  const words = 'a quote is missing';
  for (const { from } of pieces)
    yield { text: splice(text, from, from, quote), words };
  const end = start + line.trimEnd().length;
  yield { text: splice(text, end, end, quote), words };
  for (const piece of quotes) yield removal(text, piece);
}

function isOnLine(text: string, offset: number, other: number): boolean {
  return lineStart(text, offset) === lineStart(text, other);
}
