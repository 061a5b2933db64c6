import { example } from '../../../../src/classroom/coursework/authoring/example';
import {
  hasFault,
  prove,
} from '../../../../src/classroom/coursework/authoring/prove';
import { InputError } from '../../../../src/classroom/coursework/InputError';
import { folderOf } from '../../checker/comparison/support/Task';
import { edited, read, sandbox } from './support/authoring';

const { 'starter/HeavyT.ts': starter, 'solution/HeavyT.ts': solution } =
  example;
const twice = /super.fall\(\);\s*super.fall\(\);/;
const once = solution.replace(twice, 'super.fall();');

async function proof(folder) {
  const findings = await prove(await read(folder), sandbox);
  const text = findings.map((f) => `${f.text} ${f.detail ?? ''}`).join('\n');
  return { isSound: !hasFault(findings), text };
}

test('the example is sound, and no small change to it passes', async () => {
  const { isSound, text } = await proof(example);
  expect(isSound).toBe(true);
  expect(text).toMatch(/starter fails[^]*solution passes[^]*HeavyT.fall\(\)/);
  expect(text).toContain('Of 2 small changes to the solution, none');
});

test('a small change that would still pass is named', async () => {
  const body = 'for (let n = 0; n < 4; n += 2) super.fall();';
  const { text } = await proof(edited(example, twice, body));
  expect(text).toMatch(/HeavyT.ts, line 5, it would still pass[^]*\+ .*n = 1/);
});

test.each([
  ['console.log("hi");', 'What A.go() prints is not compared'],
  ['this.s1.moveBy(0, Math.random() < 2 ? 1 : 0);', 'uses Math.random'],
  ['} secret() { return 1 + 1;', 'neither the task nor the starter names it'],
  ['} each(f: () => void) { f();', 'A.each() has no check'],
])('what comparing cannot judge is said: %s', async (body, says) => {
  const go = (code) => `export class A extends T { go() { ${code} } }`;
  const folder = folderOf({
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
