// Tries the tables of habits.ts on the lines that have errors.
import { marginAt } from '../lines';
import { commas, habits, pasted } from './habits';
import type { Habit } from './habits';
import { habit, newLine } from './Proposal';
import type { Proposal } from './Proposal';
import { stringLiteral } from './tokens';

/** No line of a person's is longer, and some patterns would be slow on it. */
const longestLine = 300;
/** Characters from here on are for private use: they stand in for strings. */
const hiddenFrom = 0xe000;

/** Each habit by itself, on all of these lines. They count from 0. */
export function* habitProposals(
  text: string,
  numbers: number[],
): Generator<Proposal> {
  for (const each of [...pasted, ...habits, ...commas]) {
    yield* rewritten(text, numbers, [each]);
  }
}

/** All the habits of one line together, since one may hide another. */
export function* lineProposals(
  text: string,
  number: number,
): Generator<Proposal> {
  yield* rewritten(text, [number], pasted);
  yield* rewritten(text, [number], [...habits, ...pasted]);
  yield* habitProposals(text, [number]);
}

/** A line of plain words, which was meant as a comment. */
export function* commentProposals(
  text: string,
  number: number,
): Generator<Proposal> {
  const lines = text.split('\n');
  const prose =
    /^(\s*)(?:\/ ?(?=\w)|(?=[A-Za-z][\w'’,:]*( [\w'’,.()]+){3,}[\w.?!]$))/;
  if (
    !prose.test(lines[number]) ||
    /^\s*(export|import|return) /i.test(lines[number])
  )
    return;
  lines[number] = lines[number].replace(prose, '$1// ');
  const words = 'your own words need // in front';
  yield { text: lines.join('\n'), words, kind: words };
}

function* rewritten(
  text: string,
  numbers: number[],
  tried: Habit[],
): Generator<Proposal> {
  const lines = text.split('\n');
  const used = new Set<string>();
  let opened: number | undefined;
  for (const number of numbers) {
    const old = lines[number];
    if (old.length > longestLine) continue;
    for (const each of tried) {
      const line = apply(each, lines[number]);
      if (line !== lines[number]) used.add(each[0]);
      lines[number] = line;
    }
    if (
      partsOf(old)[0].endsWith(':') &&
      partsOf(lines[number])[0].endsWith('{')
    ) {
      opened = number;
    }
  }
  if (used.size === 0) return;
  const words = [...used];
  const kind = kindOf(tried[0]);
  if (opened !== undefined) yield { text: closed(lines, opened), words, kind };
  yield { text: lines.join('\n'), words, kind };
}

function kindOf(each: Habit): Proposal['kind'] {
  if (commas.includes(each)) return;
  return pasted.includes(each) ? 'pasted' : habit;
}

function apply(each: Habit, line: string): string {
  const [, pattern, by] = each;
  const replace = (text: string): string =>
    typeof by === 'string'
      ? text.replace(pattern, by)
      : text.replace(pattern, by);
  if (pasted.includes(each)) return replace(line);
  const [code, rest] = partsOf(line);
  const strings: string[] = [];
  const hidden = code.replace(stringLiteral, (string) =>
    String.fromCharCode(hiddenFrom + strings.push(string) - 1),
  );
  const show = (sign: string): string =>
    strings[sign.charCodeAt(0) - hiddenFrom] ?? sign;
  return replace(hidden).replace(/[\ue000-\uf8ff]/g, show) + rest;
}

/** A line's code, and then its comment or the lines that a fix has added. */
function partsOf(line: string): [code: string, rest: string] {
  const plain = line.replace(stringLiteral, (s) => '_'.repeat(s.length));
  const end = plain.slice(0, plain.search(/\/\/|\v|$/)).trimEnd().length;
  return [line.slice(0, end), line.slice(end)];
}

/** Python ends a block with its margin. This puts a brace there. */
function closed(lines: string[], opened: number): string {
  const margin = marginAt(lines[opened], 0);
  let last = opened;
  for (let number = opened + 1; number < lines.length; number++) {
    if (partsOf(lines[number])[0] === '') continue;
    if (marginAt(lines[number], 0).length <= margin.length) break;
    last = number;
  }
  const [code, rest] = partsOf(lines[last]);
  const line = `${code}${newLine}${margin}}${rest}`;
  return lines.map((old, number) => (number === last ? line : old)).join('\n');
}
