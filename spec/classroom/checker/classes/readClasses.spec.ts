import { readClasses } from '../../../../src/classroom/checker/classes/readClasses';
import { Compiler } from '../../../../src/classroom/checker/compiler/Compiler';
import { describeClass } from '../../../../src/diagram/describeClass';
import { drawClasses } from '../../../../src/diagram/drawClasses';
import { course, exercise } from '../support/course';

const compiler = new Compiler(course);
const library =
  "import { Board, Game, L, T, type Randomizer } from 'falling-classes';";
const read = (code) => readClasses(compiler, { 'a.ts': `${library}\n${code}` });

const linksIn = ({ classes, links }) =>
  links.map(
    ({ from, kind, to }) => `${classes[from].name} ${kind} ${classes[to].name}`,
  );

test('classes have places, and the library’s have only names', () => {
  const model = readClasses(compiler, {
    'Mine.ts':
      "import { Half } from './sub/Half';\n\n/** Mine. */\nclass Mine extends Half {}",
    'sub/Half.ts': `${library}\nexport abstract class Half extends L {}`,
    'README.md': 'class Not {}',
  });
  expect(model.classes).toEqual([
    {
      name: 'Mine',
      kind: 'class',
      members: [],
      place: { file: 'Mine.ts', line: 4 },
    },
    {
      name: 'Half',
      kind: 'abstract class',
      members: [],
      place: { file: 'sub/Half.ts', line: 2 },
    },
    { name: 'L', kind: 'class', members: [] },
    { name: 'Tetrimino', kind: 'abstract class', members: [] },
  ]);
});

test('every kind of member is listed once', () => {
  const model = read(`abstract class A {
    static readonly most = 3;
    #secret = 'a';
    constructor(protected board: Board, unused: number) {}
    get size() { return 1; }
    set size(n) {}
    private add(n: number): void;
    private add(n: string): void;
    private add(n: unknown) {}
    abstract rate(board: Board): number;
    isOn() { return true; }
    [key: symbol]: unknown;
    static {}
  }`);
  expect(describeClass(model, 0).split('It has ')[1].split('; ')).toEqual([
    'public static most: number',
    'private #secret: string',
    'protected board: Board',
    'public constructor(board, unused)',
    'public size: number',
    'private add(n): void',
    'public abstract rate(board): number',
    'public isOn(): boolean.',
  ]);
});

test.each([
  [
    'class A extends Game implements Randomizer {}',
    ['A extends Game', 'A implements Randomizer'],
  ],
  ['interface A {} interface B extends A {}', ['B extends A']],
  ['class A<V> {} const B = class extends A<1> {};', ['B extends A']],
  ['class A { a = new Board(); b?: Board | null; }', ['A holds Board']],
  ['class A { constructor(private next: A) {} }', ['A holds A']],
  ['interface R {} class A { r: readonly R[] = []; }', ['A holds many R']],
  ['class A { m = new Map<string, Board[]>(); }', ['A holds many Board']],
  ['class A { m: Record<string, Board> = {}; }', ['A holds many Board']],
  [
    'type Deep = Deep[]; class A { d: Deep = []; n = 1; P = T; f = () => new Board(); }',
    [],
  ],
  ['class A extends Missing {} class B extends B { oops( }', []],
])('%s has the links %j', (code, links) => {
  expect(linksIn(read(code))).toEqual(links);
});

test('code that is half typed can be drawn, wherever it stops', () => {
  const { solution } = exercise(15);
  const text = solution['Wrapper.ts'];
  for (let end = 0; end < text.length; end += 37) {
    const files = { ...solution, 'Wrapper.ts': text.slice(0, end) };
    expect(drawClasses(readClasses(compiler, files))).toMatch(
      /^(?!.*NaN)<svg/s,
    );
  }
});
