import { join } from 'node:path';
import { count } from '../../checker/count';
import type { Course, Exercise } from '../../checker/Course';
import { soundExercises } from '../../coursework/authoring/leftOut';
import type { LeftOut } from '../../coursework/authoring/leftOut';
import { MissingExercise } from '../../coursework/exercisesSet';
import { InputError } from '../../coursework/InputError';
import { nameForFile } from '../../coursework/names';
import { labelsText } from '../../coursework/selection';
import { sortByAssignment } from '../../grading/batches';
import type { Batch } from '../../grading/batches';
import { gradesCsv } from '../../grading/csv';
import { feedbackText } from '../../grading/feedback';
import { feedbackName, feedbackZip, folded } from '../../grading/feedbackZip';
import type { NameQuestion } from '../../grading/identity/matchStudents';
import {
  applyMarking,
  markingRemarks,
} from '../../grading/marking/applyMarking';
import type { Marking } from '../../grading/marking/Marking';
import {
  isStatusQuestion,
  submittedStatuses,
} from '../../grading/moodleStatus';
import { reportPage } from '../../grading/report/reportPage';
import {
  ChoiceNeeded,
  chooseColumn,
  refuseUnchosenOverwrite,
} from '../../grading/roster/chooseColumn';
import type { GradebookChoice } from '../../grading/roster/chooseColumn';
import { fillGradebook } from '../../grading/roster/fillGradebook';
import type { Roster } from '../../grading/roster/Roster';
import type { Row } from '../../grading/Row';
import { classOf, openQuestions } from '../../grading/students';
import { previewText, summaryText } from '../../grading/summary';
import { listText } from '../../grading/text';
import { withAllAdded } from '../authoring/added';
import { readCourse, readReportStyle } from '../sandbox/kit';
import { checkHomework, checkWork, exercisesFor } from './checkWork';
import { markingAt, rosterAt } from './givenFiles';
import { batchText, batchTitle, chooseJobs, instructionsIn } from './jobs';
import type { WorkChoice } from './jobs';
import { progress } from './ProgressLine';
import { feedbackFolder, ResultsFolder, resultsIn } from './ResultsFolder';
import { downloadsAt } from './sources';

export interface GradeOptions extends GradebookChoice, WorkChoice {
  out: string;
  add?: string[];
  roster?: string;
  gradebook?: string;
  marking?: string;
  submitted?: string[];
  decimalComma?: boolean;
  jobs?: number;
  force?: boolean;
}

/** What all the assignments of one run have in common. */
interface GradingRun {
  kit: string;
  published: Course;
  /** With the teacher's own exercises. */
  course: Course;
  leftOut: LeftOut[];
  options: GradeOptions;
  marking: Marking;
  roster?: Roster;
}

const resultNames = ['report.html', 'grades.csv', 'feedback.zip'];
const flagFor = { column: '--column', outOf: '--out-of' };

export async function grade(
  kit: string,
  paths: string[],
  options: GradeOptions,
): Promise<void> {
  try {
    await gradeAll(await startRun(kit, options), paths);
  } catch (error) {
    if (error instanceof ChoiceNeeded) {
      throw new InputError(
        `${error.message}\nSay with ${flagFor[error.need]}.`,
      );
    }
    if (error instanceof MissingExercise) {
      throw new InputError(`${error.message} Give its folder with --add.`);
    }
    throw error;
  }
}

async function startRun(
  kit: string,
  options: GradeOptions,
): Promise<GradingRun> {
  if ((options.column ?? options.outOf) && !options.gradebook) {
    throw new InputError('--column and --out-of need --gradebook.');
  }
  const roster = rosterAt(options.gradebook ?? options.roster);
  const marking = markingAt(options.marking, roster);
  const published = readCourse(kit);
  const { course, leftOut } = await withAllAdded(kit, published, options.add);
  return { kit, published, course, leftOut, options, marking, roster };
}

async function gradeAll(run: GradingRun, paths: string[]): Promise<void> {
  const { options, marking, course } = run;
  const instructions = instructionsIn(options, marking, course);
  const results = new ResultsFolder(options.out || '.', !!options.force);
  results.check(resultNames);

  let zips = 0;
  const downloads = await downloadsAt(paths, results.path, {
    course,
    onRead: () => progress.status(`Read ${count(++zips, 'zip')}`),
  }).finally(() => progress.status(''));
  const batches = sortByAssignment(downloads);
  const { jobs, remarks } = await chooseJobs(batches, instructions);
  refuseUnclear(jobs, options);
  if (jobs.length === 1) return gradeJob(run, jobs[0], results, remarks);

  // Whatever is in the way is reported before anything is written.
  const folders = folderNames(jobs).map(
    (name) => new ResultsFolder(join(results.path, name), !!options.force),
  );
  folders.forEach((folder) => folder.check(resultNames));
  jobs.forEach((job) => soundExercises(exercisesFor(job, course), run.leftOut));
  for (const [at, job] of jobs.entries()) {
    console.log(`${at > 0 ? '\n' : ''}== ${batchText(job)} ==\n`);
    await gradeJob(run, job, folders[at], remarks);
  }
  if (resultsIn(results.path).length > 0) await results.publish({});
}

/** A gradebook's column and a marking are each for one known assignment. */
function refuseUnclear(jobs: Batch[], options: GradeOptions): void {
  if (jobs.length > 1 && (options.gradebook ?? options.marking) !== undefined) {
    const problem =
      'The work is for several assignments. Choose one with --assignment, ' +
      'or say what was set with --exercises or --steps:';
    throw new InputError([problem, ...jobs.map(batchText)].join('\n  '));
  }
  const [{ assignment, kind }] = jobs;
  if (options.gradebook === undefined || assignment) return;
  const flag = kind === 'tutorial' ? '--steps' : '--exercises';
  throw new InputError(
    'The hand-ins do not say what was set, so no gradebook can be filled. ' +
      `Say with ${flag}, or give a marking.`,
  );
}

function folderNames(jobs: Batch[]): string[] {
  const names = jobs.map((job) => nameForFile(batchTitle(job)));
  return names.map((name, at) => {
    const isUnique =
      names.filter((n) => folded(n) === folded(name)).length === 1;
    const id = jobs[at].assignment?.id.slice(0, 6) ?? jobs[at].kind;
    return name && isUnique ? name : `${name || 'assignment'}-${id}`;
  });
}

async function gradeJob(
  run: GradingRun,
  job: Batch,
  results: ResultsFolder,
  otherRemarks: string[],
): Promise<void> {
  const { kit, course, options, marking, roster } = run;
  const { assignment, downloads } = job;
  const { exercises, remarks: leftOut } = soundExercises(
    exercisesFor(job, course),
    run.leftOut,
  );
  const decisions = {
    ...marking.owners(),
    ...submittedStatuses(options.submitted ?? []),
  };
  const found = classOf(downloads, course, { roster, decisions, assignment });
  const { students } = found;
  const gradebook = options.gradebook === undefined ? undefined : roster;
  // A choice is asked for now, and not after the wait.
  if (gradebook) chooseColumn(gradebook, students, options);
  if (gradebook && options.column === undefined) {
    refuseUnchosenOverwrite(gradebook, assignment?.title);
  }
  const checked =
    job.kind === 'tutorial'
      ? await checkHomework(students, job, kit)
      : await checkWork(students, exercises, run, options.jobs);
  const rows = applyMarking(checked, exercises, marking);

  const feedback = await feedbackZip(rows);
  const remarks = [
    ...leftOut,
    ...otherRemarks,
    ...remarksOnFlags(job, exercises, found.unknownExercises),
    ...found.remarks,
    ...statusRemarks(openQuestions(found)),
    ...markingRemarks(rows, marking),
    ...feedback.notes,
  ];
  const notes = { unplaced: found.unplaced, remarks };
  const filled = gradebook && fillGradebook(gradebook, rows, options);
  const title =
    assignment?.title ?? downloads.map(({ name }) => name).join(', ');
  const style = readReportStyle(kit);
  const files = {
    'report.html': reportPage(title, rows, exercises, notes, style),
    'grades.csv': gradesCsv(rows, exercises, options.decimalComma),
    'feedback.zip': feedback.zip,
    ...(filled && { [filled.fileName]: filled.content }),
  };
  await results.publish({ ...files, ...feedbackFiles(rows, results) });

  if (filled) console.log(`${previewText(filled)}\n`);
  console.log(summaryText(rows, exercises, notes));
  for (const name of [...Object.keys(files), feedbackFolder]) {
    console.log(`  ${join(results.path, name)}`);
  }
  if (leftOut.length > 0 || rows.some(hasCheckerFault)) process.exitCode = 1;
}

function remarksOnFlags(
  { assignment, kind }: Batch,
  exercises: Exercise[],
  unknown: string[],
): string[] {
  const remarks: string[] = [];
  if (!assignment) {
    const [whole, flag] =
      kind === 'tutorial'
        ? ['the whole tutorial', '--steps']
        : [`exercises ${labelsText(exercises)}`, '--exercises'];
    remarks.push(
      'These hand-ins do not say what was set, so the totals are out of ' +
        `${whole}. Say with ${flag}.`,
    );
  }
  if (unknown.length > 0) {
    remarks.push(
      `There is work on ${listText(unknown)}, which the course does not ` +
        'have. If that is an exercise of your own, give it with --add.',
    );
  }
  return remarks;
}

function statusRemarks(questions: NameQuestion[]): string[] {
  return questions
    .filter(isStatusQuestion)
    .map(
      ({ text }) => `${text} If it means submitted, give it with --submitted.`,
    );
}

function hasCheckerFault({ cells }: Row): boolean {
  return cells.some(
    ({ files, status, marks }) =>
      files && status === 'unchecked' && marks === undefined,
  );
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
