// The three classes of "Which method runs?", and what their methods do.
import type { SeededRandom } from './SeededRandom';
import { indented } from './text';

export interface Lineage {
  /** From the top down. Each body is a sum, such as `super.worth() + 5`. */
  generations: { name: string; methods: Record<string, string> }[];
  parent: string;
  field: string;
  /** The second reads the field, and the third calls the other two. */
  methods: string[];
  /** The variables that hold an object of the middle and the bottom class. */
  objects: string[];
  /** What the middle one's constructor is handed for each. */
  starts: number[];
  /** What the middle and the bottom constructor do to it: one adds. */
  changes: Change[];
}

type Change = [sign: '+' | '*', by: number];

export interface Working {
  result: number;
  /** Each method as it begins, such as `Prize.worth`. */
  calls: string[];
}

/**
 * That a call on `this` is looked up from where it is written, that `super`
 * is the topmost class, or that the topmost class's method runs first anyway.
 */
type Misreading = 'this' | 'super' | 'both';

export function inventLineage(words: string[], chance: SeededRandom): Lineage {
  const [top, middle, bottom, field, ...methods] = words;
  const [first, second, total] = methods;
  const small = (): number => chance.between(2, 9);
  const parts = chance.shuffle([first, second]).map((m) => `this.${m}()`);
  const plain = {
    [first]: `${small()}`,
    [second]: `this.${field} + ${small()}`,
    [total]: parts.join(' + '),
  };
  const override = (method: string): string[] => {
    const bodies = [`super.${method}() + ${small()}`, `2 * super.${method}()`];
    if (method === first) bodies.push(`${10 + small()}`);
    if (method === second) bodies.push(`this.${first}() + ${small()}`);
    return [method, chance.pick(bodies)];
  };
  const subclasses = [middle, bottom].map((name) => {
    const inherited = chance.pick(methods);
    const own = methods.filter((method) => method !== inherited);
    return { name, methods: Object.fromEntries(own.map(override)) };
  });
  const [added, ...starts] = chance.shuffle([1, 2, 3, 4, 5]).slice(0, 3);
  const changes = chance.shuffle<Change>([
    ['+', added],
    ['*', chance.between(2, 3)],
  ]);
  return {
    generations: [{ name: top, methods: plain }, ...subclasses],
    parent: chance.pick([...'IJLOSTZ']),
    objects: [middle.toLowerCase(), bottom.toLowerCase()],
    ...{ field, methods, starts, changes },
  };
}

export function codeOf(lineage: Lineage): string {
  const { generations, parent, field, objects, starts, changes } = lineage;
  const [top, middle, bottom] = generations.map(({ name }) => name);
  const openings = [
    `${field}: number;

constructor(board: Board, ${field}: number) {
  super(board);
  this.${field} = ${field};
}`,
    `constructor(board: Board, ${field}: number) {
  super(board, ${field} ${changes[0].join(' ')});
}`,
    `constructor(board: Board) {
  super(board, ${starts[1]});
  this.${field} ${changes[1].join('= ')};
}`,
  ];
  const classes = generations.map(({ name, methods }, at) => {
    const members = Object.entries(methods).map(
      ([method, body]) =>
        `${at ? 'override ' : ''}${method}(): number {\n  return ${body};\n}`,
    );
    const body = indented([openings[at], ...members].join('\n\n'));
    return `class ${name} extends ${[parent, top, middle][at]} {\n${body}\n}`;
  });
  return `${classes.join('\n\n')}

const ${objects[0]}: ${top} = new ${middle}(board, ${starts[0]});
const ${objects[1]}: ${top} = new ${bottom}(board);`;
}

/**
 * What a call does on an object of that generation, or seems to do to someone
 * who misreads it. This offers choices and writes the key, but marks nothing:
 * the checker runs the real classes.
 */
export function follow(
  { generations, starts, changes }: Lineage,
  object: number,
  method: string,
  takenFor = object,
  mistake?: Misreading,
): Working {
  const field = changes.slice(0, object).reduce(changed, starts[object - 1]);
  const calls: string[] = [];
  const call = (name: string, from: number): number => {
    while (!generations[from].methods[name]) from--;
    const top = `${generations[0].name}.${name}`;
    if (mistake === 'both' && from > 0 && !calls.includes(top)) calls.push(top);
    calls.push(`${generations[from].name}.${name}`);
    const valueOf = (factor: string): number => {
      const [, on, member] = /(this|super)\.(\w+)\(/.exec(factor) ?? [];
      if (on === 'this') return call(member, mistake === on ? from : takenFor);
      if (on === 'super') return call(member, mistake === on ? 0 : from - 1);
      return Number(factor) || field;
    };
    return generations[from].methods[name]
      .split(' + ')
      .map((term) => term.split(' * ').reduce((a, b) => a * valueOf(b), 1))
      .reduce((sum, term) => sum + term);
  };
  return { result: call(method, takenFor), calls };
}

function changed(value: number, [sign, by]: Change): number {
  return sign === '+' ? value + by : value * by;
}

/** The lowest object's field, and then what it might be mistaken for. */
export function fieldReadings({ starts, changes }: Lineage): number[] {
  const [first, last] = changes;
  return [[first, last], [last, first], [last], [first]].map((each) =>
    each.reduce(changed, starts[1]),
  );
}

/** The true working of a call, and then every mistaken one. */
export function readings(
  lineage: Lineage,
  object: number,
  method: string,
): Working[] {
  return [object, 0, 1, 2].flatMap((takenFor) =>
    ([undefined, 'this', 'super', 'both'] as const).map((mistake) =>
      follow(lineage, object, method, takenFor, mistake),
    ),
  );
}
