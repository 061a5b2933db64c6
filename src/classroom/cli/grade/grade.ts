import { readFileSync, statSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { count } from '../../checker/count';
import type { Course, Exercise, Files } from '../../checker/Course';
import { decodeText } from '../../coursework/decodeText';
import { gradesCsv } from '../../grading/csv';
import { reasonFor } from '../../grading/download/DownloadScan';
import { feedbackText } from '../../grading/feedback';
import { feedbackName, feedbackZip, folded } from '../../grading/feedbackZip';
import { markClass } from '../../grading/mark';
import { columnIn, fillGradebook } from '../../grading/roster/fillGradebook';
import type { GradebookChoice } from '../../grading/roster/fillGradebook';
import { readRoster } from '../../grading/roster/readRoster';
import type { Row } from '../../grading/Row';
import { classOf, workedOn } from '../../grading/students';
import type { Student } from '../../grading/students';
import { previewText, summaryText } from '../../grading/summary';
import { InputError } from '../../coursework/InputError';
import { applyMarking, strayMarks } from '../../grading/marking/applyMarking';
import { Marking } from '../../grading/marking/Marking';
import { testCourse } from '../../coursework/papers/exercises';
import { reportPage } from '../../grading/report/reportPage';
import { selectExercises } from '../../coursework/selection';
import { tutorialResults } from '../../grading/tutorial/results';
import { withAdded } from '../authoring/added';
import { readCourse } from '../sandbox/kit';
import { Sandbox } from '../sandbox/Sandbox';
import { openTutorial } from '../tutorial/openTutorial';
import { ProgressLine } from './ProgressLine';
import { feedbackFolder, ResultsFolder } from './ResultsFolder';
import { downloadsAt } from './sources';

export interface GradeOptions extends GradebookChoice {
  out: string;
  exercises?: string;
  add?: string[];
  test?: string;
  roster?: string;
  gradebook?: string;
  marking?: string;
  decimalComma?: boolean;
  jobs?: number;
  force?: boolean;
}

const progress = new ProgressLine(process.stderr);

export async function grade(
  kit: string,
  paths: string[],
  options: GradeOptions,
): Promise<void> {
  if ((options.column ?? options.outOf) && !options.gradebook) {
    throw new InputError('--column and --out-of need --gradebook.');
  }
  const marking = markingIn(options.marking);
  const word = options.test ?? marking.value<string>(['test']);
  const published = readCourse(kit);
  const course =
    word === undefined
      ? await withAdded(kit, published, options.add)
      : testCourse(published);
  const exercises = toGrade(course, options.exercises, marking);
  const list = options.gradebook ?? options.roster;
  const roster =
    list === undefined ? undefined : readRoster(bytesOf(list), list);
  const gradebook = options.gradebook === undefined ? undefined : roster;
  const results = new ResultsFolder(options.out || '.', !!options.force);
  const names = ['report.html', 'grades.csv', 'feedback.zip'];
  results.check(gradebook ? [...names, 'gradebook.csv'] : names);

  let zips = 0;
  const downloads = await downloadsAt(paths, results.path, {
    course,
    onRead: () => progress.status(`Read ${count(++zips, 'zip')}`),
  }).finally(() => progress.status(''));
  const decisions = marking.owners();
  const { students, ...notes } = classOf(downloads, course, {
    roster,
    decisions,
    word,
  });
  // Better to hear of a choice now than after the wait.
  if (gradebook) columnIn(gradebook, students, options);
  const checked = await check(students, exercises, kit, published, options);
  const rows = applyMarking(checked, exercises, marking);

  const feedback = await feedbackZip(rows);
  notes.remarks.push(...strayMarks(rows, marking), ...feedback.notes);
  const filled = gradebook && fillGradebook(gradebook, rows, options);
  const title = downloads.map(({ name }) => name).join(', ');
  const files = {
    'report.html': reportPage(title, rows, exercises, notes),
    'grades.csv': gradesCsv(rows, exercises, options.decimalComma),
    'feedback.zip': feedback.zip,
    ...(filled && { 'gradebook.csv': filled.csv }),
    ...(await tutorialFiles(students, kit, options)),
  };
  await results.publish({ ...files, ...feedbackFiles(rows, results) });

  if (filled) console.log(`${previewText(filled)}\n`);
  if (filled) warnOfIdle(students, { ...course, exercises });
  console.log(summaryText(rows, exercises, notes));
  for (const name of [...Object.keys(files), feedbackFolder]) {
    console.log(`  ${join(results.path, name)}`);
  }
  const cells = rows.flatMap((row) => row.cells);
  const isFault = cells.some(
    (c) => c.files && c.status === 'unchecked' && c.marks === undefined,
  );
  if (isFault) process.exitCode = 1;
}

/** Exercises that were never set would pull down every mark. */
function warnOfIdle(students: Student[], graded: Course): void {
  const worked = workedOn(students, graded);
  const idle = graded.exercises.filter((e) => e.points && !worked.includes(e));
  if (idle.length === 0 || students.some(({ paper }) => paper)) return;
  const numbers = idle.map(({ label }) => label).join(', ');
  console.log(
    `Nobody worked on these exercises, yet they count: ${numbers}. If they ` +
      'were not set, grade again with --exercises before you import.\n',
  );
}

function bytesOf(path: string): Uint8Array {
  try {
    if (statSync(path).size < 100_000_000) return readFileSync(path);
    throw new InputError('It is far too big.');
  } catch (error) {
    throw new InputError(`Cannot read ${path}. ${reasonFor(error)}`);
  }
}

function markingIn(path?: string): Marking {
  if (path === undefined) return new Marking();
  const text = decodeText(bytesOf(path));
  try {
    return Marking.read(text);
  } catch (error) {
    throw new InputError(`Cannot read ${path}. ${reasonFor(error)}`);
  }
}

/** Unless told otherwise, what the desk graded, or else everything. */
function toGrade(
  course: Course,
  list: string | undefined,
  marking: Marking,
): Exercise[] {
  const ids = marking.exerciseIds();
  if (list !== undefined || !ids)
    return selectExercises(course, list).exercises;
  const missing = ids.find(
    (id) => id && !course.exercises.some((e) => e.id === id),
  );
  if (missing) {
    throw new InputError(
      `The marking has the exercise ${missing}. Give its folder with --add.`,
    );
  }
  return course.exercises.filter(({ id }) => ids.includes(id));
}

async function check(
  students: Student[],
  exercises: Exercise[],
  kit: string,
  published: Course,
  { jobs = usualJobs() }: GradeOptions,
): Promise<Row[]> {
  const sandboxes = Array.from(
    { length: jobs },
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
function usualJobs(): number {
  const fit = Math.floor(totalmem() / 1.5e9);
  return Math.max(1, Math.min(availableParallelism(), fit, 8));
}

async function tutorialFiles(
  students: Student[],
  kit: string,
  { decimalComma }: GradeOptions,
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

function feedbackFiles(
  rows: Row[],
  results: ResultsFolder,
): Record<string, string> {
  const taken = new Set(results.foreignFeedback().map(folded));
  return Object.fromEntries(
    rows.map((row) => [
      `${feedbackFolder}/${feedbackName(row, taken)}`,
      feedbackText(row),
    ]),
  );
}
