import { Sandbox } from '../../../../src/classroom/cli/sandbox/Sandbox';
import * as library from '../../../../src/index';
import { course, exercise, kit } from '../support/course';

const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());

const scriptOf = (answers) =>
  sandbox.ask('playScript', Object.entries(answers));

async function codeOf(answers) {
  const window = Object.create(null);
  new Function('window', await scriptOf(answers))(window);
  return window.fallingClassesStudentCode(library);
}

const own = (code: string) => ({
  [exercise(16).id]: {
    'MyPiece.ts': `import { Board, T } from 'falling-classes';\n${code}`,
  },
});

test('every playable solution offers pieces that keep the contract', async () => {
  for (const { id, answers } of course.exercises.filter((e) => e.playable)) {
    const quiet = jest.spyOn(console, 'log').mockImplementation();
    const { pieces } = await codeOf({ [id]: answers!.solution });
    quiet.mockRestore();
    expect(pieces.length).toBeGreaterThan(0);
    expect(pieces.flatMap(library.checkPiece)).toEqual([]);
  }
});

test('only whole subclasses of the student are offered', async () => {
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
  await new Promise((resolve) => setTimeout(resolve, 5));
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
  ['export const n = 1;', 'no class'],
])('with %s, it says why there is no piece', async (code, why) => {
  const { pieces, problem } = await codeOf(own(code));
  expect([pieces, problem]).toEqual([[], expect.stringContaining(why)]);
});

test('each call tells its line, and gains no argument', async () => {
  const { pieces, lineOfCall, problem } = await codeOf(
    own(`export class Mine extends T {
      ask(other: any) {
        return other?.tell(
          other.tell(),
        );
      }
    }`),
  );
  const tell = (...args) => [lineOfCall(), ...args];
  expect(new pieces[0](new library.Board()).ask({ tell })).toEqual([4, [5]]);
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
