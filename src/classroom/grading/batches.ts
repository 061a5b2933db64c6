// Sorts downloads by what was set, since one drop may hold a lab and a test.
import { testAssignment } from '../coursework/Assignment';
import type { Assignment } from '../coursework/Assignment';
import { groupBy } from '../coursework/groupBy';
import { readPaper, testKey } from '../coursework/papers/Paper';
import { attemptsIn, submissionsIn } from './download/readDownload';
import type { Download } from './download/readDownload';
import type { Attempt, Submission } from './download/Submission';

/** The work for one assignment. */
export interface Batch {
  kind: Assignment['kind'];
  /** Missing if the hand-ins name none. Then the teacher must say. */
  assignment?: Assignment;
  /** Each holds only this assignment's attempts. */
  downloads: Download[];
}

type WorkSet = Pick<Batch, 'kind' | 'assignment'>;

/** The largest comes first. Every submission is in at least one. */
export function sortByAssignment(downloads: Download[]): Batch[] {
  const named = attemptsIn(downloads).flatMap((each) => each.assignment ?? []);
  const assignments = [...new Map(named.map((a) => [a.id, a])).values()];
  const parts = downloads.flatMap((download) => split(download, assignments));
  return [...groupBy(parts, keyOf).values()]
    .map((same) => joinBatches(same, same[0]))
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .reduce(withUnreadable, []);
}

export function joinBatches(batches: Batch[], set: WorkSet): Batch {
  return { ...set, downloads: batches.flatMap(({ downloads }) => downloads) };
}

/** How many submissions it has. */
export function sizeOf({ downloads }: Batch): number {
  return submissionsIn(downloads).length;
}

/** What cannot be read goes with the largest part of its download. */
function split(download: Download, assignments: Assignment[]): Batch[] {
  const readable = download.submissions.flatMap((submission) => {
    const setFor = (attempt: Attempt): WorkSet =>
      workSetFor(attempt, submission, assignments);
    const groups = groupBy(submission.attempts, (each) => keyOf(setFor(each)));
    return [...groups.values()].map((attempts) => ({
      set: setFor(attempts[0]),
      submission: { ...submission, attempts },
    }));
  });
  const unreadable = download.submissions.filter((s) => !s.attempts.length);
  const [largest = [], ...smaller] = [
    ...groupBy(readable, ({ set }) => keyOf(set)).values(),
  ].sort((a, b) => b.length - a.length);

  return [largest, ...smaller].map((part) => {
    const own = part.map(({ submission }) => submission);
    const kept: Download =
      part === largest
        ? { ...download, submissions: [...own, ...unreadable] }
        : { ...download, submissions: own, unplaced: [] };
    const set = part[0]?.set ?? { kind: 'exercises' };
    return { ...set, downloads: [kept] };
  });
}

/** A download with nothing readable in it is no assignment of its own. */
function withUnreadable(sorted: Batch[], batch: Batch): Batch[] {
  const [largest, ...rest] = sorted;
  if (!largest || (hasAttempts(largest) && hasAttempts(batch))) {
    return [...sorted, batch];
  }
  const readable = hasAttempts(batch) ? batch : largest;
  return [joinBatches([largest, batch], readable), ...rest];
}

function hasAttempts({ downloads }: Batch): boolean {
  return attemptsIn(downloads).length > 0;
}

function workSetFor(
  attempt: Attempt,
  { attempts }: Submission,
  assignments: Assignment[],
): WorkSet {
  const { assignment, tutorial, answers, form } = attempt;
  if (assignment) return { kind: assignment.kind, assignment };
  const paper = readPaper(attempt.paper);
  if (paper) {
    // A paper says which test it is of, even if it gives no title.
    const titled = assignments.filter(
      (each) => each.kind === 'test' && testKey(each.test) === testKey(paper),
    );
    const only = titled.length === 1 ? titled[0] : testAssignment('', paper);
    return { kind: 'test', assignment: only };
  }
  if (tutorial && Object.keys(answers).length === 0) {
    return { kind: 'tutorial' };
  }
  // A workspace that lost its hidden folder goes with the hand-in sent with it.
  const beside = attempts.flatMap((each) =>
    each.assignment?.kind === 'exercises' ? each.assignment : [],
  );
  const isOne = new Set(beside.map(({ id }) => id)).size === 1;
  if (form === 'hand-in' || !isOne) return { kind: 'exercises' };
  return { kind: 'exercises', assignment: beside[0] };
}

function keyOf({ kind, assignment }: WorkSet): string {
  // An old test's word may have been typed with other capitals.
  if (assignment?.kind !== 'test') return assignment?.id ?? kind;
  return `${assignment.title}/${testKey(assignment.test)}`;
}
