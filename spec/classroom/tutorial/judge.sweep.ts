import { leadingGoal } from '../../../src/classroom/tutorial/StepVerdict';
import { altered, mistakes } from './mistakes';
import { ownStyle } from './ownStyle';
import { useJudge } from './useJudge';

const { compare, filesOf } = useJudge();
const main = 'src/main.ts';
const list = 'src/pieces/classicPieces.ts';

function compareEdit(number: number, path: string, right, wrong: string) {
  return compare(number, altered(filesOf(number), path, right, wrong));
}

// prettier-ignore
test.each([
  [19, main, 'fall, 500', 'fall, 300'],
  [5, main, 'fall, 500', 'fall, 50'],
  [7, main, 'fall, 500', 'fall, 5000'],
  [19, main, "case 'ArrowUp':", "case 'x':\n$&"],
  [19, main, 'default:', "case ' ': while (game.softDrop()) continue; break;\n$&"],
  [19, main, 'game.softDrop()', 'if (!game.softDrop()) game.applyGravity()'],
  [19, list, 'I, J, L, O, S, T, Z', 'I, O, T, J, L, S, Z'],
  [3, main, "'T'", "'Z'"],
  [7, main, /'T', 4/g, "'T', Math.floor(Math.random() * 10)"],
  [26, 'src/game/scoring.ts', '800', '1000'],
  [5, main, 'setInterval', 'window.setInterval'],
  [5, main, "on('keydown', ", 'keydown('],
  [5, main, /$/, "localStorage.setItem('a', 'b'); new Audio('a.mp3').play();"],
  [26, main, 'Date.now()', 'new Date().getTime()'],
  [23, 'src/page/ghost.ts', "''", 'square.kind.toLowerCase()'],
  [9, 'tsconfig.json', '"strict": true', '$&, "allowUnusedLabels": true'],
  [9, 'package.json', '"check"', '"tidy": "prettier .", $&'],
])('it is done: step %i, %s, with %s as %s', async (...edit) => {
  expect((await compareEdit(...edit)).text).toMatch(/is done.$/);
});

test('a step that is looked back at is done', async () => {
  expect((await compare(3, filesOf(30))).outcome).toBe('done');
});

describe('the verdict leads with the first goal that fails, in its smallest case', () => {
  test('Right asks about the left, in a project with its own names', async () => {
    const wrong = altered(filesOf(5), main, 'OnRight', 'OnLeft');
    const files = altered(wrong, main, /\bsquare\b/g, 'block');
    const verdict = await compare(5, files);
    expect(verdict.notMet).toEqual(['stops-at-walls']);
    expect(leadingGoal(verdict)?.failure).toEqual({
      message: 'Right was pressed once.',
      picture: [
        { title: 'before', rows: ['@.'] },
        { title: 'expected', rows: ['.@'] },
        { title: 'yours', rows: ['@.'] },
      ],
    });
  });

  test.each([0, 1, 2, 3])(
    "only copy %i of O's four is fixed",
    async (fixed) => {
      let copy = 0;
      const path = 'src/pieces/O.ts';
      const text = filesOf(10)[path].replace(
        /this.active && | \|\| !this.active/g,
        (guard) => (copy++ === fixed ? guard : ''),
      );
      const verdict = await compare(10, { ...filesOf(10), [path]: text });
      expect(copy).toBe(4);
      expect(leadingGoal(verdict)?.id).toBe('o-frozen');
    },
  );

  test('a broken Z is not taken for a right one', async () => {
    const verdict = await compareEdit(
      19,
      'src/pieces/Z.ts',
      '(s2, s4)',
      '(s2)',
    );
    expect(verdict.notMet).toEqual(['z-moves', 'tests-pass']);
    expect(leadingGoal(verdict)?.failure).toEqual({
      message:
        'Z.checkAndMoveToRight(), pointing left, has no room, and should stay where it is.',
      place: { file: 'src/pieces/Z.ts', line: 25 },
      picture: [
        { title: 'before', rows: ['12..', '.34#'] },
        { title: 'expected', rows: ['12..', '.34#'] },
        { title: 'yours', rows: ['.12.', '..3X'] },
      ],
    });
  });

  test.each([
    ['protected jump', 'jump', 'helpers-hidden'],
    ['protected slide', 'slide', 'helpers-protected'],
    ['private shove', 'shove', 'helpers-hidden'],
  ])("a helper of the reader's own is public: %s", async (right, wrong, id) => {
    const files = altered(ownStyle(19), 'src/model/base.ts', right, wrong);
    expect((await compare(19, files)).notMet).toEqual([id]);
  });

  test('a helper of another name takes three shifts', async () => {
    const parent = 'src/pieces/Tetrimino.ts';
    const renamed = altered(filesOf(16), parent, /\bturnIfClear/g, 'swing');
    expect((await compare(16, renamed)).notMet).toEqual([]);
    for (const files of [
      altered(renamed, parent, 'shifts.length !== 4', 'shifts.length > 4'),
      altered(ownStyle(16), 'src/model/base.ts', /if \(by.length.*/, ''),
    ]) {
      expect((await compare(16, files)).notMet).toEqual(['bad-turns-refused']);
    }
  });
});

// prettier-ignore
test.each([
  [2, main, 'const square', 'draw();\nconst square', /main.ts:\d+: ReferenceError: Cannot access 'square'/],
  [9, 'index.html', ' type="module"', '', /index.html:27: .*type="module"/],
  [9, 'package.json', 'parcel index.html', 'parcel index.htm', /package.json:5: .*index.htm\./],
  [9, 'index.html', '</style>', '<style>', /index.html:23: /],
  [9, 'jest.config.js', "['spec']", "['specs']", /jest.config.js:\d: .*"specs"/],
  [9, 'tsconfig.json', '"dom"', '"dorn"', /tsconfig.json:6: /],
  [2, 'tsconfig.json', '"strict": true', '"strict": false', /"strict"/],
  [7, ...mistakes[7], /Your tests that fail/],
  [2, ...mistakes[2], /Square.ts\(13,5\): error TS2663/],
  [1, 'package.json', '"jest",', '"jest"', /package.json:8: /],
  [1, 'package.json', /.*lezer.*/, '', /"@lezer\/lr": It is missing/],
  [1, 'index.html', 'main.ts', 'mian.ts', /There is no file src\/mian.ts/],
  [1, main, '(10, 20)', '(10, 19)', /10 such columns, and 19 rows/],
  [2, main, 'row++', 'row', /a loop that never ends/],
  [3, 'src/page/CanvasPainter.ts', '0, width, height', '0, height, width', /leave nothing behind/],
  [4, main, '(1, 0)', '(2, 0)', /Right was pressed once.\s+before +expected/],
  [7, 'spec/Board.spec.ts', /$/, "test.each([{ n: 7 }])('row %# of $n', () => expect(1).toBe(2));", /row 0 of 7/],
  [9, 'src/pieces/I.ts', 'const { squares } = this;', '$& this.direction = direction;', /its next turn\s+went\s+wrong/],
  [16, main, "case 'Z':", '', /Z with Caps Lock on was pressed once/],
  [17, 'src/pieces/T.ts', 'return this.turnAroundIfClear(this.s2, turn)', "$& || turn === 'anticlockwise'", /T.checkAndRotate\('anticlockwise'\), pointing left, has no room/],
  [19, 'src/pieces/Z.ts', /if .*\n.*(return this.turnIfClear\('up')/, 'if (Reflect.set(this, "up", !Reflect.get(this, "up")) && Reflect.get(this, "up")) { $1', /Z.checkAndRotate.*had no room/],
  [19, 'src/pieces/Z.ts', '[2, -1]', '[2, 1]', /before +expected shape +yours\s+[.@ ]+\n/],
  [19, main, /$/, 'const well = 1;', /main.ts:5: error TS2451/],
  [22, main, 'Math.min(time - lastTime, 100)', '16', /tick 320 in all/],
  [24, main, '[next] = game.next', 'next = game.current', /did not show the piece that came/],
  [26, main, 'String(game.level)', "'1'", /#level says "1"/],
  [26, main, "'#score'", "'#scroe'", /#score says ""/],
])('it is not done: step %i, %s, with %s as %s', async (...given) => {
  const [number, path, right, wrong, says] = given;
  const { outcome, text } = await compareEdit(number, path, right, wrong);
  expect(text).toMatch(says);
  expect(outcome).toBe('notDone');
});

test.each([
  [2, main, 'draw();\nset', 'pen.translate(1, 1);\n$&', 'translate'],
  [2, main, /$/, 'new AudioContext();', 'AudioContext'],
  [2, main, 'draw();\nset', 'Promise.resolve().then(draw);\nset', 'promises'],
  [7, 'spec/Board.spec.ts', /$/, "test('a', () => void jest.fn());", 'jest'],
])('it cannot tell: step %i, %s, with %s as %s', async (...given) => {
  const [number, path, right, wrong, lacked] = given;
  const { outcome, text } = await compareEdit(number, path, right, wrong);
  expect(text).toContain(`Your code uses ${lacked},`);
  expect(outcome).toBe('unsure');
});

test("Python's self is not blamed on a subclass", async () => {
  const square = 'src/board/Square.ts';
  const { typeErrors } = await compareEdit(2, square, 'this.h', 'self.h');
  expect(JSON.stringify(typeErrors)).toContain('the object itself is this');
});

test('a file whose name is nearly right is pointed out', async () => {
  const { 'src/board/Square.ts': square, ...rest } = filesOf(2);
  const { text } = await compare(2, { ...rest, 'src/square.ts': square });
  expect(text).toContain('Is it your src/square.ts?');
});

test("the reader's text cannot give orders to the terminal", async () => {
  const { text } = await compareEdit(1, main, '#3a424d', '\x1b[2J');
  expect(text).toContain("'\\u001b[2J'");
});

describe('other ways to write the same thing', () => {
  const parent = 'src/pieces/Tetrimino.ts';
  const game = 'src/game/Game.ts';
  const method = /^( {2}(?:\w+ )*)(?!constructor)(\w+)(\(.*\): \S+) \{$/gm;
  const withArrows = (files, ...paths: string[]) =>
    paths.reduce(
      (all, path) => altered(all, path, method, '$1$2 = $3 => {'),
      files,
    );
  const expectDone = async (number: number, files) =>
    expect((await compare(number, files)).text).toMatch(/is done.$/);

  test('methods are arrow functions, and a public helper is still seen', async () => {
    const files = withArrows(filesOf(19), 'src/board/Board.ts', parent, game);
    await expectDone(19, files);
    const open = altered(files, parent, 'protected moveDown ', 'moveDown ');
    expect((await compare(19, open)).notMet).toEqual(['helpers-hidden']);
  });

  test("a helper is named as a square's method is", async () => {
    const files = altered(filesOf(12), parent, /\bmoveDown\b/g, 'moveBy');
    const open = altered(files, parent, 'protected moveBy', 'moveBy');
    expect((await compare(12, open)).notMet).toEqual(['helpers-hidden']);
  });

  test('the four squares have other names', async () => {
    const renamed = Object.entries(filesOf(19)).map(([path, text]) => [
      path,
      text.replace(/\bs([1-4])\b/g, 'block$1'),
    ]);
    await expectDone(19, Object.fromEntries(renamed));
  });

  // prettier-ignore
  test.each([
    [16, 'src/pieces/Direction.ts', 'new Error', 'new TypeError'],
    [14, game, /constructor\(\) \{\n.*/, 'constructor(board = new Board()) { this.board = board;'],
    [14, main, /(const game = .*)([^]*)game.moveLeft/, '$1 const left = game.moveLeft.bind(game);$2left'],
    [13, 'src/pieces/O.ts', /\}\s*$/, 'override canFall() { return this.active && this.s3.canFall() && this.s4.canFall(); } }'],
    [7, 'spec/Board.spec.ts', /$/, "let n = 0; beforeAll(() => { n++; }); test('once', () => expect(n).toBe(1));"],
    [10, 'spec/frozen.spec.ts', /$/, "test('lands', () => { const o = new O(new Board()); while (o.active) o.fall(); });"],
  ])('step %i, %s, with %s as %s', (number, path, right, other) =>
    expectDone(number, altered(filesOf(number), path, right, other)),
  );
});
