// The desk opens on last week's class, whose marks must not get into this
// week's totals. So before something joins the open class, in doubt it asks.
import { workedOn } from '../../grading/students';
import type { Student } from '../../grading/students';
import type { Marking } from '../../grading/marking/Marking';
import { ClassFolder } from './ClassFolder';
import type { Desk } from './Desk';
import { askWhich } from './views/dialogs';

/** Fewer newcomers than this are only late. */
const smallestClass = 5;

export function isOtherWork(desk: Desk, students: Student[]): boolean {
  const tasksOf = (student: Student): string[] => [
    ...workedOn([student], desk.course).map(({ id }) => id),
    ...(student.paper ? [`test ${student.paper.seed.toLowerCase()}`] : []),
    ...(student.tutorial ? ['tutorial'] : []),
  ];
  const present = desk.schoolClass.students;
  const keys = new Set(present.flatMap((each) => each.keys));
  const tasks = new Set(present.flatMap(tasksOf));
  const brought = students.flatMap(tasksOf);
  if (brought.length > 0 && !brought.some((task) => tasks.has(task)))
    return true;
  const strangers = students.filter(
    (each) =>
      !keys.has(each.key) || tasksOf(each).some((task) => !tasks.has(task)),
  );
  return (
    students.length >= smallestClass && strangers.length * 2 > students.length
  );
}

export function isOtherMarking(desk: Desk, marking: Marking): boolean {
  const word = marking.value<string>(['test']);
  const ids = marking.exerciseIds() ?? [];
  const marked = marking.studentKeys();
  const { students } = desk.schoolClass;
  const keys = students.flatMap((each) => each.keys);
  const isForOthers =
    marked.length > 0 && !marked.some((key) => keys.includes(key));
  const isOtherTask =
    word === undefined
      ? ids.length > 0 && !desk.exercises.some(({ id }) => ids.includes(id))
      : word !== desk.word && !students.some((s) => s.paper?.seed === word);
  return isForOthers || isOtherTask;
}

/** Opens the class that `name` is to join. Answers false on Cancel. */
export async function chooseClass(desk: Desk, name: string): Promise<boolean> {
  const { folder } = desk;
  if (folder.downloads.length === 0) return true;
  const chosen = await askWhich(
    'Is this a new class?',
    `${name} has other students or other exercises than the open class, ${folder.cover.name}. In one class, all the work goes into one total.`,
    [
      ['Add it to the open class', folder],
      ['Start a new class', new ClassFolder()],
    ],
  );
  if (chosen && chosen !== folder) await desk.open(chosen);
  return chosen !== undefined;
}
