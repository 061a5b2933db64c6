// For hand-ins that name no assignment: what they hold, and the teacher's word.
import type { Course, Files } from '../../../checker/Course';
import {
  exerciseAssignment,
  testAssignment,
} from '../../../coursework/Assignment';
import type { Assignment } from '../../../coursework/Assignment';
import { starterIn } from '../../../coursework/authoring/readExercise';
import { labelOfId } from '../../../coursework/exerciseId';
import { oldTestOf } from '../../../coursework/papers/Paper';
import { hasOwnCode } from '../../../coursework/starterCode';
import { attemptsIn } from '../../../grading/download/readDownload';
import type { Marking } from '../../../grading/marking/Marking';
import { downloadsOf, setAssignment } from './classes';
import { inTurn, patch } from './DeskData';
import type { ClassAssignment, DeskData, DeskEdit } from './DeskData';

/** By an exercise's id, how many hand-ins have work on it. */
export function exercisesWorkedOn(
  data: DeskData,
  assignmentId: string,
  course: Course,
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { answers } of attemptsIn(downloadsOf(data, assignmentId))) {
    for (const [id, files] of Object.entries(answers)) {
      const starter = starterOf(data, id, course);
      if (!starter || !hasOwnCode(files, { id, starter })) continue;
      counts.set(id, (counts.get(id) ?? 0) + 1);
    }
  }
  return counts;
}

export function setExercises(
  assignmentId: string,
  title: string,
  ids: string[],
  course: Course,
): DeskEdit {
  return (data) => {
    const exercises = ids.map((id) => ({
      id,
      label: labelOfId(id),
      starter: starterOf(data, id, course) ?? {},
    }));
    const assignment = exerciseAssignment(title, exercises);
    return setAssignment(assignmentId, assignment)(data);
  };
}

/** A marking may say what was set, and a test's word. Known ones are kept. */
export function adoptFromMarking(
  id: string,
  title: string,
  marking: Marking,
  course: Course,
): DeskEdit {
  const word = marking.value<string>(['test']);
  const ids = marking.exerciseIds()?.filter(Boolean) ?? [];
  const oldTest = word ? testAssignment(title, oldTestOf(word)) : undefined;
  const assignment = marking.assignment ?? oldTest;
  return (data) => {
    const known = data.assignments[id]?.assignment;
    const edits: DeskEdit[] = [];
    if (!known && assignment) edits.push(setAssignment(id, assignment));
    else if (!known && ids.length > 0)
      edits.push(setExercises(id, title, ids, course));
    if (word && (known ?? assignment)?.id === assignment?.id) {
      edits.push(patch('assignments', id, { word }));
    }
    return inTurn(edits)(data);
  };
}

function starterOf(
  data: DeskData,
  id: string,
  course: Course,
): Files | undefined {
  const own = data.exercises[id]?.proved;
  return own
    ? starterIn(own)
    : course.exercises.find((each) => each.id === id)?.starter;
}

/** What the teacher must give before an assignment can be marked. */
export function whatIsNeeded(
  own: ClassAssignment,
  course: Course,
): 'assignment' | 'word' | 'exercises' | undefined {
  if (!own.assignment) return 'assignment';
  if (own.assignment.kind === 'test' && !own.word) return 'word';
  if (lackingExercises(own, course).length > 0) return 'exercises';
}

export function lackingExercises(
  { assignment, versions }: ClassAssignment,
  course: Course,
): string[] {
  return idsSetBy(assignment).filter(
    (id) => !versions[id] && !course.exercises.some((each) => each.id === id),
  );
}

export function idsSetBy(assignment?: Assignment): string[] {
  if (assignment?.kind !== 'exercises') return [];
  return assignment.exercises.map(({ id }) => id);
}
