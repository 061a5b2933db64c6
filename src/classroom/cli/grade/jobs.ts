// Decides which work is graded, and as what. The flags come first, then the
// marking, and then what the hand-ins say.
import { count } from '../../checker/count';
import type { Course } from '../../checker/Course';
import {
  exerciseAssignment,
  tutorialAssignment,
} from '../../coursework/Assignment';
import type { Assignment } from '../../coursework/Assignment';
import { exerciseWithId } from '../../coursework/exercisesSet';
import { InputError } from '../../coursework/InputError';
import { isWordOf } from '../../coursework/papers/Paper';
import { selectExercises } from '../../coursework/selection';
import { joinBatches, sizeOf } from '../../grading/batches';
import type { Batch } from '../../grading/batches';
import { submissionsIn } from '../../grading/download/readDownload';
import type { Marking } from '../../grading/marking/Marking';
import { listText } from '../../grading/text';

export interface WorkChoice {
  assignment?: string;
  exercises?: string;
  steps?: [first: number, last: number];
  test?: string;
}

/** What the teacher has said was set. */
export interface Instructions {
  assignment?: Assignment;
  /** If given, work that names another assignment than these is left out. */
  assignmentIds?: string[];
  title?: string;
  word?: string;
}

/** It needs no download, so that a mistake is reported before any is read. */
export function instructionsIn(
  choice: WorkChoice,
  marking: Marking,
  course: Course,
): Instructions {
  const { assignment: title, exercises, steps, test } = choice;
  if (exercises !== undefined) {
    const chosen = selectExercises(course, exercises).exercises;
    return { title, assignment: exerciseAssignment('', chosen) };
  }
  if (steps) return { title, assignment: tutorialAssignment('', ...steps) };
  const word = test ?? marking.value<string>(['test']);
  if (marking.assignment) {
    const { assignment, alsoFor = [] } = marking;
    const assignmentIds = [assignment.id, ...alsoFor];
    return { title, word, assignment, assignmentIds };
  }
  const ids = marking.exerciseIds()?.filter(Boolean);
  if (word !== undefined || !ids) return { title, word };
  const marked = ids.map((id) => exerciseWithId(course, id));
  return { title, assignment: exerciseAssignment('', marked) };
}

/** Each job gets results of its own. `remarks` name the work that is in none. */
export async function chooseJobs(
  batches: Batch[],
  instructions: Instructions,
): Promise<{ jobs: Batch[]; remarks: string[] }> {
  const { assignment, title, word } = instructions;
  const chosen: Batch[] = [];
  for (const batch of batches) {
    if (await isChosen(batch, instructions)) chosen.push(batch);
  }
  const named = chosen.flatMap((batch) => batch.assignment ?? []);
  const isMissing = title !== undefined && named.length === 0;
  if (chosen.length === 0 || isMissing) {
    const lines = batches.map(batchText);
    const problem = `${whyNothing(batches, instructions)} The work is:`;
    throw new InputError([problem, ...lines].join('\n  '));
  }
  const remarks = batches
    .filter((batch) => !chosen.includes(batch))
    .map((batch) => {
      const needsWord = batch.kind === 'test' && word === undefined;
      const advice = needsWord ? ' Give its word with --test.' : '';
      return `Not graded here: ${batchText(batch)} (${sourcesText(batch)}).${advice}`;
    });
  if (assignment) return { jobs: [joined(chosen, assignment)], remarks };
  if (title === undefined || named.length > 1) return { jobs: chosen, remarks };
  const sameKind = chosen.filter(({ kind }) => kind === named[0].kind);
  return { jobs: [joined(sameKind, named[0])], remarks };
}

export function batchTitle({ assignment, kind }: Batch): string {
  return assignment?.title ?? `${kind} of no named assignment`;
}

export function batchText(batch: Batch): string {
  return `${batchTitle(batch)}, ${count(sizeOf(batch), 'submission')}`;
}

async function isChosen(
  batch: Batch,
  { assignment, assignmentIds, title, word }: Instructions,
): Promise<boolean> {
  const own = batch.assignment;
  if (title !== undefined && own && !isCalled(own, title)) return false;
  if (assignment && assignment.kind !== batch.kind) return false;
  if (own?.kind === 'test') {
    return word !== undefined && isWordOf(word, own.test);
  }
  if (assignmentIds) return !own || assignmentIds.includes(own.id);
  return word === undefined;
}

function isCalled({ id, title }: Assignment, typed: string): boolean {
  const wanted = typed.normalize().trim().toLowerCase();
  return id === wanted || title.toLowerCase() === wanted;
}

function whyNothing(
  batches: Batch[],
  { assignment, title, word }: Instructions,
): string {
  const isKnown = (text: string): boolean =>
    batches.some((each) => each.assignment && isCalled(each.assignment, text));
  if (title !== undefined && !isKnown(title)) {
    return `No hand-in is for "${title}".`;
  }
  if (word !== undefined) return `No paper is of the test "${word}".`;
  if (assignment && assignment.kind !== 'test') {
    return `No hand-in is for ${assignment.title}.`;
  }
  return 'A test is marked only with its word (--test).';
}

function joined(batches: Batch[], assignment: Assignment): Batch {
  return joinBatches(batches, { kind: assignment.kind, assignment });
}

function sourcesText({ downloads }: Batch): string {
  return listText(submissionsIn(downloads).map(({ source }) => source));
}
