// The numbers that a task allows for a parameter, where it says so in one of
// the forms that docs/teacher/own-exercises.md lists.
import ts from 'typescript';
import { hasModifier, nameOf } from '../compiler/declarations';
import { nodesIn } from '../compiler/syntax';

export interface Range {
  /** Numbers that the task allows in so many words. */
  allowed: number[];
  /** Nothing outside these is tried. JSON has no Infinity: see `endless`. */
  limits: [lowest: number, highest: number];
}

/** A loop in a right answer may not have the steps to count further. */
const largestEnd = 1000;
/** In a range as short as this, every number is tried. */
const shortRange = 12;
export const endless = Number.MAX_SAFE_INTEGER;

/** These are for a parameter that the solution rounds. */
const fractions = [2.25, 2.5, 2.75];
const rounders = /^Math\.(round|floor|ceil|trunc)$/;

const names = String.raw`(\w+(?:(?:,| and) \w+)*)`;
const number = String.raw`(-?\d+(?:[,.]\d+)*)`;
const filler =
  '(?:(?:is|are|runs?|go|goes|can|may|be|always|an?|whole|numbers?) )*?';
const fromTo = `(?:from |between )?${number}(?: to |[-–]|(?<=between \\S+) and )${number}`;
const open = `(?:can|may) be (negative|below zero|zero|0)|(0 or more)`;
const statement = RegExp(`\\b${names} ${filler}(?:${fromTo}|${open})`, 'gi');

/** By the names of the parameters. */
export function rangesIn(
  task: string,
  sources: ts.SourceFile[],
): Map<string, Range> {
  const nodes = sources.flatMap(nodesIn);
  const statements = [
    ...task
      .replace(/[`*()]/g, '')
      .replace(/\s+/g, ' ')
      .matchAll(statement),
  ];
  const boundaries = nodes
    .filter(ts.isNumericLiteral)
    .filter(isBoundary)
    .map(({ text }) => Number(text));
  const rounded = nodes
    .filter(ts.isCallExpression)
    .filter(({ expression }) => rounders.test(expression.getText()))
    .map((call) => call.arguments[0].getText());
  const ranges = new Map<string, Range>();
  for (const name of nodes.filter(ts.isParameter).map(nameOf)) {
    const ends = statements
      .filter(([, words]) => words.split(/\W+/).some((w) => means(w, name)))
      .flatMap(endsOf);
    if (ends.length > 0)
      ranges.set(
        name,
        rangeOf(Math.min(...ends), Math.max(...ends), boundaries),
      );
    else if (rounded.includes(name))
      ranges.set(name, { allowed: fractions, limits: [-endless, endless] });
  }
  return ranges;
}

/** "Temperatures" may be what `temp` or `temps` stands for. */
function means(word: string, name: string): boolean {
  const [long, short] = [word, name].map((each) =>
    each.toLowerCase().replace(/s$/, ''),
  );
  return long === short || (short.length > 2 && long.startsWith(short));
}

function endsOf([, , from, to, sign = '']: string[]): number[] {
  if (from) return [from, to].map((text) => Number(text.replaceAll(',', '')));
  return [/negative|below/i.test(sign) ? -endless : 0, endless];
}

/** Is it a named constant, or weighed by `<`, `>` or `Math.min` and the like? */
function isBoundary({ parent }: ts.Node): boolean {
  if (ts.isPrefixUnaryExpression(parent)) return isBoundary(parent);
  if (ts.isBinaryExpression(parent))
    return /^[<>]=?$/.test(parent.operatorToken.getText());
  if (ts.isCallExpression(parent))
    return /^Math\.(min|max)$/.test(parent.expression.getText());
  if (ts.isVariableDeclaration(parent))
    return !!(parent.parent.flags & ts.NodeFlags.Const);
  return hasModifier(
    parent,
    ts.ModifierFlags.Readonly | ts.ModifierFlags.Static,
  );
}

function rangeOf(low: number, high: number, boundaries: number[]): Range {
  // "Ages from 5 to 15 pay half" is no limit: the solution has that boundary.
  const isLimit = (end: number): boolean =>
    !boundaries.some((each) => Math.abs(each - Math.abs(end)) <= 1);
  const width = high - low;
  let inside = [low, 0, -7, -1, high];
  if (width <= shortRange)
    inside = Array.from({ length: width + 1 }, (_, step) => low + step);
  if (low >= 0 && high <= 1) inside = [low + width / 4, low + width / 2];
  return {
    allowed: inside.filter(
      (each) => low <= each && each <= high && Math.abs(each) <= largestEnd,
    ),
    limits: [isLimit(low) ? low : -endless, isLimit(high) ? high : endless],
  };
}
