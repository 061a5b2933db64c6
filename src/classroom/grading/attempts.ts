// Chooses, exercise by exercise, which of a student's attempts counts.
import { sameFiles } from '../checker/answerFiles';
import type { Course, Files } from '../checker/Course';
import { groupBy } from '../coursework/groupBy';
import { generators, questionsOf } from '../coursework/papers/exercises';
import { paperKey, readPaper } from '../coursework/papers/Paper';
import type { Paper } from '../coursework/papers/Paper';
import { simplified } from '../coursework/papers/version1/text';
import type { Sender } from './download/platformNames';
import type { Attempt, Submission } from './download/Submission';
import { listText, timeText } from './text';
import type { Student } from './Student';

type Sent = Omit<Attempt, 'paper'> & { sender?: Sender; paper?: Paper };

type Counted = Omit<Student, 'key' | 'keys' | 'name' | 'id' | 'doubts'>;

/** A zip keeps times only to the nearest two seconds. */
const zipTick = 2000;

export function workThatCounts(
  all: Submission[],
  course: Course,
  word?: string,
): Counted {
  const notes = [...new Set(all.flatMap((each) => each.notes))];
  const hasRefused = all.some((each) => each.hasRefused);
  const sent = distinct(all.flatMap(sentIn));
  if (sent.length === 0) {
    const { source, sender } = all[all.length - 1];
    if (notes.length === 0) notes.push(`${source} is empty.`);
    else if (!hasRefused) notes.unshift('No answers were found.');
    return { source, sender, isLate: sender?.isLate, notes };
  }

  const lead = comparison(sent);
  sent.sort((a, b) => lead(b, a));
  // The papers of a test have the same ids for different exercises.
  const isWanted = ({ paper }: Sent): boolean =>
    simplified(paper?.seed ?? '') === simplified(word ?? '');
  const { paper } = sent.find(isWanted) ?? sent[0];
  const rivals = sent.filter(
    (each) => paperKey(each.paper) === paperKey(paper),
  );
  const exercises =
    paper && generators[paper.version] ? questionsOf(paper) : course.exercises;
  const answers: Record<string, Files> = {};
  const undecided: string[] = [];
  const taken: [id: string, from: Sent][] = [];
  const ids = new Set(rivals.flatMap((each) => Object.keys(each.answers)));
  for (const id of [...ids].sort()) {
    const starter = exercises.find((e) => e.id === id)?.starter ?? {};
    const having = rivals.filter((each) => each.answers[id]);
    const worked = having.filter((each) => hasWork(each.answers[id], starter));
    const [latest = having[0], ...earlier] = worked;
    const tied = earlier.filter(
      (each) => lead(latest, each) === 0 && disagree(latest, each, id),
    );
    if (tied.length > 0) {
      undecided.push(id);
      notes.push(tieNote(id, [latest, ...tied]));
      continue;
    }
    answers[id] = filesOf([latest, ...earlier], id, starter);
    if (worked.length > 0) taken.push([id, latest]);
  }
  const project = rivals.find((each) => each.tutorial);
  if (project) taken.push(['the tutorial', project]);

  const [first] = sent;
  notes.unshift(...attemptsNote(sent, taken));
  if (hasRefused) notes.push('What could not be read may be a later attempt.');
  const counted = [first, ...taken.map(([, from]) => from)];
  const lateness = counted.flatMap(({ sender }) => sender?.isLate ?? []);
  return {
    source: first.source,
    sender: [...sent, ...all].find((each) => each.sender)?.sender,
    isLate: lateness.length > 0 ? lateness.includes(true) : undefined,
    answers,
    undecided,
    tutorial: project?.tutorial,
    paper,
    notes,
  };
}

function sentIn({ attempts, sender }: Submission): Sent[] {
  return attempts.map((each) => ({
    ...each,
    sender,
    paper: readPaper(each.paper),
  }));
}

/** The same upload may be in several downloads. */
function distinct(sent: Sent[]): Sent[] {
  if (sent.length < 2) return sent;
  const same = groupBy(sent, ({ source, answers, tutorial, paper }) =>
    JSON.stringify([source, answers, tutorial, paper]),
  );
  return [...same.values()].map((copies) =>
    copies.reduce((a, b) => (b.time > a.time && b.form !== 'file' ? b : a)),
  );
}

/** By the best evidence that all of them have. Above 0 if `a` is later. */
function comparison(sent: Sent[]): (a: Sent, b: Sent) => number {
  const orderOf = (each: Sent): number =>
    each.sender?.upload ?? each.version ?? 0;
  const areHandIns = sent.every(({ form }) => form === 'hand-in');
  const haveOrder = sent.every(orderOf);
  return (a, b) => {
    const order = haveOrder ? orderOf(a) - orderOf(b) : 0;
    const time = a.time - b.time;
    if (areHandIns && !(a.version && b.version)) return time || order;
    return order || (Math.abs(time) < zipTick && !areHandIns ? 0 : time);
  };
}

/** An editor may have changed the layout of a file that nobody worked on. */
export function hasWork(files: Files, starter: Files): boolean {
  const bare = (text = ''): string => text.replace(/\s+/g, '');
  return Object.keys(files).some(
    (path) =>
      files[path] !== starter[path] &&
      bare(files[path]) !== bare(starter[path]),
  );
}

function disagree(a: Sent, b: Sent, id: string): boolean {
  const [mine, theirs] = [a.answers[id], b.answers[id]];
  if (a.form !== 'file' && b.form !== 'file') return !sameFiles(mine, theirs);
  return !sameFiles({ ...mine, ...theirs }, { ...theirs, ...mine });
}

/** A loose file is laid over what came before it. */
function filesOf(
  [latest, ...earlier]: Sent[],
  id: string,
  starter: Files,
): Files {
  if (!latest) return starter;
  const files = latest.answers[id];
  if (latest.form !== 'file') return files;
  return { ...filesOf(earlier, id, starter), ...files };
}

function tieNote(id: string, tied: Sent[]): string {
  const sources = listText(tied.map(({ source }) => source));
  return `${id}: There is no telling which of these attempts is the latest: ${sources}. Keep one, and grade again.`;
}

function attemptsNote(sent: Sent[], taken: [string, Sent][]): string[] {
  const parts = sent.map((attempt) => {
    const ids = taken.filter(([, from]) => from === attempt).map(([id]) => id);
    const { source, time } = attempt;
    return `${source} (${timeText(time)}) for ${listText(ids) || 'nothing'}`;
  });
  if (sent.length > 1) {
    return [
      `Of ${sent.length} attempts, each exercise comes from the latest that ` +
        `has work on it: ${parts.slice(0, 10).join('; ')}.`,
    ];
  }
  const [{ form, source, answers }] = sent;
  const [id] = Object.keys(answers);
  return form === 'file' ? [`${source} is taken as the answer to ${id}.`] : [];
}
