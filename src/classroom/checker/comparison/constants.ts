// The numbers and texts that are worth giving to a solution. They are
// ordinary ones, and those that its own code speaks of: a task seldom says what
// 0, capitals or stray spaces should do unless its solution deals with them.
import ts from 'typescript';
import { nodesIn } from '../compiler/syntax';
import { operandsOf } from './probes';
import { rangesIn } from './ranges';
import type { Range } from './ranges';

export interface Constants {
  /** The second is the largest. */
  numbers: number[];
  strings: string[];
  /** By the name of a parameter. */
  ranges: Map<string, Range>;
  /** Does it take the first row of a table to be as long as any other? */
  needsEqualRows: boolean;
}

const most = { numbers: 20, strings: 24, value: 1e9 };
const usualNumbers = [2, 5, 1, 3, 14];
/** More numbers, for a solution whose code matches the pattern. */
const numbersFor: [RegExp, number[]][] = [
  [/isInteger|% 1\b/, [2.5]],
  // It looks for factors.
  [/% [a-z]\w* *[;)!=]/, [25, 49, 12, 18]],
];
const usualStrings = [
  'ada',
  'two words',
  'bo',
  'eve',
  'banana',
  'the cat and the hat',
  'x',
  'brrr',
];
/** More texts, for a solution whose code matches the pattern. */
const stringsFor: [RegExp, string[]][] = [
  [
    /to(Lower|Upper)Case|A-Z|\/g?i\b/,
    ['Ada', 'Two Words', 'EVE', 'openSesame'],
  ],
  [/reverse\(|length - 1 - /, ['level', 'noon', 'never odd or even']],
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

export function constantsIn(sources: ts.SourceFile[], task: string): Constants {
  const nodes = sources.flatMap(nodesIn);
  const literals = nodes.filter(ts.isNumericLiteral);
  const listed = literals
    .filter(isInTable)
    .map(({ text }) => Number(text))
    .filter(Number.isInteger);
  const numbers = [
    ...literals.flatMap(numbersNear),
    ...[0, -1, 1].flatMap((step) => listed.map((value) => value + step)),
  ];
  const code = sources.map(({ text }) => text).join();
  const special = numbersFor.flatMap(([pattern, more]) =>
    pattern.test(code) ? more : [],
  );
  const usable = [...usualNumbers, ...special, ...numbers].filter(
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
    ranges: rangesIn(task, sources),
    needsEqualRows: /\[0\]!?\.(length|map)\b/.test(code),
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

/** In a list or a plain object that has a name, or that is searched. */
function isInTable({ parent }: ts.Node): boolean {
  if (ts.isPropertyAssignment(parent)) return isInTable(parent);
  if (
    !ts.isArrayLiteralExpression(parent) &&
    !ts.isObjectLiteralExpression(parent)
  )
    return false;
  const holder = parent.parent;
  return (
    isNaming(holder) ||
    ts.isPropertyAccessExpression(holder) ||
    isInTable(parent)
  );
}

function isNaming(node: ts.Node): boolean {
  return ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node);
}

function numbersNear(node: ts.NumericLiteral): number[] {
  const { parent } = node;
  const isRounded =
    ts.isCallExpression(parent.parent) &&
    /^Math\.(floor|ceil|trunc)$/.test(parent.parent.expression.getText());
  const value = Number(node.text);
  const isDivisor =
    ts.isBinaryExpression(parent) && parent.operatorToken.getText() === '%';
  const isBoundary = isCompared(node) || isRounded || isNaming(parent);
  if (!isBoundary || !Number.isInteger(value)) return [];
  const further = value > 14 ? [isDivisor ? 2 * value : value + 2] : [];
  return [value, value + 1, value - 1, ...further];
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
