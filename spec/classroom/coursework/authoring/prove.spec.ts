import { example } from '../../../../src/classroom/coursework/authoring/example';
import {
  hasFault,
  proofSummary,
  prove,
} from '../../../../src/classroom/coursework/authoring/prove';
import { InputError } from '../../../../src/classroom/coursework/InputError';
import { folderOf } from '../../checker/comparison/support/Task';
import { tasks } from '../../checker/comparison/support/tasks';
import { edited, read, sandbox } from './support/authoring';

const { 'starter/HeavyT.ts': starter, 'solution/HeavyT.ts': solution } =
  example;
const twice = /super.fall\(\);\s*super.fall\(\);/;
const once = solution.replace(twice, 'super.fall();');

async function proof(folder) {
  const findings = await prove(await read(folder), sandbox);
  const text = findings.map((f) => `${f.text} ${f.detail ?? ''}`).join('\n');
  return {
    isSound: !hasFault(findings),
    text: `${text}\n${proofSummary(findings)}`,
  };
}

test('the example is sound, and no small change to it passes', async () => {
  const { isSound, text } = await proof(example);
  expect(isSound).toBe(true);
  expect(text).toMatch(/starter fails[^]*solution passes[^]*HeavyT.fall\(\)/);
  expect(text).toContain('It is ready.');
});

test('a small change that still passes is put as a question', async () => {
  const body = 'for (let n = 0; n < 4; n += 2) super.fall();';
  const { text } = await proof(edited(example, twice, body));
  expect(text).toMatch(
    /HeavyT.ts, line 5, it still passes. Is it still right\?[^]*\+ .*n = 1/,
  );
  expect(text).not.toContain('It is ready');
});

test("a call of the parent's method for the class's own is such a change", async () => {
  const task = tasks['a piece that only turns near the top'];
  const { text } = await proof(folderOf(task));
  expect(text).toMatch(/- +this\.fall\(\);\s+\+ +super\.fall\(\);/);
});

test.each([
  ['console.log("hi");', 'What A.go() prints is not compared'],
  [
    '} secret() { return 1 + 1;',
    'Neither the task nor the starter names secret',
  ],
  ['} go2(when: Date) { when.getDay();', 'A.go2() has no check'],
])('what comparing cannot judge is said: %s', async (body, says) => {
  const go = (code) => `export class A extends T { go() { ${code} } }`;
  const folder = folderOf({
    readme: 'Write go2.',
    starter: go(''),
    solution: go(`this.fall(); ${body}`),
  });
  expect((await proof(folder)).text).toContain(says);
});

test.each([
  [
    { 'solution/HeavyT.ts': starter },
    'The solution is the same as the starter',
  ],
  [{ 'solution/HeavyT.ts': once }, 'The starter passes every check'],
  [{ 'right/once/HeavyT.ts': once }, '"once" is meant to be right, but fails'],
  [
    { 'wrong/same/HeavyT.ts': solution },
    '"same" is meant to be wrong, but passes',
  ],
])('a fault is found (case %#)', async (files, says) => {
  expect(await proof({ ...example, ...files })).toEqual({
    isSound: false,
    text: expect.stringContaining(says),
  });
});

test('a member that uses Math.random is not ready', async () => {
  const toss = (body) => `export function toss(): string { return ${body}; }
    export function twice(n: number): number { return ${body.length > 2 ? 'n * 2' : 'n'}; }`;
  const folder = folderOf({
    starter: toss("''"),
    solution: toss("Math.random() < 0.5 ? 'heads' : 'tails'"),
  });
  const { text } = await proof(folder);
  expect(text).toMatch(/toss\(\) uses Math.random[^]*It is not ready/);

  // One that was set all the same costs a right answer nothing.
  const answer = toss("Math.random() >= 0.5 ? 'heads' : 'tails'");
  const verdict = await sandbox.check(await read(folder), {
    'Work.ts': answer,
  });
  expect(verdict.status).toBe('passed');
});

test('a line that is never reached is named, until an example reaches it', async () => {
  const folder = folderOf({
    starter: 'export function price(code: string): number { return 0; }',
    solution: `export function price(code: string): number {
      if (/^[k-m]{3}-z$/.test(code))
        return 5;
      return 9;
    }`,
  });
  expect((await proof(folder)).text).toMatch(
    /No check reaches solution\/Work.ts, line 5.*return 5;[^]*It is not ready/,
  );
  const helped = { ...folder, 'examples.ts': "price('klm-z');" };
  expect((await proof(helped)).text).toContain('It is ready.');
  const exercise = await read(helped);
  const answer = edited(exercise.answers!.solution, '5', '6');
  const [{ message }] = (await sandbox.check(exercise, answer)).checks;
  expect(message).toContain("price('klm-z') returned 6, not 5");
});

test.each(['in the starter', 'only in the solution'])(
  'a missing export is fixed, for a class that is %s',
  async (where) => {
    const exercise = await read({
      ...example,
      ...(where !== 'in the starter' && { 'starter/HeavyT.ts': '// TODO' }),
    });
    const answer = edited(exercise.answers!.solution, 'export ', '');
    const { fix } = await sandbox.check(exercise, answer);
    expect(fix).toMatchObject({ status: 'passed', marks: 0.75 });
  },
);

test('a picture that is not in the folder is a fault', async () => {
  const readme = `${example['README.md']}\n![A well](well.png)`;
  expect(await proof({ ...example, 'README.md': readme })).toEqual({
    isSound: false,
    text: expect.stringContaining('The picture well.png is not in'),
  });
});

test('written checks can join the compared ones', async () => {
  const exercise = await read({
    ...example,
    'hints.md': '## One\nLook.\n## Two\nLook again.',
    'checks.ts': `import { comparedChecks, must } from 'falling-classes/checks';
      const usesSuper = (work) =>
        must(work.syntax().some((n) => n.kind === 'SuperKeyword'), 'No super.');
      export default { checks: [...comparedChecks(), { name: 'super', run: usesSuper }] };`,
  });
  expect(exercise.checks.map(({ earns }) => earns)).toEqual([
    true,
    false,
    true,
  ]);
  expect(exercise.hints).toEqual(['Look.', 'Look again.']);
});

test.each([
  [{ 'README.md': undefined }, 'README.md, the task, is missing'],
  [{ 'starter/HeavyT.ts': undefined }, 'starter/ is missing'],
  [{ 'solution/HeavyT.ts': undefined }, 'solution/ is missing'],
  [{ 'solution/Other.ts': '' }, 'starter/Other.ts is missing'],
  [
    { 'solution/HeavyT.ts': solution.replace('void', 'vod') },
    'solution/HeavyT.ts:4',
  ],
  [{ 'solution/HeavyT.ts': `for (;;);${solution}` }, 'a loop that never ends'],
  [
    { 'solution/HeavyT.ts': `throw Error('oh');${solution}` },
    'The code threw Error: oh',
  ],
  [{ 'checks.ts': 'export default {' }, 'checks.ts:1'],
  [{ 'checks.ts': 'export default {}' }, 'checks.ts needs export default'],
  [
    { 'checks.ts': "import fs from 'node:fs'; fs.x;" },
    "Cannot import 'node:fs'",
  ],
  [{ 'checks.ts': 'process.exit();' }, "'process' is not defined"],
])('a missing or broken file is named (case %#)', async (files, says) => {
  const reading = read(JSON.parse(JSON.stringify({ ...example, ...files })));
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(says);
});
