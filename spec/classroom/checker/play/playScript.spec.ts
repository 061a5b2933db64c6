import { Sandbox } from '../../../../src/classroom/cli/sandbox/Sandbox';
import { readExercise } from '../../../../src/classroom/coursework/authoring/readExercise';
import * as library from '../../../../src/index';
import { course, exercise, kit, solvable } from '../support/course';

const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());

const scriptOf = (answers) =>
  sandbox.ask('playScript', Object.entries(answers));

async function run(answers) {
  const window = Object.create(null);
  new Function('window', await sandbox.ask('playScript', answers))(window);
  return window.fallingClassesStudentCode(library);
}

const codeOf = (answers) => run(Object.entries(answers));

const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

const own = (code: string) => ({
  [exercise(16).id]: {
    'MyPiece.ts': `import { BagRandomizer, Board, Game, ModernGame, O, T, type GameOptions, type PieceClass, type Randomizer } from 'falling-classes';\n${code}`,
  },
});

test('every playable solution has a mode, or pieces that keep the contract', async () => {
  // The guard's clock is for one key press, and the contract makes thousands.
  const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
  for (const { id, answers } of solvable.filter((e) => e.playable)) {
    const quiet = jest.spyOn(console, 'log').mockImplementation();
    const { pieces, modes } = await codeOf({ [id]: answers!.solution });
    quiet.mockRestore();
    expect(pieces.length + Object.keys(modes).length).toBeGreaterThan(0);
    expect(pieces.flatMap(library.checkPiece)).toEqual([]);
  }
  clock.mockRestore();
});

test('only whole subclasses of the student are dealt', async () => {
  const { pieces } = await codeOf(
    own(`export { T };
      export abstract class Half extends T {}
      export class Whole extends Half {}
      export class Needy extends T { constructor(b: Board, n: number) { super(b); } }
      export class Other {}
      class Hidden extends T {}
      export const Again = Whole;
      export default class Last extends T {}`),
  );
  expect(pieces.map(({ name }) => name).sort()).toEqual(['Last', 'Whole']);
});

test("the inspector gets the student's source", async () => {
  const { id, solution } = exercise(5);
  const { sources } = await codeOf({ [id]: solution });
  expect(sources['Kite.checkAndRotate']).toMatchObject({
    file: `exercises/${id}/Kite.ts`,
    text: expect.stringContaining('turnAroundIfClear(this.s2, turn)'),
  });
});

test.each([
  'checkAndMoveDown() { return true; }',
  'checkAndMoveDown = () => true;',
  'checkAndMoveDown() { while (true); }',
  'checkAndMoveDown() { do {} while (true); }',
  'checkAndMoveDown() { a: for (;;) try { for (;;) continue a; } catch {} }',
  'checkAndMoveDown() { const all = [1]; for (const n of all) all.push(n); }',
])('a hard drop throws, and does not hang, with %s', async (member) => {
  const { pieces } = await codeOf(
    own(`export class Mine extends T { ${member} }`),
  );
  const game = new library.Game({ pieces });
  expect(() => game.hardDrop()).toThrow('MyPiece.ts:2: this ran on and on');
  await nextTurn();
  expect(() => new library.Game({ pieces }).moveLeft()).not.toThrow();
});

test('an endless loop while loading throws too', async () => {
  await expect(
    codeOf(own('for (;;) {} export class Mine extends T {}')),
  ).rejects.toThrow('ran on and on');
});

test('a syntax error is thrown for the page to show', async () => {
  await expect(codeOf(own('class {'))).rejects.toThrow('MyPiece.ts:2:');
});

test('the script is safe inside a script element', async () => {
  const script = await scriptOf(own("'</script><!--';"));
  expect(script).not.toMatch(/<\/script|<!--/i);
});

test.each([
  ['export class Mine {}', 'Mine does not extend Tetrimino'],
  ['class Mine extends T {}', 'Mine is not exported'],
  ['export abstract class Mine extends T {}', 'Mine is abstract'],
  [
    'export class Mine extends T { constructor(b: Board, n: number) { super(b); } }',
    'new Mine(board)',
  ],
  ['class Mine extends Game {}', 'Mine is not exported'],
  ['function mine() { return new Game(); }', 'before the word function'],
  [
    'export class Mine extends Game { constructor(o: GameOptions, n: number) { super(o); } }',
    'new Mine(options), and that does not fit. To play it, export a function',
  ],
  [
    'export class Mine { constructor(seed: number) {} next() { return T; } }',
    'new Mine(pieces, seed)',
  ],
  ['export const n = 1;', 'no class'],
])('with %s, it says why there is nothing to play', async (code, why) => {
  const { pieces, problem } = await codeOf(own(code));
  expect([pieces, problem]).toEqual([[], expect.stringContaining(why)]);
});

test('each call reports its line, and gains no argument', async () => {
  const { pieces, lineOfCall, problem } = await codeOf(
    own(`export class Mine extends T {
      ask(other: any) {
        return other?.note(
          other.note(),
        );
      }
    }`),
  );
  const note = (...args) => [lineOfCall(), ...args];
  expect(new pieces[0](new library.Board()).ask({ note })).toEqual([4, [5]]);
  expect(problem).toBeUndefined();
});

test('a #field works as before, and can be seen', async () => {
  const { pieces } = await codeOf(
    own(`class Base extends T { #fuel = 1; base() { return this.#fuel; } }
      export class Mine extends Base {
        #fuel = 5;
        #burn() { return --this.#fuel; }
        all() { return [this.#burn(), this.#fuel, #fuel in this, this.base()]; }
      }`),
  );
  const piece = new pieces[0](new library.Board());
  expect(piece.all()).toEqual([4, 4, true, 1]);
  expect(piece).toMatchObject({ 'Base#fuel': 1, 'Mine#fuel': 4 });
});

describe('a mode', () => {
  const options = { seed: 7, level: 3 };

  test.each([
    'export class Mine extends Game {}',
    'export class Mine extends ModernGame {}',
    'export default class Mine extends Game {}',
    'export class Mine extends Game { constructor(o: GameOptions = {}, lives = 3) { super(o); } }',
    'export class Mine extends Game { constructor(o) { super(o); } }',
    'export class Mine extends Game { constructor(o?: GameOptions & { a?: 1 }) { super(o); } }',
    'export function Mine(o: GameOptions) { return new Game(o); }',
    'export const Mine = (o?: GameOptions): Game => new ModernGame(o);',
    'const mix = <G extends new (...a: any[]) => Game>(B: G) => class extends B {}; export const Mine = mix(Game);',
    'export class Mine extends BagRandomizer {}',
    'export class Mine implements Randomizer { next() { return O; } }',
  ])('is made of %s', async (code) => {
    const { modes, firstMode, problem } = await codeOf(own(code));
    expect([Object.keys(modes), firstMode]).toEqual([['Mine'], 'Mine']);
    expect(problem).toBeUndefined();
    const game = modes.Mine.start(options);
    expect(game).toBeInstanceOf(library.Game);
    expect(game.level).toBe(3);
  });

  test('is given no argument that it did not ask for', async () => {
    const { modes } = await codeOf(
      own(`export class Lives extends Game { constructor(public lives = 3) { super(); } }
        export class Turns { constructor(private n = 1) {} next() { return [T, O][this.n]; } }`),
    );
    expect(modes.Lives.start(options).lives).toBe(3);
    expect(modes.Turns.start(options).current.kind).toBe('O');
  });

  test('of a dealer gets the seed, and the pieces beside it', async () => {
    const { modes } = await codeOf(
      own(`export class Vee extends T {}
        export class Picky implements Randomizer {
          constructor(private pieces: PieceClass[], private seed: number) {}
          next() { return this.seed === 7 ? this.pieces[this.pieces.length - 1] : O; }
        }`),
    );
    expect(modes.Picky.start(options).current.constructor.name).toBe('Vee');
  });

  test('of a game deals what its own code chooses', async () => {
    const { modes } = await codeOf(
      own(`export class Squares extends Game {
        constructor(o: GameOptions) { super({ ...o, pieces: [O] }); }
      }`),
    );
    expect(modes.Squares.start(options).next[0].kind).toBe('O');
  });

  test('is not made of a helper, and the last in the file opens', async () => {
    const { modes, firstMode } = await codeOf(
      own(`export { Game, BagRandomizer };
        export abstract class Half extends Game {}
        export class Rules extends Half {}
        export class Counter { next() { return 1; } }
        export function withRules(rules: string[]) { return new Rules(); }
        export function advance(game: Game) { return game; }
        export function mixed() { return withRules([]); }`),
    );
    expect(Object.keys(modes)).toEqual(['Rules', 'mixed']);
    expect(firstMode).toBe('mixed');
  });

  test('does not open over the piece of a newer answer, or hide a namesake', async () => {
    const game = own('export class Mine extends Game {}');
    const [[id, files]] = Object.entries(game);
    const piece = [exercise(5).id, exercise(5).solution];
    const { modes, firstMode } = await run([piece, [id, files], [id, files]]);
    expect([Object.keys(modes), firstMode]).toEqual([
      ['Mine', 'Mine2'],
      undefined,
    ]);
  });

  test.each([
    [
      'export class Mine { next() { return [T][1]; } }',
      'Mine.next() returned undefined',
    ],
    [
      'export function Mine() { return [new Game()][1]; }',
      'Mine() returned undefined',
    ],
  ])('says what is wrong with %s', async (code, message) => {
    const { modes } = await codeOf(own(code));
    expect(() => modes.Mine.start(options)).toThrow(message);
  });
});

test.each([
  'new Array(1e7).fill(1)',
  'Array(1e6).fill(0.5)',
  'new Array(5000).fill(1)',
  'new Float64Array(1e7)',
  '[...block]',
  'block.slice()',
  "'x'.repeat(1e7).toUpperCase()",
])('a loop that keeps %s is stopped within 400 MB', async (value) => {
  const { pieces } = await codeOf(
    own(`export class Mine extends T {
      fill(all: unknown[], block: number[]) { while (true) all.push(${value}); }
    }`),
  );
  const all: { length: number }[] = [];
  const fill = () =>
    new pieces[0](new library.Board()).fill(all, Array(1e5).fill(1));
  // On a busy computer, the limit of time may come first.
  expect(fill).toThrow(/MyPiece.ts:3: .* was stopped/);
  expect(8 * all.length * all[0].length).toBeLessThan(400e6);
});

test('the guards change the meaning of nothing', async () => {
  const { pieces } = await codeOf(
    own(`export class Mine extends T {
      tried(none?: { list(): number[] }) {
        let first, rest, inner;
        [first, ...rest] = [...[1, 2], 3];
        [[, ...inner]] = [[4, 5]];
        ({ a: [...inner] } = { a: [...inner, 6] });
        for ([...rest] of [[7]]);
        const big = new Map();
        for (let n = 0; n < 20000; n++) big.set(n, n);
        return [first, rest, inner, none?.list().length, big.size];
      }
    }`),
  );
  const tried = new pieces[0](new library.Board()).tried();
  expect(tried).toEqual([1, [7], [5, 6], undefined, 20000]);
});

test.each([
  'class Mine extends Game { protected override scoreLines() { this.score += POINTS; } }',
  'class Mine implements Randomizer { next() { return POINTS > 1 ? T : O; } }',
  'function mine(options: GameOptions) { return new Game({ ...options, level: POINTS }); }',
])('a teacher’s exercise needs no checks.ts to play %s', async (code) => {
  const file = (points) =>
    Object.values(own(`export ${code}`))[0]['MyPiece.ts'].replace(
      'POINTS',
      points,
    );
  const folder = {
    'README.md': '# Mine',
    'starter/Mine.ts': file('1'),
    'solution/Mine.ts': file('2'),
  };
  expect((await readExercise('17-mine', folder, sandbox)).playable).toBe(true);
});
