// Chooses, exercise by exercise, which of a student's attempts counts.
import { sameFiles } from '../checker/answerFiles';
import type { Course, Exercise, Files } from '../checker/Course';
import type { Assignment } from '../coursework/Assignment';
import { generators, questionsOf } from '../coursework/papers/exercises';
import { paperKey, testKey } from '../coursework/papers/Paper';
import { hasOwnCode } from '../coursework/starterCode';
import type { Submission } from './download/Submission';
import { comparisonOf, distinctAttempts } from './SentAttempt';
import type { SentAttempt } from './SentAttempt';
import type { Student } from './Student';
import { listText, timeText } from './text';

type CountedWork = Pick<
  Student,
  | 'source'
  | 'sender'
  | 'isLate'
  | 'answers'
  | 'undecided'
  | 'tutorial'
  | 'paper'
  | 'notes'
>;

/** An exercise's id, and the attempt that its answer is taken from. */
type Taken = [id: string, from: SentAttempt];

export function workThatCounts(
  submissions: Submission[],
  course: Course,
  assignment?: Assignment,
): CountedWork {
  const notes = [...new Set(submissions.flatMap((each) => each.notes))];
  const hasRefused = submissions.some((each) => each.hasRefused);
  const all = distinctAttempts(submissions);
  if (all.length === 0) {
    const onTime = submissions.filter(({ sender }) => !sender?.isLate);
    const { source, sender } = onTime.at(-1) ?? submissions[0];
    if (notes.length === 0) notes.push(`${source} is empty.`);
    else if (!hasRefused) notes.unshift('No answers were found.');
    return { source, sender, isLate: sender?.isLate, notes };
  }

  const compare = comparisonOf(all);
  all.sort((a, b) => compare(b, a));
  const attempts = ofOnePaper(all, assignment);
  const [{ paper, source }] = attempts;
  const exercises =
    paper && generators[paper.version] ? questionsOf(paper) : course.exercises;
  const answers: Record<string, Files> = {};
  const undecided: string[] = [];
  const taken: Taken[] = [];
  const ids = new Set(attempts.flatMap((each) => Object.keys(each.answers)));
  for (const id of [...ids].sort()) {
    const exercise = exercises.find((each) => each.id === id);
    const having = attempts.filter((each) => each.answers[id]);
    const best = mostWorked(having, id, exercise);
    const [latest = having[0], ...earlier] = best;
    const tied = earlier.filter(
      (each) => compare(latest, each) === 0 && disagree(latest, each, id),
    );
    if (tied.length > 0) {
      undecided.push(id);
      notes.push(tieNote(id, [latest, ...tied]));
      continue;
    }
    answers[id] = filesOf([latest, ...earlier], id, exercise?.starter ?? {});
    if (best.length > 0 && isSet(id, assignment)) taken.push([id, latest]);
  }
  const project = attempts.find((each) => each.tutorial);
  if (project) taken.push(['the tutorial', project]);

  notes.unshift(...attemptsNote(all, taken));
  if (hasRefused) notes.push('What could not be read may be a later attempt.');
  const counted = taken.length > 0 ? taken.map(([, from]) => from) : attempts;
  const lateness = counted.flatMap(({ isLate }) => isLate ?? []);
  return {
    source,
    sender: [...all, ...submissions].find((each) => each.sender)?.sender,
    isLate: lateness.length > 0 ? lateness.includes(true) : undefined,
    answers,
    undecided,
    tutorial: project?.tutorial,
    paper,
    notes,
  };
}

/** With no assignment, anything may have been set. */
export function isSet(id: string, assignment?: Assignment): boolean {
  if (assignment?.kind !== 'exercises') return true;
  return assignment.exercises.some((each) => each.id === id);
}

/** The papers of a test have the same ids for different exercises. */
function ofOnePaper(
  all: SentAttempt[],
  assignment?: Assignment,
): SentAttempt[] {
  const wanted = assignment?.kind === 'test' && testKey(assignment.test);
  const { paper } =
    all.find(({ paper }) => (paper ? testKey(paper) === wanted : !wanted)) ??
    all[0];
  return all.filter((each) => paperKey(each.paper) === paperKey(paper));
}

/** Those with code of their own, or else those with so much as a comment. */
function mostWorked(
  attempts: SentAttempt[],
  id: string,
  exercise?: Exercise,
): SentAttempt[] {
  if (!exercise) return attempts;
  const coded = attempts.filter(({ answers, assignment }) => {
    const set = assignment?.kind === 'exercises' ? assignment.exercises : [];
    const began = set.find((each) => each.id === id)?.fingerprint;
    return hasOwnCode(answers[id], exercise, began);
  });
  if (coded.length > 0) return coded;
  return attempts.filter(({ answers }) => isEdited(answers[id], exercise));
}

/** An editor may have changed the layout of a file that nobody worked on. */
function isEdited(files: Files, { starter }: Exercise): boolean {
  const bare = (text = ''): string => text.replace(/\s+/g, '');
  return Object.keys(files).some(
    (path) => bare(files[path]) !== bare(starter[path]),
  );
}

function disagree(a: SentAttempt, b: SentAttempt, id: string): boolean {
  const [first, second] = [a.answers[id], b.answers[id]];
  if (a.form !== 'file' && b.form !== 'file') return !sameFiles(first, second);
  return !sameFiles({ ...first, ...second }, { ...second, ...first });
}

/** A loose file is laid over what came before it. */
function filesOf(
  [latest, ...earlier]: SentAttempt[],
  id: string,
  starter: Files,
): Files {
  if (!latest) return starter;
  const files = latest.answers[id];
  if (latest.form !== 'file') return files;
  return { ...filesOf(earlier, id, starter), ...files };
}

function tieNote(id: string, tied: SentAttempt[]): string {
  const sources = listText(tied.map(({ source }) => source));
  return `${id}: There is no telling which of these attempts is the latest: ${sources}. Keep one, and grade again.`;
}

function attemptsNote(all: SentAttempt[], taken: Taken[]): string[] {
  const parts = all.map((attempt) => {
    const ids = taken.filter(([, from]) => from === attempt).map(([id]) => id);
    const { source, time } = attempt;
    return `${source} (${timeText(time)}) for ${listText(ids) || 'nothing'}`;
  });
  if (all.length > 1) {
    return [
      `Of ${all.length} attempts, each exercise comes from the latest that ` +
        `has work on it: ${parts.slice(0, 10).join('; ')}.`,
    ];
  }
  const [{ form, source, answers }] = all;
  const [id] = Object.keys(answers);
  return form === 'file' ? [`${source} is taken as the answer to ${id}.`] : [];
}
