import { limits } from '../../../src/classroom/checker/limits';
import { marksFor } from '../../../src/classroom/checker/marks';
import { verdictText } from '../../../src/classroom/checker/verdictText';
import { Sandbox } from '../../../src/classroom/cli/sandbox/Sandbox';
import { course, exercise, kit } from './support/course';

const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());

const stiff = exercise(2);
const file = 'StiffL.ts';
const [starter, solution] = [stiff.starter[file], stiff.solution[file]];
const check = (text: string, others = {}) =>
  sandbox.check(stiff.id, { [file]: text, ...others });

/** Runs these lines inside the piece's turn. The first is line 3. */
const inTurn = (lines: string) => `import { L } from 'falling-classes';
export class StiffL extends L { override checkAndRotate(): boolean {
${lines}
return false; } }`;

const reformat = (text: string) =>
  `\ufeff${text}`
    .replace(/'([\w-]+)'/g, '"$1"')
    .replaceAll(';', '')
    .replaceAll('  ', '\t')
    .replaceAll('\n', '\r\n');

describe('formatting', () => {
  test('makes no difference to a verdict', async () => {
    expect(await check(reformat(solution))).toEqual(await check(solution));
  });

  test('and comments leave a starter untouched', async () => {
    const verdict = await check(`${reformat(starter)}// Because.\n`);
    expect(verdict).toMatchObject({ status: 'untouched', why: 'Because.' });
  });

  test('and types leave predictions untouched', async () => {
    const { id, starter } = exercise(1);
    const typed = starter['predictions.ts']
      .replace('export', 'type Name = string;\nexport')
      .replace('};', '} satisfies Record<string, Name>;');
    const verdict = await sandbox.check(id, { 'predictions.ts': typed });
    expect(verdict.status).toBe('untouched');
  });

  test.each(['const x = 1;', ')'])('but %s does not', async (code) => {
    expect((await check(code + starter)).status).toBe('failed');
  });
});

describe('the words after ANSWER:', () => {
  const above = solution.slice(0, solution.indexOf('// ANSWER:'));
  const long = 'It inherits. '.repeat(9000).trim();

  test.each([
    [
      "// ANSWER: It's an L,\nso it doesn't (need) it.",
      "It's an L, so it doesn't (need) it.",
    ],
    ['// ANSWER: One.\n\nTwo: "x" { `y` /* z', 'One.\n\nTwo: "x" { `y` /* z'],
    ['// ANSWER:\nAnswer: From L.', 'From L.'],
    ['// Answer: From L.', 'From L.'],
    ['ANSWER: From L.', 'From L.'],
    [
      '// ANSWER: See\nclass StiffL extends L {\nwhich says so.',
      'See class StiffL extends L { which says so.',
    ],
    [
      '// ANSWER: It calls\nthis.fall();\nreturn false;',
      'It calls this.fall(); return false;',
    ],
    [`// ANSWER: ${long}`, long],
  ])('reach the teacher, and not the code (%#)', async (typed, why) => {
    expect(await check(above + typed)).toMatchObject({ status: 'passed', why });
  });

  test('are kept by a fix', async () => {
    const words = "// ANSWER: It's\nan L.\n";
    const typed = above.replace('false', 'False') + words;
    expect(await check(typed)).toMatchObject({
      why: "It's an L.",
      fix: { files: { [file]: above + words } },
    });
  });
});

describe('a type error', () => {
  test('has its place, and the checks still run', async () => {
    const text = inTurn('const x: number = this.board;');
    const { status, typeErrors, checks } = await check(text);
    expect(status).toBe('failed');
    expect(typeErrors).toMatchObject([{ file, line: 3, column: 24 }]);
    expect(text.slice(typeErrors[0].from, typeErrors[0].to)).toBe('board');
    expect(checks.filter((c) => c.status !== 'passed')).toEqual([]);
  });

  test.each([
    [2341, 'new Board().rows;', 'only code inside Board may'],
    [2445, 'new T(new Board()).moveDown();', 'Tetrimino and its subclasses'],
    [2511, 'abstract class A {} new A();', 'unfinished on purpose'],
    [
      2515,
      'abstract class A { abstract m(): void } class B extends A {}',
      'A declares an abstract member: it has a name but no code. B has',
    ],
    [4114, 'class A extends T { fall() {} }', 'replaces a member of T.'],
    [4117, 'class A extends T { override fal() {} }', 'says that T has'],
  ])('TS%i is put in plain words', async (code, text, words) => {
    const imports = "import { Board, T } from 'falling-classes';\n";
    expect((await check(imports + text)).typeErrors).toMatchObject([
      { code, plain: expect.stringContaining(words) },
    ]);
  });

  test.each([
    '// @ts-nocheck',
    '// @TS-NOCHECK',
    '// @ts-ignore',
    '/* @ts-expect-error */',
  ])('is not hidden by %s', async (comment) => {
    const text = `${comment}\nconst x: number = '';\n${solution}`;
    expect((await check(text)).typeErrors).toMatchObject([{ code: 2322 }]);
  });

  test("is not hidden by adding to the library's types", async () => {
    const more = "declare module 'falling-classes' { interface L { x: 1 } }";
    expect((await check(solution + more)).status).toBe('failed');
  });
});

describe('at run time', () => {
  test("a throw gives the student's file and line", async () => {
    const helper =
      'type A = 1;\n\n\nexport const go = () =>\n  [1].reduce(null!);';
    const { checks } = await check(
      `import { go } from './lib/go.js';${inTurn('go();')}`,
      { 'lib/go.ts': helper },
    );
    const places = checks.map(({ failure }) => failure?.place);
    expect(places).toContainEqual({ file: 'lib/go.ts', line: 5 });
  });

  test('a throw while loading skips the checks', async () => {
    const verdict = await check(`\n\nthrow new Error('early');\n${solution}`);
    expect(verdict.error).toEqual({
      kind: 'throw',
      message: 'The code threw Error: early',
      place: { file, line: 3 },
    });
    expect(verdictText(verdict)).toContain('StiffL is an L (not run)');
  });

  test('what is printed is kept', async () => {
    const { output } = await check(
      `console.log('a', 1, [2, 'b'], { c: null }, new Set([3]));${solution}`,
    );
    expect(output).toBe("a 1 [2, 'b'] { c: null } Set { 3 }\n");
  });

  test('nothing that a student wrote controls the terminal', async () => {
    const verdict = await check(
      inTurn("console.log('\\x1b[2J'); throw new Error('\\x1b[2J\\r');"),
    );
    expect(verdictText(verdict)).toContain('Error: \\u001b[2J\\u000d');
    expect(verdictText(verdict)).not.toContain('\x1b');
  });

  test.each([
    ['steps', 'while (true) {}'],
    ['steps', "while (true) console.log('again');"],
    ['steps', 'for (;;) try { for (;;); } catch {}'],
    ['steps', "/(a*)*b/.test('a'.repeat(50));"],
    ['memory', 'const all = []; for (;;) all.push(Array(9999).fill(0));'],
    ['memory', 'const all = []; for (;;) try { all.push({}); } catch {}'],
  ])('the %s limit stops %s', async (kind, code) => {
    const verdict = await check(inTurn(code));
    expect(verdict).toMatchObject({ status: 'failed', error: { kind } });
    expect(verdict.output.length).toBeLessThan(limits.outputCharacters + 50);
    expect((await check(solution)).status).toBe('passed');
  });

  test.each([
    'this.checkAndRotate();',
    'const loop: object = { toString: () => `${loop}` }; `${loop}`;',
    "JSON.parse('['.repeat(100000));",
  ])('endless recursion is explained: %s', async (code) => {
    expect(verdictText(await check(inTurn(code)))).toContain('went too deep');
    expect((await check(solution)).status).toBe('passed');
  });

  test('the same code is stopped at the same point every time', async () => {
    const text = inTurn(
      'for (let n = 0; ; n++) if (n % 20000 === 0) console.log(Math.random());',
    );
    const first = await check(text);
    expect(first.output.split('\n').length).toBeGreaterThan(10);
    expect(await check(text)).toEqual(first);
  });
});

describe('files', () => {
  test.each([
    [{ 'stiffl.ts': solution }, 'StiffL.ts is missing'],
    [{ [file]: ' '.repeat(limits.fileCharacters + 1) }, 'too long'],
    [{ [file]: '('.repeat(20_000) }, 'nested too deeply'],
  ])('are refused with the reason (%#)', async (files, reason) => {
    expect((await sandbox.check(stiff.id, files)).error).toEqual({
      kind: 'files',
      message: expect.stringContaining(reason),
    });
    expect((await check(solution)).status).toBe('passed');
  });

  test.each([
    ['StiffL copy.ts', `${starter} The older reason.`],
    ['old/StiffL.ts', 'rubbish('],
    ['A.ts', ' '.repeat(limits.fileCharacters + 1)],
  ])('that nothing imports only get a note: %s', async (stray, text) => {
    for (const answer of [solution, starter, `${starter} The newer.`]) {
      expect(await check(answer, { [stray]: text })).toEqual({
        ...(await check(answer)),
        notes: [`${stray} was left out, because nothing imports it.`],
      });
    }
  });

  test('that import each other are named', async () => {
    const { id, solution } = exercise(11);
    const circle = `import { Z } from './Z';\nexport const kinds = [Z];\n`;
    const files = { ...solution, 'TwoWay.ts': circle + solution['TwoWay.ts'] };
    expect((await sandbox.check(id, files)).error?.message).toMatch(
      /^(TwoWay.ts and Z.ts|Z.ts and TwoWay.ts) import each other/,
    );
  });

  test('that import each other, and load, are left in peace', async () => {
    const { id, solution } = exercise(11);
    const circle = `import { Z } from './Z';\nexport const kind = () => Z;\n`;
    const files = { ...solution, 'S.ts': circle + solution['S.ts'] };
    files['Z.ts'] = `import './S';\n${files['Z.ts']}`;
    expect((await sandbox.check(id, files)).status).toBe('passed');
  });

  test.each(['node:fs', '../05-leading-squares/Kite', '/library/index'])(
    'cannot import %s',
    async (path) => {
      const verdict = await check(`import * as x from '${path}'; x;`);
      expect(verdict.typeErrors).toHaveLength(1);
      expect(verdict.error?.message).toContain('may import only its own');
    },
  );
});

describe('trust', () => {
  // It is an L and inherits all, but it turns.
  const lazy = `import * as library from 'falling-classes';
export class StiffL extends library.L {}
const lib: any = library, world: any = globalThis;`;

  test.each([
    `console.log('{"type":"check"}');`,
    'lib.L.prototype.checkAndRotate = () => false;',
    "Object.defineProperty(lib.L.prototype, 'checkAndRotate', { value: () => false });",
    'Object.setPrototypeOf(lib.L.prototype, null);',
    'lib.Board.prototype.isFree = () => false;',
    'lib.Square.prototype.canMoveBy = () => false;',
    'Array.prototype.some = () => true;',
    `JSON.stringify = () => '{"type":"check"}';`,
    `world.JSON = { ...JSON, stringify: () => '{"type":"check"}' };`,
    "world.Object.prototype.toJSON = () => ({ type: 'check' });",
    'Object.getPrototypeOf([].values()).next = () => ({ done: true });',
  ])('nothing is gained by %s', async (code) => {
    const verdict = await check(`${lazy} try { ${code} } catch {}`);
    expect(verdict.checks[1].message).toContain('turned the piece');
    expect(marksFor(stiff, verdict)).toBe(marksFor(stiff, await check(lazy)));
  });

  test('there is nothing to reach outside the sandbox', async () => {
    const names = 'process fetch setTimeout std os host sandboxEntry Failed';
    const { output } = await check(
      `${lazy} console.log('${names}'.split(' ').filter((n) => n in world));`,
    );
    expect(output).toBe('[]\n');
  });

  test.each([
    "eval('1')",
    "(() => {}).constructor('return 1')",
    'new Date()',
    'Date.now()',
  ])('%s is refused', async (code) => {
    expect((await check(code)).error?.message).toContain('is not available');
  });

  test('functions do not show their source', async () => {
    const { output } = await check(`${lazy} console.log('' + lib.checkPiece);`);
    expect(output).toBe('function checkPiece() { [hidden] }\n');
  });

  test("a student's own objects may still shadow what is frozen", async () => {
    const { output } = await check(`${lazy}
      const piece = new lib.T(new lib.Board());
      piece.fall = () => 'mine';
      const error = new TypeError();
      error.name = 'Own';
      console.log(piece.fall(), error.name);`);
    expect(output).toBe('mine Own\n');
  });

  test('a test cannot tell the faulty classes by counting its calls', async () => {
    const { id, starter } = exercise(14);
    const counting = `let calls = 0;
      const shelf = Object.getPrototypeOf(([].values() as any).drop(0));
      export function testPiece() {
        try { shelf.calls = (shelf.calls ?? 0) + 1; } catch {}
        if (++calls > 8 || shelf.calls > 8) throw new Error('faulty');
      }`;
    const files = { ...starter, 'testPiece.ts': counting };
    expect(marksFor(exercise(14), await sandbox.check(id, files))).toBe(0);
  });
});

describe('what a verdict adds', () => {
  test('a prediction is revealed only once all are made', async () => {
    const { id, starter, wrong } = exercise(1);
    const reveal = async (files) => (await sandbox.check(id, files)).reveal;
    const files = (name) => wrong.find((w) => w.name.includes(name))!.files;
    expect(await reveal(starter)).toBeUndefined();
    expect(await reveal(files('leaves one out'))).toBeUndefined();
    expect(await reveal(files('not inherited'))).toMatch(
      /piece.fall\(\) +T: no -> Tetrimino: FOUND/,
    );
  });

  test('the invented piece is drawn in each direction', async () => {
    const { id, solution } = exercise(16);
    expect((await sandbox.check(id, solution)).shapes).toEqual([
      { direction: 'left', rows: ['12..', '..34'] },
      { direction: 'up', rows: ['.1', '.2', '3.', '4.'] },
    ]);
  });
});

describe('an editor', () => {
  const text = inTurn('this.fall();');
  const offset = text.indexOf('fall()');
  const cursor = { files: { [file]: text }, file, offset };

  test('is offered what a subclass inherits', async () => {
    const names = (await sandbox.ask('complete', cursor)).map(
      ({ name }) => name,
    );
    expect(names).toEqual(expect.arrayContaining(['s1', 'turnIfClear']));
    expect(
      await sandbox.ask('describeCompletion', cursor, 'turnIfClear'),
    ).toEqual({
      signature: expect.stringContaining('Tetrimino.turnIfClear('),
      documentation: expect.stringContaining('all four squares'),
    });
  });

  test('is told whose member it is', async () => {
    expect(await sandbox.ask('hover', cursor)).toMatchObject({
      from: offset,
      to: offset + 4,
      signature: '(method) Tetrimino.fall(): void',
    });
  });
});
