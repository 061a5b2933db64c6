// Runs the checker over a class, in worker threads.
import { availableParallelism, totalmem } from 'node:os';
import type { Course, Exercise } from '../../checker/Course';
import { isDesignId } from '../../coursework/exerciseId';
import { exercisesSet } from '../../coursework/exercisesSet';
import type { Batch } from '../../grading/batches';
import { attemptsIn } from '../../grading/download/readDownload';
import { markClass } from '../../grading/mark';
import type { Row } from '../../grading/Row';
import type { Student } from '../../grading/Student';
import {
  homeworkExercise,
  markHomework,
} from '../../grading/tutorial/markHomework';
import { wholeTutorial } from '../../tutorial/HomeworkMark';
import type { StepRange } from '../../tutorial/HomeworkMark';
import { Sandbox } from '../sandbox/Sandbox';
import { openTutorial } from '../tutorial/openTutorial';
import { progress } from './ProgressLine';

/** The columns of the results. */
export function exercisesFor(job: Batch, course: Course): Exercise[] {
  const { assignment, kind } = job;
  if (kind === 'tutorial') return [homeworkExercise(stepsFor(job))];
  if (assignment) return exercisesSet(assignment, course);
  // Nobody said what was set. Work from a course with no design half is not
  // marked out of one.
  const hasDesign = attemptsIn(job.downloads).some(({ answers }) =>
    Object.keys(answers).some(isDesignId),
  );
  return course.exercises.filter(({ id }) => hasDesign || !isDesignId(id));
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

export async function checkHomework(
  students: Student[],
  job: Batch,
  kit: string,
): Promise<Row[]> {
  const judge = openTutorial(kit);
  progress.show(0, students.length);
  try {
    return await markHomework(students, stepsFor(job), judge, {
      onRow: (_, at) => progress.show(at + 1, students.length),
    });
  } finally {
    judge.close();
    progress.status('');
  }
}

function stepsFor({ assignment }: Batch): StepRange {
  return assignment?.kind === 'tutorial' ? assignment : wholeTutorial;
}
