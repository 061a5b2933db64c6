// From a seed or a paper to exercises that the checker can judge.
import { judgingFormat } from '../../checker/Course';
import type { Course, Exercise, Files } from '../../checker/Course';
import { folderFromParts, readExercise } from '../authoring/readExercise';
import type { Preparer } from '../authoring/readExercise';
import type { Draft } from './Draft';
import { newestVersion, paperKey } from './Paper';
import type { Paper } from './Paper';
import * as version1 from './version1/generator';
import { labelOfId } from '../exerciseId';

/** Every generator that was ever released stays here, by its version. */
export const generators: Record<number, typeof version1> = { 1: version1 };

export function draftsOf({
  version,
  seed,
  name,
}: Paper): Record<string, Draft> {
  return generators[version].paper(seed, name);
}

/** A paper as the student sees it: with no checks, hints or answers. */
export function questionsOf(paper: Paper): Exercise[] {
  return Object.entries(draftsOf(paper)).map(([id, draft]) => {
    const { title, minutes, readme, starter, task } = draft;
    return {
      ...{ id, label: labelOfId(id), title, minutes, readme, starter },
      points: 1,
      playable: task.family !== 'predict',
      predictions: task.family === 'predict' ? task.questions : undefined,
      hints: [],
      why: '',
      checks: [],
      judging: { format: judgingFormat, written: {} },
    };
  });
}

/** Every paper has the same ids, titles and points, so any gives the columns. */
export function testCourse(course: Course): Course {
  const anyPaper = { version: newestVersion, seed: 'any', name: '' };
  return { ...course, exercises: questionsOf(anyPaper) };
}

const made = new Map<string, Exercise[]>();

/** A paper as it is marked. Its predictions count. */
export async function exercisesOf(
  paper: Paper,
  checker: Preparer,
): Promise<Exercise[]> {
  const exercises =
    made.get(paperKey(paper)) ??
    (await Promise.all(
      Object.entries(draftsOf(paper)).map(async ([id, draft]) => ({
        ...(await exerciseOf(id, draft, checker)),
        points: 1,
      })),
    ));
  made.set(paperKey(paper), exercises);
  return exercises;
}

export async function exerciseOf(
  id: string,
  draft: Draft,
  checker: Preparer,
): Promise<Exercise> {
  const folder = { ...folderFromParts(draft), ...checksFor(draft) };
  // The sweeps try the starters, which would take a third of the marking time.
  return readExercise(id, folder, {
    ask: (service, parts) => checker.ask(service, { ...parts, isProved: true }),
  });
}

function checksFor({ task }: Draft): Files {
  if (task.family === 'fault') {
    // There is one fault to find, so to leave it there is to miss the lesson.
    const text = `
      import { comparedChecks } from 'falling-classes/checks';
      const checks = comparedChecks().map((check) => ({ ...check, lesson: !check.guards }));
      export default { playable: true, checks };`;
    return { 'checks.ts': text };
  }
  if (task.family === 'finish') {
    const { piece, method, directions, shifts = [] } = task;
    const facts = JSON.stringify([piece, method, directions, shifts]);
    const text = `
      import { directionChecks, restAsSolution } from 'falling-classes/checks';
      const checks = [...directionChecks(...${facts}), restAsSolution];
      export default { playable: true, checks };`;
    return { 'checks.ts': text };
  }
  const questions = task.questions.map(
    (each) => `{ ...${JSON.stringify(each)}, evaluate: () => ${each.key} }`,
  );
  const text = `
    import { Board, I, J, L, O, S, T, Z } from 'falling-classes';
    import { tracedPredictions } from 'falling-classes/checks';
    const board = new Board();
    ${task.code}
    export default tracedPredictions(${task.lowest}, [${questions}]);`;
  return { 'checks.ts': text };
}
