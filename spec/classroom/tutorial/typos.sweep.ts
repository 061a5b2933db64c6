// Typos made at random in what each step writes, with the real tools as judge.
// For more of them, or others: TYPOS=5 SEED=2 npm run test:sweeps -- typos
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Dice } from '../../../src/game/Dice';
import { launchChromium } from '../../support/chromium';
import { readTutorial } from '../../../src/classroom/build/tutorial/source';
import { film, scriptsPass, writeFolder } from './realTools';
import { useJudge } from './useJudge';

const { steps } = readTutorial();
const { compare } = useJudge();
const folder = mkdtempSync(join(tmpdir(), 'typos-'));
const typosEach = Number(process.env.TYPOS ?? 1);
let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
});

const opposites = {
  '<': '>',
  '+': '-',
  '&&': '||',
  true: 'false',
  Left: 'Right',
};

/** The first four kinds often get past the compiler, and are the hard ones. */
const kinds: [RegExp, (found: string) => string][] = [
  [/\b\d+\b/g, (number) => String(Number(number) + 1)],
  [/(?<= )(<|\+|&&)(?= )|true|Left/g, (word) => opposites[word]],
  [/(?<=\bs)[1-4]\b/g, (digit) => String((Number(digit) % 4) + 1)],
  [/^ *[\w$][\w.$]*\(.*\);$|break;|!(?=\w)/gm, () => ''],
  [/(?<=['"#])\w{3,}/g, (word) => word.slice(0, -1)],
  [/\w{4,}/g, ([a, b, c, ...rest]) => [a, c, b, ...rest].join('')],
  [/[(){}<>",/]/g, () => ''],
];

function typoIn(step, dice: Dice) {
  const pick = (all) => all[dice.roll(all.length)];
  const paths = step.edits
    .map(({ path }) => path)
    .filter((path) => step.files[path]);
  for (;;) {
    const [path, [pattern, change]] = [pick(paths), pick(kinds)];
    const text = step.files[path];
    const places = [...text.matchAll(pattern)];
    if (places.length === 0) continue;
    const { 0: right, index } = pick(places);
    const wrong =
      text.slice(0, index) + change(right) + text.slice(index + right.length);
    const number = text.slice(0, index).split('\n').length;
    const line = wrong.split('\n')[number - 1].trim();
    if (wrong === text || /^(\/\/|\/?\*)/.test(line)) continue;
    return {
      path,
      about: `${path}:${number} ${line}`,
      files: { ...step.files, [path]: wrong },
    };
  }
}

async function truthOf(step, { path, files }) {
  const byParcel = /html|package/.test(path);
  writeFolder(folder, files);
  const scripts = ['check', ...('jest.config.js' in files ? ['test'] : [])];
  if (!scriptsPass(folder, scripts)) return 'broken';
  if (/^(spec|jest)/.test(path)) return 'works';
  const yours = await film(await browser.newPage(), folder, byParcel);
  if (!yours) return 'broken';
  writeFolder(folder, step.files);
  const ours = await film(await browser.newPage(), folder, byParcel);
  expect(ours).toBeDefined();
  return yours === ours ? 'works' : 'differs';
}

/** The judge also sees styles, settings and tables that no picture shows. */
const allowed = {
  broken: ['broken', 'unsure'],
  differs: ['playsDifferently', 'looksDifferent', 'unsure'],
  works: ['same', 'differs', 'looksDifferent', 'unsure'],
};

const cases = steps.flatMap((step) => {
  const dice = new Dice(Number(process.env.SEED ?? 1) * 100 + step.number);
  return Array.from({ length: typosEach }, () => ({
    step,
    ...typoIn(step, dice),
  }));
});

test.each(cases.map((typo) => [typo.step.number, typo.about, typo] as const))(
  'step %i, %s',
  async (number, _, typo) => {
    const truth = await truthOf(typo.step, typo);
    const judgement = await compare(number, typo.files);
    expect([truth, judgement.outcome, judgement.text]).toEqual([
      truth,
      expect.stringMatching(`^(${allowed[truth].join('|')})$`),
      judgement.text,
    ]);
  },
);
