import { count } from '../../checker/count';
import { judgingFormat } from '../../checker/Course';
import type { Exercise } from '../../checker/Course';
import { CheckerFault } from '../../checker/worker/WorkerClient';
import { InputError } from '../../coursework/InputError';
import type { HomeworkMark, StepRange } from '../../tutorial/HomeworkMark';
import { markProject, stepsIn } from '../../tutorial/markProject';
import type { TutorialJudge } from '../../tutorial/TutorialJudge';
import type { Row, RowCell } from '../Row';
import type { Student } from '../Student';
import { oneLine } from '../text';

interface HomeworkOptions {
  /** Filled as it goes, so that an unchanged project is not judged again. */
  marks?: Map<string, HomeworkMark>;
  signal?: AbortSignal;
  /** `at` is the student's place in the list. */
  onRow?(row: Row, at: number): void;
}

/** Homework's one column, so that it is marked as any exercise is. */
export function homeworkExercise({ first, last }: StepRange): Exercise {
  const steps = first === last ? `step ${first}` : `steps ${first} to ${last}`;
  const title = `The tutorial, ${steps}`;
  return {
    id: 'tutorial',
    label: 'tutorial',
    title,
    minutes: 0,
    points: 1,
    playable: false,
    readme: `# ${title}\n`,
    starter: {},
    hints: [],
    why: '',
    checks: [],
    judging: { format: judgingFormat, written: {} },
  };
}

/** As markClass, for homework: each mark is the share of the goals met. */
export async function markHomework(
  students: Student[],
  range: StepRange,
  judge: TutorialJudge,
  { marks = new Map(), signal, onRow }: HomeworkOptions = {},
): Promise<Row[]> {
  stepsIn(judge, range);
  const rows: Row[] = [];
  for (const student of students) {
    const row = await homeworkRow(student, range, judge, marks);
    signal?.throwIfAborted();
    onRow?.(row, rows.length);
    rows.push(row);
  }
  return rows;
}

async function homeworkRow(
  student: Student,
  range: StepRange,
  judge: TutorialJudge,
  known: Map<string, HomeworkMark>,
): Promise<Row> {
  const { tutorial, answers } = student;
  const exercise = homeworkExercise(range);
  const outOf = exercise.points;
  const rowWith = (
    cell: Omit<RowCell, 'exercise' | 'outOf'>,
    doubts: string[],
  ): Row => ({
    ...student,
    doubts: [...student.doubts, ...doubts],
    isRead: Boolean(tutorial ?? answers),
    cells: [{ exercise, outOf, ...cell }],
    outOf,
  });
  if (!tutorial) {
    const doubts = answers ? ['This holds no project of the tutorial.'] : [];
    return rowWith({ status: 'missing' }, doubts);
  }
  try {
    const key = JSON.stringify([range.first, range.last, tutorial]);
    const homework =
      known.get(key) ?? (await markProject(judge, tutorial, range));
    known.set(key, homework);
    const { files, earned, unsure } = homework;
    const doubts = doubtsAbout(homework);
    if (unsure > 0)
      return rowWith({ status: 'unchecked', files, homework }, doubts);
    const status = earned === homework.outOf ? 'passed' : 'failed';
    const marks = (outOf * earned) / homework.outOf;
    return rowWith({ status, files, homework, marks }, doubts);
  } catch (error) {
    // One project that cannot be judged must not stop a whole class.
    if (!(error instanceof InputError || error instanceof CheckerFault)) {
      throw error;
    }
    const why = `It must be marked by hand. ${oneLine(error.message, 200)}`;
    return rowWith({ status: 'unchecked', files: tutorial.files }, [why]);
  }
}

function doubtsAbout(mark: HomeworkMark): string[] {
  const { earned, outOf, unsure, unplacedListings, steps } = mark;
  const doubts: string[] = [];
  if (unsure > 0) {
    doubts.push(
      `It must be marked by hand: it meets ${earned} of ${outOf} goals, and ` +
        `${unsure} more cannot be judged. Play it.`,
    );
  }
  const unearned = steps.filter(({ madeBy }) => madeBy !== 'student');
  if (unearned.length > 0) {
    const numbers = unearned.map(({ step }) => step).join(', ');
    doubts.push(
      `The page supplied these steps, so they earn nothing: ${numbers}.`,
    );
  }
  if (unplacedListings > 0) {
    doubts.push(
      `An earlier version of the page made ${count(unplacedListings, 'listing')}. ` +
        'It did not record in which steps, so nothing is taken off.',
    );
  }
  return doubts;
}
