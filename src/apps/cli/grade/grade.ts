import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { count } from '../../../checker/count';
import { selectExercises } from '../../../course/selection';
import type { Course, Exercise } from '../../../checker/curriculum';
import { InputError } from '../../../course/InputError';
import { readCourse } from '../sandbox/kit';
import { Sandbox } from '../sandbox/Sandbox';
import { UserError } from '../UserError';
import { gradesCsv } from '../../../course/grading/csv';
import {
  feedbackName,
  feedbackText,
  folded,
} from '../../../course/grading/feedback';
import { mark } from '../../../course/grading/mark';
import { ProgressLine } from './ProgressLine';
import { Report } from '../../../course/report/Report';
import {
  feedbackFolder,
  gradesFile,
  reportFile,
  ResultsFolder,
} from './ResultsFolder';
import { readRoster, withRoster } from '../../../course/grading/roster';
import type { Row } from '../../../course/grading/Row';
import { readDownload } from '../../../course/grading/submissions';
import type { Download } from '../../../course/grading/submissions';
import { summaryText } from '../../../course/grading/summary';

export interface GradeOptions {
  out: string;
  exercises?: string;
  roster?: string;
  decimalComma?: boolean;
  jobs?: number;
  force?: boolean;
}

export async function grade(
  kit: string,
  path: string,
  options: GradeOptions,
): Promise<void> {
  const progress = new ProgressLine(process.stderr);
  try {
    const course = readCourse(kit);
    const { exercises } = selectExercises(course, options.exercises);
    const results = new ResultsFolder(options.out || '.', !!options.force);
    const download = await read(path, course, exercises, options, progress);
    // With no handler, Ctrl+C would leave the drafts behind.
    process.once('SIGINT', () => process.exit(130));
    process.once('exit', () => results.discardDrafts());

    const { submissions } = download;
    const taken = new Set(results.foreignFeedback().map(folded));
    const feedbackFiles = submissions.map(
      (each) => `${feedbackFolder}/${feedbackName(each, taken)}`,
    );
    const report = new Report(exercises, results.scratch('panels'));
    const rows: Row[] = [];
    let done = 0;
    progress.show(done, submissions.length);
    const jobs = Math.min(options.jobs ?? usualJobs(), submissions.length);
    const sandboxes = Array.from(
      { length: jobs },
      () => new Sandbox(kit, course),
    );
    await shareOut(submissions, sandboxes, async (submission, at, sandbox) => {
      const { row, marked } = await mark(submission, exercises, sandbox);
      rows[at] = row;
      const feedback = feedbackText(row, marked, exercises);
      writeFileSync(results.draft(feedbackFiles[at]), feedback);
      report.add(at, row, marked);
      submission.answers?.clear();
      progress.show(++done, submissions.length);
    });

    const csv = gradesCsv(rows, exercises, options.decimalComma);
    writeFileSync(results.draft(gradesFile), csv);
    const title = basename(resolve(path));
    await report.write(results.draft(reportFile), title, rows, download);
    results.publish();
    progress.status('');
    console.log(summaryText(rows, exercises, download));
    for (const file of [reportFile, gradesFile, feedbackFolder]) {
      console.log(`  ${join(results.path, file)}`);
    }
    const cells = rows.flatMap((row) => row.cells);
    if (cells.some((cell) => cell.status === 'unchecked')) process.exitCode = 1;
  } catch (error) {
    progress.status('');
    if (error instanceof InputError) throw new UserError(error.message);
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new UserError(`Cannot write results in ${options.out}. ${message}`);
  }
}

async function read(
  path: string,
  course: Course,
  exercises: Exercise[],
  { out, roster }: GradeOptions,
  progress: ProgressLine,
): Promise<Download> {
  if (
    [path, out].every(existsSync) &&
    realpathSync(path) === realpathSync(out)
  ) {
    throw new UserError('--out must not be the download itself.');
  }
  const names = roster === undefined ? undefined : readRoster(roster);
  let zips = 0;
  const onRead = (): void => progress.status(`Read ${count(++zips, 'zip')}`);
  progress.status('Reading the download');
  const download = await readDownload(path, { course, exercises, out, onRead });
  if (download.submissions.length === 0) {
    const advice =
      `${path} has no submission. A submission is a folder or zip that ` +
      'holds exercises/NN-name/.';
    throw new UserError([advice, ...download.unplaced].join('\n'));
  }
  if (names) download.submissions = withRoster(download.submissions, names);
  const { compare } = new Intl.Collator('en', { numeric: true });
  download.submissions.sort(
    (a, b) =>
      compare(a.name, b.name) || compare(a.id + a.source, b.id + b.source),
  );
  return download;
}

/** One for each core, but a laptop must have memory left for its owner. */
function usualJobs(): number {
  const fit = Math.floor(totalmem() / 1.5e9);
  return Math.max(1, Math.min(availableParallelism(), fit, 8));
}

/** Each sandbox takes the next item as soon as it is free. */
async function shareOut<Item>(
  items: Item[],
  sandboxes: Sandbox[],
  task: (item: Item, at: number, sandbox: Sandbox) => Promise<void>,
): Promise<void> {
  let next = 0;
  const work = async (sandbox: Sandbox): Promise<void> => {
    await sandbox.warmUp();
    while (next < items.length) {
      const at = next++;
      await task(items[at], at, sandbox);
    }
  };
  try {
    await Promise.all(sandboxes.map(work));
  } finally {
    next = items.length;
    sandboxes.forEach((sandbox) => sandbox.close());
  }
}
