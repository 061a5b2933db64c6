// The functions that are handed to code which takes a function.
import type { Callback } from './Recording';

interface Formula {
  /** As a student is shown it. */
  code: string;
  /** The types of the parameters that it uses, and of its result. */
  takes: string[];
  gives: string;
  run(x: never, y: never): unknown;
}

// Those of two parameters are also sound as orders for a sort.
const formulas: Formula[] = [
  {
    takes: ['number', 'number'],
    gives: 'number',
    code: 'x - y',
    run: (x: number, y: number) => x - y,
  },
  {
    takes: ['number', 'number'],
    gives: 'number',
    code: 'y - x',
    run: (x: number, y: number) => y - x,
  },
  {
    takes: ['number', 'number'],
    gives: 'boolean',
    code: 'x < y',
    run: (x: number, y: number) => x < y,
  },
  {
    takes: ['string', 'string'],
    gives: 'number',
    code: 'x.length - y.length',
    run: (x: string, y: string) => x.length - y.length,
  },
  {
    takes: ['string', 'string'],
    gives: 'string',
    code: 'x + y',
    run: (x: string, y: string) => x + y,
  },
  {
    takes: ['number'],
    gives: 'boolean',
    code: 'x > 2',
    run: (x: number) => x > 2,
  },
  {
    takes: ['number'],
    gives: 'boolean',
    code: 'x % 2 === 0',
    run: (x: number) => x % 2 === 0,
  },
  {
    takes: ['number'],
    gives: 'number',
    code: 'x * 2',
    run: (x: number) => x * 2,
  },
  {
    takes: ['number'],
    gives: 'number',
    code: '1 + x % 3',
    run: (x: number) => 1 + (x % 3),
  },
  {
    takes: ['number'],
    gives: 'string',
    code: "'#' + x",
    run: (x: number) => `#${x}`,
  },
  {
    takes: ['string'],
    gives: 'boolean',
    code: 'x.length > 3',
    run: (x: string) => x.length > 3,
  },
  {
    takes: ['string'],
    gives: 'boolean',
    code: "x.includes('a')",
    run: (x: string) => x.includes('a'),
  },
  {
    takes: ['string'],
    gives: 'number',
    code: 'x.length',
    run: (x: string) => x.length,
  },
  {
    takes: ['string'],
    gives: 'number',
    code: "x.split('a').length",
    run: (x: string) => x.split('a').length,
  },
  {
    takes: ['string'],
    gives: 'string',
    code: "x + '!'",
    run: (x: string) => `${x}!`,
  },
  {
    takes: ['string'],
    gives: 'string',
    code: 'x.slice(0, 1)',
    run: (x: string) => x.slice(0, 1),
  },
  { takes: [], gives: 'boolean', code: 'true', run: () => true },
  { takes: [], gives: 'boolean', code: 'false', run: () => false },
  { takes: [], gives: 'number', code: '3', run: () => 3 },
  { takes: [], gives: 'string', code: "'ada'", run: () => 'ada' },
];

/** Those that fit these types. With a `field`, they read it from each argument. */
export function formulasFor(
  takes: string[],
  gives: string,
  field?: string,
): Callback[] {
  return formulas
    .filter((each) => each.gives === gives)
    .filter((each) => each.takes.every((type, i) => type === takes[i]))
    .filter((each) => !field || each.takes.length > 0)
    .map(({ code }) => ({ code, field }));
}

/** A function with no result only notes that it was called. */
export function listenersFor(parameters: number): Callback[] {
  return ['f', 'g', 'h'].map((code) => ({ code, hears: parameters }));
}

export function functionFor({ code, field }: Callback): unknown {
  const formula = formulas.find((each) => each.code === code);
  const read = (value: never): never =>
    (field ? Object(value)[field] : value) as never;
  return (x: never, y: never) => formula?.run(read(x), read(y));
}

export function callbackText({ code, field, hears }: Callback): string {
  if (hears !== undefined) return code;
  const count = formulas.find((each) => each.code === code)?.takes.length;
  const body = field ? code.replace(/\b[xy]\b/g, `$&.${field}`) : code;
  return `(${['x', 'y'].slice(0, count).join(', ')}) => ${body}`;
}
