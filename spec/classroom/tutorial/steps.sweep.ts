// TUTORIAL.md tells the truth, and whatever it allows meets the goals.
import { readTutorial } from '../../../src/classroom/build/tutorial/source';
import { shownAnswer, withKeptChanges } from './keptChanges';
import { mistakes, withMistake } from './mistakes';
import { ownStyle } from './ownStyle';
import { ownStyleLater } from './ownStyleLater';
import { useJudge } from './useJudge';

const { steps } = readTutorial();
const { compare, goalsNotFailed, filesOf } = useJudge();

async function expectDone(number: number, files) {
  const verdict = await compare(number, files);
  expect(verdict.text).toMatch(/Step \d+ is done.$/);
  return verdict;
}

test('keptChanges.ts has each answer that is shown', () => {
  const numbers = steps.map(({ number }) => number);
  expect(numbers.filter(shownAnswer)).toEqual([3, 7, 25]);
});

describe.each(steps)('step $number', (step) => {
  const { number, files, tokens, edits } = step;
  const heading = (text) => tokens.findIndex(({ content }) => content === text);

  test('is done, and passes as many tests as it says', async () => {
    const { tests, differences } = await expectDone(number, files);
    expect(differences).toEqual([]);
    for (const { content } of tokens) {
      const [, promised] = /`(\d+) passed`/.exec(content) ?? [];
      if (promised) expect(tests?.passed).toBe(Number(promised));
    }
  });

  // Else homework would earn marks for the code that it starts from.
  test('has no goal that is met before it is begun', async () => {
    for (const earlier of new Set([0, number >> 1, number - 1])) {
      expect(await goalsNotFailed(number, filesOf(earlier))).toEqual([]);
    }
  });

  test('quotes what is really said, and its likely mistake fails a goal', async () => {
    for (const [index, { info, content }] of tokens.entries()) {
      const isMistake = index > heading('Likely mistake');
      // The last step's is no mistake in the files. spec/install makes it.
      if (info !== 'output' || (isMistake && !mistakes[number])) continue;
      const soFar = edits.filter(({ at }) => at < index).at(-1)?.after;
      const { text, tests, outcome } = await compare(
        number,
        isMistake ? withMistake(step) : soFar,
      );
      if (isMistake) expect(outcome).toBe('notDone');
      for (const line of content.trim().split('\n')) {
        expect(`${text}\n${tests?.output}`).toContain(line);
      }
    }
  });

  test('is done with every answer and suggestion so far kept', async () => {
    await expectDone(number, withKeptChanges(number));
  });
});

test.each(steps)(
  'in quite another style, step $number is done, and the next is not begun',
  async ({ number }) => {
    const files = number < 20 ? ownStyle(number) : ownStyleLater(number);
    await expectDone(number, files);
    if (number === steps.length) return;
    expect(await goalsNotFailed(number + 1, files)).toEqual([]);
  },
);
