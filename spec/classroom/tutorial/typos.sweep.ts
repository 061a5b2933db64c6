// Typos made at random in what each step writes. The judge is never unsure of
// one, and what it lets pass, the real tools let pass too.
// For more of them, or others: TYPOS=5 SEED=2 npm run test:sweeps -- typos
import { Dice } from '../../../src/game/Dice';
import { readTutorial } from '../../../src/classroom/build/tutorial/source';
import { realComplaint } from './realTools';
import { useJudge } from './useJudge';

const { steps } = readTutorial();
const { outcomeOf } = useJudge();
const typosEach = Number(process.env.TYPOS ?? 1);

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
      about: `${path}:${number} ${line}`,
      files: { ...step.files, [path]: wrong },
    };
  }
}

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
    const outcome = await outcomeOf(number, typo.files);
    expect(outcome).not.toBe('unsure');
    if (outcome === 'done') expect(realComplaint(typo.files)).toBeUndefined();
  },
);
