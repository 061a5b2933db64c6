// The numbers and texts that are worth giving to a solution. They are
// ordinary ones, and those that its own code speaks of: a task seldom says what
// 0, capitals or stray spaces should do unless its solution deals with them.
import ts from 'typescript';
import { nodesIn } from '../compiler/syntax';
import { operandsOf } from './probes';

export interface Constants {
  /** The second is the largest. */
  numbers: number[];
  strings: string[];
}

const most = { numbers: 20, strings: 24, value: 1e9 };
const usualNumbers = [2, 5, 1, 3, 14];
const usualStrings = [
  'ada',
  'two words',
  'bo',
  'eve',
  'banana',
  'the cat and the hat',
  'x',
];
/** More texts, for a solution whose code matches the pattern. */
const stringsFor: [RegExp, string[]][] = [
  [
    /to(Lower|Upper)Case|A-Z|\/g?i\b/,
    ['Ada', 'Two Words', 'EVE', 'openSesame'],
  ],
  [/\.trim/, ['  ada ']],
  [/\\s[+*]|\/ \+/, ['two  words']],
  [/\\d|0-9|Number\(|parse(Int|Float)/, ['42', '7', 'r2d2', 'room0']],
  [
    /^(?=[^]*(Case|A-Z))[^]*(\\d|0-9)/,
    ['Ada Byron 1815', 'openSesame9', 'Bo9'],
  ],
  [/\[\^|\\[wW]/, ['hello, world!']],
];
const searches = /^(includes|startsWith|endsWith|indexOf|replace(All)?|split)$/;

export function constantsIn(sources: ts.SourceFile[]): Constants {
  const nodes = sources.flatMap(nodesIn);
  const numbers = nodes.filter(ts.isNumericLiteral).flatMap(numbersNear);
  const code = sources.map(({ text }) => text).join();
  const fractions = /isInteger|% 1\b/.test(code) ? [2.5] : [];
  const usable = [...usualNumbers, ...fractions, ...numbers].filter(
    (n) => n > 0 && n <= most.value,
  );
  const [first, ...others] = usable;
  const strings = [
    ...usualStrings,
    ...stringsFor.flatMap(([pattern, more]) =>
      pattern.test(code) ? more : [],
    ),
    ...nodes.filter(ts.isStringLiteral).flatMap(stringsNear),
  ];
  return {
    numbers: [...new Set([first, Math.max(...usable), ...others])].slice(
      0,
      most.numbers,
    ),
    strings: [...new Set(strings)].slice(0, most.strings),
  };
}

/** The single characters that it looks for, such as brackets. A text may mix them. */
export function lettersIn(sources: ts.SourceFile[]): string[] {
  const letters = sources
    .flatMap(nodesIn)
    .filter(ts.isStringLiteral)
    .filter(
      (node) => /^\S$/.test(node.text) && (isCompared(node) || isKey(node)),
    )
    .map(({ text }) => text);
  return [...new Set(letters)];
}

function isKey(node: ts.Node): boolean {
  return ts.isPropertyAssignment(node.parent) && node.parent.name === node;
}

function isCompared(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isCaseClause(parent) ||
    operandsOf(parent, node.getSourceFile()).length > 0
  );
}

function numbersNear(node: ts.NumericLiteral): number[] {
  const { parent } = node;
  const isRounded =
    ts.isCallExpression(parent.parent) &&
    /^Math\.(floor|ceil|trunc)$/.test(parent.parent.expression.getText());
  const isNamed =
    ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent);
  const value = Number(node.text);
  const isBoundary = isCompared(node) || isRounded || isNamed;
  return isBoundary && Number.isInteger(value)
    ? [value, value + 1, value - 1, ...(value > 14 ? [value + 2] : [])]
    : [];
}

function stringsNear(node: ts.StringLiteral): string[] {
  const { parent, text } = node;
  if (isKey(node) || ts.isArrayLiteralExpression(parent)) return [text];
  const method =
    ts.isCallExpression(parent) &&
    parent.arguments[0] === node &&
    ts.isPropertyAccessExpression(parent.expression)
      ? parent.expression.name.text
      : '';
  const inside = `ada${text}bo${text}eve`;
  const isMark = method === 'split' || (text !== '' && text.trim() === '');
  if (isMark) return method && !searches.test(method) ? [] : [inside];
  if (searches.test(method)) return [text, inside, `${text}ada`, `ada${text}`];
  // It may be compared with one letter, or with the whole.
  if (isCompared(node)) return text.length === 1 ? [text, inside] : [text];
  // As in 'aeiou'.includes(letter).
  const isAlphabet =
    ts.isPropertyAccessExpression(parent) && searches.test(parent.name.text);
  return isAlphabet ? [text] : [];
}
