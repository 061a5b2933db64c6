import type { Course, Exercise, Files } from '../../checker/Course';
import { readCourse } from '../sandbox/kit';
import { withSandbox } from '../sandbox/Sandbox';
import { InputError } from '../../coursework/InputError';
import { passedText } from '../../coursework/passedText';
import { jsonText } from '../../coursework/stored';
import { Bookmark } from './Bookmark';
import { gradescopeRefusal, gradescopeText } from './formats/gradescope';
import { resultJson } from './formats/json';
import { junitText } from './formats/junit';
import type { Result } from './formats/Result';
import { exercisesNamed } from './names';
import { findSubmission, folderSubmission } from './submission';
import type { AnswerSource } from './submission';
import { print } from '../terminal/print';
import { detailsText, statusText } from './words';
import { findRoot, Workspace } from './Workspace';

export const formats = {
  text: summaryText,
  json: (results: Result[]): string =>
    jsonText({
      exercises: results.map(resultJson),
    }),
  junit: junitText,
  gradescope: gradescopeText,
};

type Format = keyof typeof formats;

export async function check(
  kit: string,
  names: string[],
  format: Format,
  dir?: string,
): Promise<void> {
  const root = findRoot(kit, dir);
  const course = dir ? readCourse(kit) : new Workspace(root, kit).course;
  const named = exercisesNamed(course, names);
  let submission: AnswerSource;
  let exercises: Exercise[];
  try {
    submission = dir
      ? await findSubmission(root, course)
      : folderSubmission(root);
    exercises = names.length > 0 ? named : exercisesIn(course, submission);
  } catch (error) {
    // Without a results file, the student would not be told what to fix.
    if (format === 'gradescope' && error instanceof InputError) {
      process.stdout.write(gradescopeRefusal(error.message));
    }
    throw error;
  }

  const results: Result[] = [];
  await withSandbox({ kit, course }, async (sandbox) => {
    for (const exercise of exercises) {
      const files = submission.read(exercise);
      const verdict = await sandbox.check(exercise.id, files);
      results.push({ exercise, verdict });
      // With --dir, the folder is somebody else's.
      if (!dir) new Bookmark(root).notePredictions(exercise, files);
      if (format === 'text')
        showVerdict({ exercise, verdict }, files, exercises.length);
    }
  });
  process.stdout.write(formats[format](results));
  process.exitCode = results.every(hasPassed) ? 0 : 1;
}

function exercisesIn(course: Course, submission: AnswerSource): Exercise[] {
  const ids = submission.ids();
  const exercises = course.exercises.filter(({ id }) => ids.includes(id));
  for (const id of new Set(ids)) {
    if (exercises.some((exercise) => exercise.id === id)) continue;
    console.error(
      `${id} was not checked, as this course does not have it. A workspace ` +
        'made with init --add can check it.',
    );
  }
  if (exercises.length > 0) return exercises;
  throw new InputError('None of the exercises of this course is there.');
}

/** Among many, only a failure is explained, and only its first cause. */
function showVerdict(
  { exercise, verdict }: Result,
  files: Files,
  among: number,
): void {
  print(`${statusText(exercise, verdict.status)}  ${verdict.id}`);
  if (among === 1) print(`\n${detailsText(verdict, files)}`);
  else if (verdict.status === 'failed') {
    print(`\n${detailsText(verdict, files, 1).replace(/^(?=.)/gm, '  ')}\n`);
  }
}

function summaryText(results: Result[]): string {
  const exercises = results.map(({ exercise }) => exercise);
  const passing = results.filter(hasPassed).map(({ exercise }) => exercise);
  return `\n${passedText(exercises, passing)}\n`;
}

function hasPassed({ verdict }: Result): boolean {
  return verdict.status === 'passed';
}
