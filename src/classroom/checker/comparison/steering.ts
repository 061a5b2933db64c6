// Changes one argument of a run, so that a comparison in the solution comes
// out as a tie, or just to one side of a tie.
import { gapOf } from './Coverage';
import type { Compared } from './Coverage';
import { nestedArguments } from './Recording';
import type { Argument, RunAction } from './Recording';

const longest = 40;
const mostArguments = 6;

/** Returns the runs worth trying, if the left side is to be `gap` above the right. */
export type Adjuster = (gap: number) => RunAction[][];

/** One for each argument that might matter. The latest come first. */
export function adjustersFor(
  actions: RunAction[],
  compared: Compared,
): Adjuster[] {
  const parts = [
    ...new Set(actions.flatMap(({ given }) => given.flatMap(nestedArguments))),
  ];
  return parts
    .filter(
      (part) =>
        guesses(part, compared, 0).length > 0 || part.plain === compared.left,
    )
    .reverse()
    .slice(0, mostArguments)
    .map(
      (part) => (gap) =>
        guesses(part, compared, gap).map((guess) =>
          actions.map((action) => ({
            ...action,
            given: action.given.map((each) => replaced(each, part, guess)),
          })),
        ),
    );
}

function replaced(argument: Argument, old: Argument, by: Argument): Argument {
  if (argument === old) return by;
  const inner = (each: Argument): Argument => replaced(each, old, by);
  const { list, given, fields } = argument;
  if (list) return { ...argument, list: list.map(inner) };
  if (given) return { ...argument, given: given.map(inner) };
  if (!fields) return argument;
  const entries = Object.entries(fields).map(([key, value]) => [
    key,
    inner(value),
  ]);
  return { ...argument, fields: Object.fromEntries(entries) };
}

function guesses(
  argument: Argument,
  compared: Compared,
  gap: number,
): Argument[] {
  const { plain, list, isFree } = argument;
  const { left, right } = compared;
  if (!isFree) return [];
  if (typeof left === 'string' || typeof right === 'string') {
    if (typeof plain !== 'string' || gap !== 0) return [];
    const other = plain === left ? right : plain === right ? left : undefined;
    return other === undefined ? [] : [{ plain: other, isFree }];
  }
  if (typeof plain === 'number') {
    const [lowest, highest] = argument.limits ?? [-Infinity, Infinity];
    return numbersFor(plain, compared, gap)
      .filter((each) => lowest <= each && each <= highest)
      .map((each) => ({ ...argument, plain: each }));
  }

  // It may be the length that is compared.
  const items = typeof plain === 'string' ? [...plain] : (list ?? []);
  if (items.length !== left && items.length !== right) return [];
  const length = items.length === left ? right + gap : left - gap;
  const shortest = list ? 0 : Math.max(Math.min(compared.lowest, 1), 0);
  if (items.length === 0 || !Number.isInteger(length)) return [];
  if (length < shortest || length > longest) return [];
  const resized = <Item>(all: Item[]): Item[] =>
    Array.from({ length }, (_, index) => all[index % all.length]);
  if (list) return [{ ...argument, list: resized(list) }];
  const letters = [...String(plain).replaceAll(' ', '')];
  return [{ plain: resized(letters).join(''), isFree }];
}

/** Only a comparison of the argument itself can call for 0 or less. */
function numbersFor(value: number, compared: Compared, gap: number): number[] {
  const [left, right] = [Number(compared.left), Number(compared.right)];
  const isAllowed = (each: number): boolean =>
    Number.isFinite(each) && (each > 0 || each >= compared.lowest);
  if (value === left) return [right + gap].filter(isAllowed);
  if (value === right) return [left - gap].filter(isAllowed);
  const change = gap - gapOf(compared);
  const scaled = (value * (right + gap)) / left;
  return [...new Set([value + change, value - change, scaled])].filter(
    (each) => Number.isInteger(each) && each > 0,
  );
}
