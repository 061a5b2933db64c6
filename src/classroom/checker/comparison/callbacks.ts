// The functions that are handed to code which takes a function.
import type { Callback } from './Recording';

/** `code` is what a student is shown. `takes` are the types of x and y. */
type Formula = [
  takes: string[],
  gives: string,
  code: string,
  run: (x: never, y: never) => unknown,
];

// Those of two parameters are also sound as orders for a sort.
// prettier-ignore
const formulas: Formula[] = [
  [['number', 'number'], 'number', 'x - y', (x: number, y: number) => x - y],
  [['number', 'number'], 'number', 'y - x', (x: number, y: number) => y - x],
  [['number', 'number'], 'boolean', 'x < y', (x: number, y: number) => x < y],
  [['string', 'string'], 'number', 'x.length - y.length', (x: string, y: string) => x.length - y.length],
  [['string', 'string'], 'string', 'x + y', (x: string, y: string) => x + y],
  [['number'], 'boolean', 'x > 2', (x: number) => x > 2],
  [['number'], 'boolean', 'x % 2 === 0', (x: number) => x % 2 === 0],
  [['number'], 'number', 'x * 2', (x: number) => x * 2],
  [['number'], 'number', '1 + x % 3', (x: number) => 1 + (x % 3)],
  [['number'], 'string', "'#' + x", (x: number) => `#${x}`],
  [['string'], 'boolean', 'x.length > 3', (x: string) => x.length > 3],
  [['string'], 'boolean', "x.includes('a')", (x: string) => x.includes('a')],
  [['string'], 'number', 'x.length', (x: string) => x.length],
  [['string'], 'number', "x.split('a').length", (x: string) => x.split('a').length],
  [['string'], 'string', "x + '!'", (x: string) => `${x}!`],
  [['string'], 'string', 'x.slice(0, 1)', (x: string) => x.slice(0, 1)],
  [[], 'boolean', 'true', () => true],
  [[], 'boolean', 'false', () => false],
  [[], 'number', '3', () => 3],
  [[], 'string', "'ada'", () => 'ada'],
];

/** Those that fit these types. With a `field`, they read it from each argument. */
export function formulasFor(
  takes: string[],
  gives: string,
  field?: string,
): Callback[] {
  return formulas
    .filter(([, result]) => result === gives)
    .filter(([types]) => types.every((type, i) => type === takes[i]))
    .filter(([types]) => !field || types.length > 0)
    .map(([, , code]) => ({ code, field }));
}

/** A function with no result only notes that it was called. */
export function listenersFor(parameters: number): Callback[] {
  return ['f', 'g', 'h'].map((code) => ({ code, hears: parameters }));
}

export function functionFor({ code, field }: Callback): unknown {
  const [, , , run] = formulaOf(code);
  const read = (value: never): never =>
    (field ? Object(value)[field] : value) as never;
  return (x: never, y: never) => run(read(x), read(y));
}

export function callbackText({ code, field, hears }: Callback): string {
  if (hears !== undefined) return code;
  const [takes] = formulaOf(code);
  const body = field ? code.replace(/\b[xy]\b/g, `$&.${field}`) : code;
  return `(${['x', 'y'].slice(0, takes.length).join(', ')}) => ${body}`;
}

function formulaOf(code: string): Formula {
  return formulas.filter((formula) => formula[2] === code)[0];
}
