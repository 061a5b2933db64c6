// TUTORIAL.md tells the truth, and the judge knows each step from the last.
import { readTutorial } from '../../../src/classroom/build/tutorial/source';
import { altered, mistakes, withMistake } from './mistakes';
import { useJudge } from './useJudge';

const { steps } = readTutorial();
const { compare } = useJudge();

/** The answers that are only shown: their file, and what they go after. */
const shownAnswers = {
  3: ['src/main.ts', / {2}square.draw.*\n/],
  7: ['spec/Board.spec.ts', /$/],
  25: ['src/main.ts', /$/],
};

describe.each(steps)('step $number', (step) => {
  const { number, files, tokens, edits } = step;
  const heading = (text) => tokens.findIndex(({ content }) => content === text);

  test('is done, and passes as many tests as it says', async () => {
    const { text, isDone, tests } = await compare(number, files);
    expect(text).toBe(`Your project is the same as step ${number}.`);
    expect(isDone).toBe(true);
    for (const { content } of tokens) {
      const [, promised] = /`(\d+) passed`/.exec(content) ?? [];
      if (promised) expect(tests?.passed).toBe(Number(promised));
    }
  });

  test('is not done by the code that it starts from', async () => {
    const { isDone } = await compare(number, steps[number - 2]?.files ?? {});
    expect(isDone).toBe(false);
  });

  test('quotes what is really said, and its likely mistake is caught', async () => {
    for (const [index, { info, content }] of tokens.entries()) {
      const isMistake = index > heading('Likely mistake');
      // The last step's is no mistake in the files. spec/install makes it.
      if (info !== 'output' || (isMistake && !mistakes[number])) continue;
      const soFar = edits.filter(({ at }) => at < index).at(-1)?.after;
      const { text, tests, isDone } = await compare(
        number,
        isMistake ? withMistake(step) : soFar,
      );
      if (isMistake) expect(isDone).toBe(false);
      for (const line of content.trim().split('\n')) {
        expect(`${text}\n${tests?.output}`).toContain(line);
      }
    }
  });

  test("works with each challenge's answer kept", async () => {
    const answer = tokens
      .slice(tokens.findLastIndex(({ content }) => /<summary>/.test(content)))
      .find(({ info }) => info === 'ts');
    const isShown = answer && !edits.some(({ isChallenge }) => isChallenge);
    expect(number in shownAnswers).toBe(Boolean(isShown));
    const kept = [...step.challenges];
    if (isShown) {
      const [path, after] = shownAnswers[number];
      const text = `$&${answer.content}`;
      kept.push({ of: [], files: altered(files, path, after, text) });
    }
    for (const { of, files: yours } of kept) {
      const { text, isDone, challenges } = await compare(number, yours);
      expect(text).toContain('Your project works');
      expect([isDone, challenges]).toEqual([true, of]);
    }
  });
});
