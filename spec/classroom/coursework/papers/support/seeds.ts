import { Sandbox } from '../../../../../src/classroom/cli/sandbox/Sandbox';
import { sameFiles } from '../../../../../src/classroom/checker/answerFiles';
import { marksFor } from '../../../../../src/classroom/checker/marks';
import {
  readChoices,
  withChoice,
} from '../../../../../src/classroom/coursework/choices';
import type {
  Draft,
  Family,
} from '../../../../../src/classroom/coursework/papers/Draft';
import { exerciseOf } from '../../../../../src/classroom/coursework/papers/exercises';
import { draft } from '../../../../../src/classroom/coursework/papers/version1/generator';
import { course, kit } from '../../../checker/support/course';

export function useChecker() {
  const checker = new Sandbox(kit, course);
  afterAll(() => checker.close());
  return checker;
}

/**
 * The most that copying can do with no understanding. A prediction takes the
 * same place in its list. The method that the neighbour wrote or fixed goes
 * in place of one's own, with the name of the move changed to fit.
 */
export function copied(theirs: Draft, mine: Draft) {
  const [from, to] = [theirs.task, mine.task];
  if (from.family === 'predict' && to.family === 'predict') {
    const chosen = readChoices(from.questions, theirs.solution);
    return to.questions.reduce((files, { key, choices }, at) => {
      const other = from.questions[at];
      const place = other.choices.indexOf(chosen[other.key]);
      return withChoice(files, key, choices[place]);
    }, mine.starter);
  }
  const [given] = Object.values(theirs.starter);
  const [solved] = Object.values(theirs.solution);
  let method = solved
    .match(/ {2}override [^]*?\n {2}\}/g)!
    .find((each) => !given.includes(each))!;
  if (from.family === 'finish' && to.family === 'finish') {
    const way = (name) => name.replace('checkAndMove', '');
    method = method.replaceAll(way(from.method), way(to.method));
  }
  const name = /override (\w+)/.exec(method)![1];
  const own = new RegExp(` {2}override ${name}\\([^]*?\\n {2}\\}`);
  const [[path, text]] = Object.entries(mine.starter);
  return { [path]: text.replace(own, method) };
}

/** Proves each seed, and gives the mean mark of the answers copied into them. */
export async function proveSeeds(family: Family, seeds: number, checker) {
  const latest = new Map<string, Draft>();
  const marks: number[] = [];
  let coincidences = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const mine = draft(family, String(seed));
    const exercise = await exerciseOf('90-seed', mine, checker);
    const judge = async (files) => {
      const verdict = await checker.check(exercise, files);
      const mark = marksFor({ ...exercise, points: 1 }, verdict);
      return { seed, mark, ...verdict };
    };
    expect(await judge(mine.solution)).toMatchObject({ seed, mark: 1 });

    // It compiles, and fails just the checks that earn.
    const { typeErrors, checks } = await judge(mine.starter);
    expect([seed, typeErrors, checks.map(({ status }) => status)]).toEqual([
      seed,
      [],
      exercise.checks.map(({ earns }) => (earns ? 'failed' : 'passed')),
    ]);
    expect(exercise.checks[0].earns).toBe(true);

    for (const { choices } of exercise.predictions ?? []) {
      expect([seed, new Set(choices.map(String)).size]).toEqual([seed, 4]);
    }

    // On a paper, a move is beside a move and a turn beside a turn.
    const place = family === 'finish' ? mine.kind : family;
    const theirs = latest.get(place);
    latest.set(place, mine);
    if (!theirs) continue;
    const answer = copied(theirs, mine);
    const isSame = sameFiles(answer, mine.solution);
    const { mark } = sameFiles(answer, mine.starter)
      ? { mark: 0 }
      : await judge(answer);
    expect([seed, mark === 1]).toEqual([seed, isSame]);
    coincidences += Number(isSame);
    marks.push(mark);
  }
  const mean = marks.reduce((sum, mark) => sum + mark) / marks.length;
  return { mean, coincidences };
}

export function sweep(family: Family) {
  const checker = useChecker();
  test(`1,000 seeds of ${family}`, async () => {
    const { mean, coincidences } = await proveSeeds(family, 1000, checker);
    console.log(
      `${family}: a copied answer earns ${mean.toFixed(3)} on average. ` +
        `${coincidences} were the solution, letter for letter.`,
    );
    expect(mean).toBeLessThan(1 / 3);
    // Two subclasses may share a rule, and have their faults in it.
    expect(coincidences).toBeLessThan(50);
  });
}
