import { Checker } from '../../../../src/classroom/checker/Checker';
import { marksFor } from '../../../../src/classroom/checker/marks';
import { findFix } from '../../../../src/classroom/checker/fixes/findFix';
import { verdictText } from '../../../../src/classroom/checker/verdictText';
import { course, exercise } from '../support/course';

let checker: Checker;
beforeAll(async () => {
  checker = await Checker.start(course);
});

type Change = [from: string | RegExp, to: string];

function changed(files, changes: Change[]) {
  files = { ...files };
  for (const [from, to] of changes) {
    const path = Object.keys(files).find(
      (each) => files[each].replace(from, to) !== files[each],
    );
    if (!path) throw new Error(`${from} is in no file.`);
    files[path] = files[path].replace(from, to);
  }
  return files;
}

/** The verdict on an exercise's solution, once it is changed. */
async function judge(number: number | string, ...changes: Change[]) {
  const files = changed(exercise(number).solution, changes);
  const verdict = await checker.check(exercise(number).id, files);
  const marks = marksFor({ ...exercise(number), points: 1 }, verdict);
  return { ...verdict, files, marks, text: verdictText(verdict) };
}

const turn = 'override checkAndRotate(): boolean {';
const wholeTurn = /override checkAndRotate[^]*?\n {2}\}/;
const loop = 'for (const kick of kicks)';

// prettier-ignore
const typos: [exercise: number | string, from: Change[0], to: string, shown: string][] = [
  [2, turn, 'public boolean checkAndRotate() {', 'checkAndRotate(): boolean {'],
  [2, turn, 'function checkAndRotate(): boolean {', turn],
  [2, turn, '@Override\n  public boolean checkAndRotate(Turn turn) {', 'checkAndRotate(turn: Turn): boolean'],
  [2, turn, 'def checkAndRotate(self):', turn],
  [2, wholeTurn, 'def checkAndRotate(self):\n    return False', turn],
  [2, wholeTurn, 'def checkAndRotate(self, turn) -> bool:\n    # no\n    return False', 'turn?: Turn'],
  [2, wholeTurn, 'def check_and_rotate(self):\n    """Never."""\n    return False', turn],
  [2, turn, 'public override bool checkAndRotate() {', turn],
  [2, '(): boolean', '() -> boolean', turn],
  [2, '(): boolean', ': boolean', turn],
  [2, '(): boolean', '(self): boolean', turn],
  [2, 'return false', 'return = false', 'return false'],
  [2, 'return false', '/* Never.\n    return false', '/* Never. */'],
  [2, wholeTurn, '```ts\n$&\n```', ''],
  [2, /^import.*/, 'from falling-classes import L', "import { L } from 'falling-classes'"],
  [2, ': boolean', ': bool', ': boolean'],
  [2, ': boolean', ': Boolean', ': boolean'],
  [2, 'return false', 'return False', 'return false'],
  [2, 'return false', 'retrun false', 'return false'],
  [2, 'return false', 'returnfalse', 'return false'],
  [2, 'return false', "return 'false'", 'return false'],
  [2, 'return false', 'This piece can never turn.\n    return false', '// This piece'],
  [2, 'override check', 'check', turn],
  [2, 'StiffL extends L {', 'StiffL(L):', 'StiffL extends L {'],
  [2, 'export class', 'public class', 'export class'],
  [2, 'export class', 'class', 'export class'],
  [2, 'export class', 'export default class', 'export class'],
  [2, 'class StiffL', 'class Stiffl', 'class StiffL'],
  [2, '{ L }', 'L', 'import { L }'],
  [2, "'falling-classes'", "'falling_classes'", "'falling-classes'"],
  [2, /^import.*\n/, '', 'import { L }'],
  [3, /\[(\d, \d)\]/g, '($1)', '[3, 0], [4, 1], [5, 0], [6, 1]'],
  [3, /\[(\d, \d)\]/g, 'new int[]{$1}', '[3, 0], [4, 1]'],
  [3, /\[(\d), (\d)\]/g, '[$1 $2]', '[3, 0], [4, 1]'],
  [3, 'constructor(', 'Zigzag(', 'constructor(board: Board)'],
  [3, 'super(board', 'super(board: Board', "super(board, 'W'"],
  [4, "': 'O'", "': O", "'O'"],
  [3, "'W'", 'W', "'W'"],
  [3, "'W'", '“W”', '"W"'],
  [3, "'W'", '\'W"', "'W'"],
  [3, 'constructor(board: Board)', 'public Zigzag(Board board)', 'constructor(board: Board)'],
  [3, /constructor[^]*?super\(([^]*?)\}/, 'def __init__(self, board):\n    super().__init__($1', 'constructor(board: Board)'],
  [5, "direction === 'left'", "direction = 'left'", "direction === 'left'"],
  [5, "direction === 'left'", "direction.equals('left')", "direction === 'left'"],
  [5, "direction === 'left'", "direction === 'Left'", "=== 'left'"],
  [5, "direction === 'left'", 'direction === left', "=== 'left'"],
  [5, "if (direction === 'left') ", "if direction == 'left':\n      ", "if (direction == 'left') {"],
  [5, 'override checkAndMoveToLeft', 'checkAndMoveLeft', 'checkAndMoveToLeft'],
  [5, /this\.move/g, 'move', 'this.moveToLeftIfClear'],
  [5, /this\./g, 'self.', 'this.moveToLeftIfClear'],
  [6, 'this.turnIfClear', 'this.turnifClear', 'this.turnIfClear'],
  [6, 'this.turnIfClear', 'this.turnIf\u200bClear', 'this.turnIfClear'],
  [6, '[-1, 0]', '[–1, 0]', '[-1, 0]'],
  [6, '[-3, 0]);\n    }', '[-3, 0]);', '}'],
  [6, 'this.turnIf', 'this,turnIf', 'return this.turnIfClear'],
  [6, 'this.direction', 'this.direction()', 'this.direction ==='],
  [8, '[0, 1, -1, -2]', '(0, 1, -1, -2)', '[0, 1, -1, -2]'],
  [9, 'row = 0; row < 3; row++', 'row = 0, row ≤ 2, row++', 'row = 0; row <= 2; row++'],
  [9, 'for (let row = 0; row < 3; row++)', 'for row in range(3):', 'row < 3; row++'],
  [10, '`${points} points`', 'f"{points} points"', '`${points} points`'],
  [13, '(piece) =>', 'lambda piece:', '(piece) =>'],
  [15, 'count = 0', 'this.count = 0', '  count = 0'],
  [5, "if (direction === 'up') ", "if direction in ['left', 'up']:\n      ", "['left', 'up'].includes(direction)"],
  [5, "direction === 'up'", "direction in ('left', 'up')", "['left', 'up'].includes(direction)"],
  [3, /super\(.*/, "kind = 'W'\n    s1 = (3,0)\n    s2 = (4,1)\n    s3 = (5,0)\n    s4 = (6,1)\n    super(board, kind, s1, s2, s3, s4)", 'const s1: [number, number] = [3,0]'],
  [3, "'W', [3, 0], [4, 1]", "kind='W', s1=[3, 0], s2=[4, 1]", "'W', [3, 0], [4, 1]"],
  [3, "board, 'W', [3, 0]", "board: Board, kind: 'W', s1: [3, 0]", "(board, 'W', [3, 0]"],
  [3, /super\(board, 'W', (.*)\);/, "const cells = [$1];\n    super(board, 'W', ...cells);", 'as const'],
  [3, /\[(\d, \d)\]/g, 'Cell($1)', '[3, 0], [4, 1]'],
  [3, 'super(board', 'super(self, board', 'super(board'],
  [6, /return this.turnIfClear\('left', (.*)\);/, "const shifts = [$1];\n    return this.turnIfClear('left', *shifts);", 'shifts: [number, number][]'],
  [11, 'this.shiftsToStandUp()', 'this.shiftsToStandUp', 'this.shiftsToStandUp()'],
  [13, "+= turn === 'clockwise'", "=+ turn.equals('clockwise')", "+= turn === 'clockwise'"],
  [3, /\[(\d, \d)\]/g, 'new Cell($1)', '[3, 0], [4, 1]'],
  [3, "super(board, 'W', [3, 0]", "Cell s1 = [3, 0];\n    super(board, 'W', s1", 'let s1: Cell = [3, 0]'],
  [6, "('right'", '(Direction.RIGHT', "('right'"],
  [6, "return this.turnIfClear('left'", 'String next = "left";\n    return this.turnIfClear(next', 'let next: Direction'],
  [7, 'override freeze', '@Override\n  freeze', 'override freeze'],
  [7, 'override freeze(): void', '@Override\n  public void freeze()', 'public override freeze(): void'],
  [7, 'override freeze(): void', '@Override public void freeze()', 'public override freeze(): void'],
  [7, 'new Bubble', 'Bubble', 'new Bubble'],
  [7, 'console.log', 'System.out.println', 'console.log'],
  [7, 'override freeze', 'overide freeze', 'override freeze'],
  [8, loop, 'for (int kick : kicks)', loop],
  [8, loop, 'for (const kick in kicks)', loop],
  [8, loop, 'for (kick of kicks)', loop],
  [8, `${loop} {`, 'for kick in kicks:', loop],
  [8, 'super.check', 'super().check', 'super.checkAndRotate'],
  [9, 'let row', 'int row', 'let row'],
  [9, '(!this.burn(2))', '(not this.burn(2))', '!this.burn(2)'],
  [9, 'private fuel = 5', 'private int fuel = 5', 'private fuel: number = 5'],
  [13, 'degrees = 0', 'let degrees = 0', '  degrees = 0'],
  [10, 'this.label', 'label', 'this.label'],
  [11, "'./TwoWay'", "'./twoway'", "'./TwoWay'"],
  [11, 'export abstract class', 'abstract class', 'export abstract class'],
  [11, 'protected override', 'override protected', 'protected override'],
  [12, 'abstract points', 'abstract Points', 'abstract points'],
  [6, "=== 'left'", "in ['left']", "['left'].includes(this.direction)"],
  [9, 'let row = 0; row < 3; row++', 'const row of range(3)', 'row < 3; row++'],
  ['d2', 'this.dealt += 1;', 'this.dealt += 0; int one = 1; this.dealt += one;', 'let one = 1'],
  ['d2', 'this.dealt += 1;', "$&\n    assert this.dealt > 0, 'counts'", "if (!(this.dealt > 0)) throw new Error('counts');"],
  ['d2', 'this.dealt += 1;', '$&\n    assert !this.pieces.isEmpty() : "some";', '(this.pieces.length === 0)'],
  ['d2', 'next(): Piece', 'public override next(): Piece', 'public next()'],
  ['d2', 'pieces[0]', 'pieces.get(0)', 'this.pieces[0]'],
  ['d2', 'this.pieces[0]', 'this.pieces.slice().pop(0)', '.splice(0, 1)[0]'],
  ['d4', /\.push/g, '.add', 'rules.push(new Hurry())'],
  ['d4', /\.push/g, '.append', 'rules.push(new Hurry())'],
  ['d4', /\.includes/g, '.contains', "names.includes('hurry')"],
  ['d4', /names.includes\(('\w+')\)/g, '$1 in names', "names.includes('hurry')"],
  ['d4', 'const rules: Rule[] = []', 'ArrayList<Rule> rules = new ArrayList<>()', 'let rules: Rule[] = []'],
  ['d4', /\w+\(.*\): \w+;/g, 'public $&', '  bonus('],
  ['d4', /import .*rules';/, '', "Hurry, Jackpot, Countdown } from './rules'"],
  ['d4', /return (cleared >= 2)/, 'const bonus = $1', 'return bonus;'],
  ['d4', /return (cleared >= 2.*);/, 'let bonus = 0\n    bonus += $1', 'return bonus;'],
  ['d2', 'this.dealt += 1;', '$&\n    if (this.dealt > 1) { assert this.dealt > 0 }', 'throw new Error(); }'],
];

test.each(typos)('in %s, %s typed as %j', async (number, from, to, shown) => {
  const { fix, status, marks, text } = await judge(number, [from, to]);
  expect(text).toMatch(
    /every check passes\.( As it stands, it earns 0.75.|\n)/,
  );
  expect(fix!.typos.map(({ after }) => after).join('\n')).toContain(shown);
  expect([status, marks]).toEqual(['failed', 0.75]);
});

test('a fix is shown as the line before and after', async () => {
  const { text, files } = await judge(6, ['[3, 0], [1, 0]', '[3, 0] [1, 0]']);
  const lines = files['Slash.ts'].split('\n');
  const line = lines.findIndex((each) => each.includes('] [')) + 1;
  expect(text.split('\n\nChecks')[0]).toBe(
    `Slash.ts, line ${line}: a comma is missing.

  - return this.turnIfClear('right', [3, 0] [1, 0], [-1, 0], [-3, 0]);
  + return this.turnIfClear('right', [3, 0], [1, 0], [-1, 0], [-3, 0]);

With that fixed, every check passes. As it stands, it earns 0.75.`,
  );
});

describe('several typos', () => {
  const four: Change[] = [
    ['[0, 1,', '[0 1,'],
    ['this.slide(kick);', 'this.slide(kick;'],
    ['return false;\n  }', 'return false;'],
    ['square.moveBy', 'square.moveby'],
  ];

  test('are fixed, up to three, and give back the whole file', async () => {
    const { fix } = await judge(8, ...four.slice(0, 3));
    expect(fix!.typos).toHaveLength(3);
    expect(fix!.files).toEqual(exercise(8).solution);
  });

  test('are not fixed in part, if there are four misspellings', async () => {
    const names = ['moveBy', 'slide(-', 'squares', 'kicks)'];
    const changes = names.map((name): Change => [name, name[0] + name]);
    expect((await judge(8, ...changes)).fix).toBeUndefined();
  });

  test('are not, from four on, and nothing is guessed', async () => {
    const { fix, typeErrors, error, checks } = await judge(8, ...four);
    expect([fix, error]).toEqual([undefined, undefined]);
    expect(checks.filter(({ status }) => status === 'failed')).toEqual([]);
    expect(typeErrors).toMatchObject([
      { plain: expect.stringContaining('The trouble starts here') },
    ]);
  });
});

describe('a fix does not supply the idea', () => {
  test('a wrong idea earns three quarters of its own marks', async () => {
    const wrong: Change = ['return false', 'return true'];
    const { marks } = await judge(2, wrong);
    const mistyped = await judge(2, wrong, [': boolean', ': bool']);
    expect(mistyped.fix!.status).toBe('failed');
    expect(mistyped.marks).toBeCloseTo(marks * 0.75, 1);
  });

  // prettier-ignore
  test.each<[number, ...Change]>([
    [7, 'override freeze', 'override freese'],
    [7, 'override freeze', 'override freze'],
    [7, 'override freeze', 'freeze'],
    [9, 'protected burn', 'private burn'],
    [2, ' extends L', ''],
    [2, wholeTurn, 'override checkAndRotate(): boolean\n    return false;'],
    [5, "=== 'up')", "=== 'up') then"],
    [8, `${loop} {`, 'for (const i = 0; i < 4; i++) { const kick = kicks[i];'],
    [2, 'return false;', ''],
    [3, /super\(.*/, 'console.log(board);'],
    [5, 'IfClear(s1, s3, s4)', 'IfClear(s1, s3, s5)'],
    [6, ', [-3, 0]);', ', [-3]);'],
    [8, 'super.check', 'check'],
    [8, 'const kicks = [0, 1, -1, -2]', 'const kicks = [0, 1, -1 -2]'],
    [9, 'if (!this.burn(2)) return;', 'const left = 3; left = 1;'],
    [12, /abstract points.*/, ''],
  ])('in %i, %s as %j has none', async (number, from, to) => {
    const { fix, status } = await judge(number, [from, to]);
    expect([status, fix]).toEqual(['failed', undefined]);
  });

  test("a typo is fixed beside the exercise's own fault", async () => {
    const { id, starter } = exercise(9);
    const files = changed(starter, [['burn(1))', 'burn(1)']]);
    expect((await checker.check(id, files)).fix).toMatchObject({
      files: starter,
      status: 'untouched',
      typeErrors: [{ code: 2341 }],
      marks: 0,
    });
  });

  test.each<Change>([
    ['return false', 'return False'],
    ['return false;', 'return (false;'],
    ['override checkAndRotate', 'override checkAndRotat'],
  ])("a starter's own %s as %s is left to the student", async (...fault) => {
    const starter = changed(exercise(2).solution, [fault]);
    const own = { ...exercise(2), starter };
    const files = changed(starter, [['export', 'const more = 1;\nexport']]);
    expect((await checker.check(own, files)).fix).toBeUndefined();
  });

  // prettier-ignore
  test.each<[number, ...Change, string]>([
    [6, "=== 'left'", "= 'left'", 'sets a value with ='],
    [6, /\{\n( +)(return this.turnIfClear\('right'.*)\n +\}/, '\n$1console.log();\n$1$2', 'only one statement'],
    [6, "=== 'left'", "=== 'left' || 'up'", 'always true'],
    [9, 'row < 3', 'row in [1, 2]', 'includes'],
    [9, /(row\+\+\) this.checkAndMoveDown)\(\)/, '$1', 'write ( )'],
    [10, '`${points} points`', "'${points} points'", 'backticks'],
    [12, 'total +=', 'total =+', 'write +='],
    [6, '[-1, 0]', '[[0, -1].slice()[-1], 0]', 'nothing at a position below 0'],
  ])('in %i, %s as %j compiles, and leads with a note', async (number, from, to, words) => {
    const { fix, notes, text } = await judge(number, [from, to]);
    expect(fix).toBeUndefined();
    expect(notes).toEqual([expect.stringContaining(words)]);
    expect(text).toMatch(/^Notes\n/);
  });

  test("Java's @Override finds the misspelt name, and does not fix it", async () => {
    const { fix } = await judge(7, ['override freeze', '@Override\n  freese']);
    expect(fix).toMatchObject({
      status: 'failed',
      typeErrors: [{ code: 4117 }],
    });
    expect(fix!.files['Bubble.ts']).toContain('override freese');
  });

  test('a typo is fixed beside an error that is more than one', async () => {
    const { fix } = await judge(
      12,
      ['level: number): number;', 'level: int): number;'],
      ['this.direction', 'treasure.direction'],
    );
    expect(fix).toMatchObject({
      typos: [{ words: 'the type is called number' }],
      typeErrors: [{ plain: expect.stringContaining('itself is this') }],
    });
  });
});

test("the fixed copy's errors have the student's line numbers", async () => {
  const { files, checks } = await judge(
    8,
    ['return false;\n  }', 'return false;'],
    ['for (const square', "throw new Error('here');\n    for (const square"],
  );
  const lines = files['KickingI.ts'].split('\n');
  const line = lines.findIndex((each) => each.includes('throw')) + 1;
  expect(checks.find((c) => c.failure?.place)!.failure!.place!.line).toBe(line);
});

test('any files can be fixed, with no exercise', () => {
  const files = {
    'src/main.ts': 'console.log(twice(2);\n',
    'src/maths/twice.ts': 'export const twice = (n: number) => 2 * n;\n',
  };
  expect(findFix(checker.compiler, files, Object.keys(files))!.files).toEqual({
    'src/main.ts':
      "import { twice } from './maths/twice';\nconsole.log(twice(2));\n",
  });
});
