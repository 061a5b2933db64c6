// Runs the checker over a class, in worker threads.
import { availableParallelism, totalmem } from 'node:os';
import type { Course, Exercise, Files } from '../../checker/Course';
import { exercisesSet } from '../../coursework/exercisesSet';
import type { Batch } from '../../grading/batches';
import { markClass } from '../../grading/mark';
import type { Row } from '../../grading/Row';
import type { Student } from '../../grading/Student';
import { tutorialResults } from '../../grading/tutorial/results';
import { Sandbox } from '../sandbox/Sandbox';
import { openTutorial } from '../tutorial/openTutorial';
import { progress } from './ProgressLine';

/** The columns of the results. If nobody said what was set, all the course's. */
export function exercisesFor(
  { assignment, kind }: Batch,
  course: Course,
): Exercise[] {
  if (assignment) return exercisesSet(assignment, course);
  return kind === 'tutorial' ? [] : course.exercises;
}

export async function checkWork(
  students: Student[],
  exercises: Exercise[],
  { kit, published }: { kit: string; published: Course },
  workers = usualWorkers(),
): Promise<Row[]> {
  const sandboxes = Array.from(
    { length: workers },
    () => new Sandbox(kit, published),
  );
  let done = 0;
  progress.show(done, students.length);
  try {
    return await markClass(students, exercises, sandboxes, {
      onRow: () => progress.show(++done, students.length),
    });
  } finally {
    sandboxes.forEach((sandbox) => sandbox.close());
    progress.status('');
  }
}

/** One for each core, but a laptop must have memory left for its owner. */
function usualWorkers(): number {
  const fit = Math.floor(totalmem() / 1.5e9);
  return Math.max(1, Math.min(availableParallelism(), fit, 8));
}

export async function tutorialFiles(
  students: Student[],
  kit: string,
  decimalComma?: boolean,
): Promise<Files> {
  if (!students.some(({ tutorial }) => tutorial)) return {};
  const judge = openTutorial(kit);
  progress.status("Judging the tutorial's projects");
  try {
    return await tutorialResults(students, judge, decimalComma);
  } finally {
    judge.close();
    progress.status('');
  }
}
