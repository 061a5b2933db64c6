// The checker says only what is true, and accepts what is right.
import { verdictText } from '../../../src/classroom/checker/verdictText';
import { resultJson } from '../../../src/classroom/cli/workspace/formats/json';
import { example } from '../../../src/classroom/coursework/authoring/example';
import {
  edited,
  read,
  sandbox,
} from '../coursework/authoring/support/authoring';
import { exercise } from './support/course';

async function check(label: number, old: string | RegExp, by: string) {
  const { id, solution } = exercise(label);
  const verdict = await sandbox.check(id, edited(solution, old, by));
  return { verdict, ...verdict, text: verdictText(verdict) };
}

test.each([
  '[1, 2].findLast((n) => n < 2)',
  '[2, 1].toSorted().toReversed().with(0, 1)[0]',
  "Number(Object.hasOwn({ a: 1 }, 'a'))",
  'Object.groupBy([1], String)[1]?.length',
  'new Set([1]).union(new Set([1])).size',
])('an answer may use %s', async (code) => {
  const printing = `console.log(${code});\nexport class`;
  expect(await check(2, 'export class', printing)).toMatchObject({
    status: 'passed',
    output: '1\n',
  });
});

describe('below the written answer', () => {
  const below = (text: string) => check(8, /$/, text);

  test.each([
    'while (true) {}',
    'for (;;);',
    'for (let n = 0; n >= 0; ) {\n  n += kicks[0];\n}',
    "if (kicks.length > 0) throw new Error('no');",
    'do {\n} while (true);',
    'I.prototype.fall = () => {};',
    'kicks.length = 0;',
  ])('a whole statement is run: %s', async (statement) => {
    const { status, why } = await below(statement);
    expect([status, why]).toEqual([
      'failed',
      expect.stringMatching(/parent.$/),
    ]);
  });

  test.each([
    'while (it is blocked) it kicks;',
    'if (super.checkAndRotate(turn)) return true;',
    'for (const kick of kicks) {\n  this.slide(kick);\n}',
    'if (you ask me) that is all',
  ])('prose and quoted code are not: %s', async (words) => {
    const { status, why } = await below(words);
    expect(status).toBe('passed');
    expect(why).toContain(words.slice(0, 12));
  });
});

test('a field named in super(...) is to be a value, and no this is suggested', async () => {
  const { text } = await check(3, /'W', .*\]/, 'kind, s1, s2, s3, s4');
  expect(text).toContain('Pass the value itself');
  expect(text).not.toContain('this.');
});

test.each(['', '  ', '\t'])(
  'a method written as a function after %j loses that word, and no brace moves',
  async (margin) => {
    const method = `${margin}function checkAndRotate() { return false; }`;
    const { fix } = await check(2, / {2}override[^}]*\}/, method);
    expect(fix).toMatchObject({ status: 'passed', typos: { length: 1 } });
    expect(fix!.typos[0].after.trim()).toMatch(/^override checkAndRotate/);
  },
);

test.each([
  [6, '[3, 0], [1, 0], [-1, 0], [-3, 0]', '[[3, 0], [1, 0], [-1, 0], [-3, 0]]'],
  [3, '[3, 0], [4, 1], [5, 0], [6, 1]', '[[3, 0], [4, 1], [5, 0], [6, 1]]'],
  [5, 'LeftIfClear(s2, s3, s4)', 'LeftIfClear([s2, s3, s4])'],
  [11, '...back', 'back'],
])('in %d, %s in one more list gets its fix', async (label, old, by) => {
  const { fix, text } = await check(label, old, by);
  expect(fix?.status).toBe('passed');
  expect(text).toContain('separate arguments');
});

test('a wrong fall says how far, and not a way that reads as a move', async () => {
  const heavy = await read(example);
  const files = edited(
    heavy.answers!.solution,
    'super.fall();',
    'super.fall(); super.fall();',
  );
  const [{ failure }] = (await sandbox.check(heavy, files)).checks;
  expect(failure?.headline).toBe(
    'HeavyT.fall() moved the piece 3 rows down, not 2 rows down (the piece points left)',
  );
});

test('a run that fails because of the board is shown with it', async () => {
  const { checks } = await check(
    9,
    'if (!this.burn(2)) return;',
    'if (this.s4.fixedSquareUnder() || !this.burn(2)) return;',
  );
  expect(checks[0].failure?.picture?.[0].rows.join()).toMatch(/[#=]/);
});

test('a subclass that keeps a method is said to have it of its own', async () => {
  const own = 'override checkAndRotate() { return super.checkAndRotate(); }';
  const { text } = await check(
    11,
    'class S extends TwoWay {',
    `class S extends TwoWay { ${own}`,
  );
  expect(text).toContain('S still has a checkAndRotate() of its own');
});

test.each([...'WXKRT'])(
  'in 16, %s is refused only if the task lists it',
  async (letter) => {
    const [listed] = /any letter but [^.]*/.exec(exercise(16).readme)!;
    const { status } = await check(16, "'M'", `'${letter}'`);
    expect(status).toBe(listed.includes(letter) ? 'failed' : 'passed');
  },
);

test('the JSON for machines keeps its keys mend and slips', async () => {
  const { verdict } = await check(2, 'false', 'False');
  const json = resultJson({ exercise: exercise(2), verdict });
  const { mend, ...rest } = JSON.parse(JSON.stringify(json));
  expect(rest).not.toHaveProperty('fix');
  expect(mend).not.toHaveProperty('typos');
  expect(mend).toMatchObject({ marks: 0.75, slips: [{ file: 'StiffL.ts' }] });
});
