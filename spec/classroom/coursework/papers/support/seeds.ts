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

const textOf = (files) => Object.values<string>(files)[0];

/**
 * What a copied answer may earn, worked out with no checker: the share of the
 * two questions that has the same answer by luck.
 */
export function luckOf(theirs: Draft, mine: Draft): number {
  const answer = copied(theirs, mine);
  const { task, solution } = mine;
  if (task.family === 'fault') return Number(sameFiles(answer, solution));
  const parts = (files): unknown[] =>
    task.family === 'predict'
      ? Object.values(readChoices(task.questions, files))
      : task.directions.map((way) => partFor(way, task.method, textOf(files)));
  const right = parts(solution);
  const same = parts(answer).filter((part, at) => part === right[at]);
  return same.length / right.length;
}

/** The squares or the shifts that a method gives for one direction. */
function partFor(direction: string, method: string, text: string) {
  const [body] = RegExp(`override ${method}[^]*?\\n {2}\\}`).exec(text)!;
  const ownCase = body.indexOf(`=== '${direction}'`);
  const call = body.slice(ownCase >= 0 ? ownCase : body.lastIndexOf('return'));
  return /IfClear\((?:'\w+', )?(.*)\)/.exec(call)![1];
}

/** The same for two drafts that differ only in their class's name. */
function withoutName({ starter, solution }: Draft) {
  const name = Object.keys(starter)[0].replace('.ts', '');
  return JSON.stringify([starter, solution])
    .replaceAll(name, '')
    .replace(/board, '.'/g, '');
}

/** Proves that the solution and the starter are judged as they should be. */
async function proved(family: Family, seed: number, mine: Draft, checker) {
  const made = await exerciseOf('90-seed', mine, checker);
  const exercise = { ...made, points: 1 };
  const solved = await checker.check(exercise, mine.solution);
  expect([seed, solved.status]).toEqual([seed, 'passed']);

  // It compiles, and fails just the checks that earn or are the lesson's.
  const { typeErrors, checks } = await checker.check(exercise, mine.starter);
  expect([seed, typeErrors, checks.map(({ status }) => status)]).toEqual([
    seed,
    [],
    exercise.checks.map(({ earns, isLesson }) =>
      earns || isLesson ? 'failed' : 'passed',
    ),
  ]);
  expect(exercise.checks[0].earns).toBe(true);

  for (const { choices } of exercise.predictions ?? []) {
    const { size } = new Set(choices.map(String));
    expect([seed, size]).toEqual([seed, family === 'supplier' ? 3 : 4]);
  }
  return { mine, exercise };
}

/** Proves each seed, and that copying into it earns only what luck explains. */
export async function proveSeeds(family: Family, seeds: number, checker) {
  const known = new Map<string, Awaited<ReturnType<typeof proved>>>();
  const latest = new Map<string, Draft>();
  for (let seed = 0; seed < seeds; seed++) {
    const made = draft(family, String(seed));
    const key = withoutName(made);
    known.set(
      key,
      known.get(key) ?? (await proved(family, seed, made, checker)),
    );
    const { mine, exercise } = known.get(key)!;

    // On a paper, a move is beside a move and a turn beside a turn.
    const place = family === 'finish' ? mine.kind : family;
    const theirs = latest.get(place);
    latest.set(place, mine);
    if (!theirs) continue;
    const answer = copied(theirs, mine);
    const isJudged = (files) => sameFiles(answer, files);
    if ([mine.starter, mine.solution].some(isJudged)) continue;
    const mark = marksFor(exercise, await checker.check(exercise, answer));
    const isLuck = mark < 1 && mark <= luckOf(theirs, mine);
    expect({ seed, mark, isLuck }).toEqual({ seed, mark, isLuck: true });
  }
}
