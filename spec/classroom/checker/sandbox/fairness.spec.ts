import { verdictText } from '../../../../src/classroom/checker/verdictText';
import { edited, sandbox } from '../../coursework/authoring/support/authoring';
import { exercise } from '../support/course';

async function check(number: number, old: string | RegExp, by: string) {
  const { id, solution } = exercise(number);
  return sandbox.check(id, edited(solution, old, by));
}

test.each([
  ['console.table([{ a: 1 }, { b: "x" }])', "[{ a: 1 }, { b: 'x' }]"],
  [
    'console.assert(true, "no"); console.assert(false, "yes")',
    'Assertion failed: yes',
  ],
  [
    'console.group("a"); console.log("b"); console.groupEnd(); console.dir([1])',
    'a\nb\n[1]',
  ],
  ['console.count(); console.count()', 'default: 1\ndefault: 2'],
  [
    'console.time(); console.clear(); console.log("%s of %d", "one", 2)',
    'one of 2',
  ],
  [
    'const a = { m: new Map([[1, [2]]]) }; const b = structuredClone(a); a.m.clear(); console.log(b.m.get(1))',
    '[2]',
  ],
])('an answer may use %s', async (code, output) => {
  const verdict = await check(2, 'export class', `${code};\nexport class`);
  expect(verdict).toMatchObject({ status: 'passed', output: `${output}\n` });
});

test('an endless loop is reported on its own line, not in what it calls', async () => {
  const loop = 'for (let n = 0; n < 4; ) this.slide(0);';
  const verdict = await check(8, 'for (const kick', `${loop}\nfor (const kick`);
  expect(verdict.error).toMatchObject({
    kind: 'steps',
    place: { file: 'KickingI.ts', line: 8 },
  });
});

test('an endless loop in one method leaves the other checks to run', async () => {
  const verdict = await check(13, 'return false;', 'for (;;);');
  expect(verdict.checks.map(({ status }) => status).slice(0, 4)).toEqual([
    'skipped',
    'passed',
    'passed',
    'passed',
  ]);
});

test('an assignment to a constant is reported on its own line', async () => {
  const old = "(direction === 'left') return this.moveToLeft";
  const verdict = await check(5, old, old.replace('===', '='));
  expect(verdictText(verdict)).toMatch(/Kite.ts(:|, line )16\b/);
  expect(verdictText(verdict)).not.toMatch(/Kite.ts(:|, line )19\b/);
});

test.each([
  ['export const', 'throw 1;\nexport const'],
  ["toString()': 'Object'", "toString()': '?'"],
])(
  'predictions that were not checked are not called wrong',
  async (...edit) => {
    const { checks } = await check(1, ...edit);
    expect(checks.slice(1).map(({ status }) => status)).toEqual([
      'skipped',
      'skipped',
    ]);
  },
);
