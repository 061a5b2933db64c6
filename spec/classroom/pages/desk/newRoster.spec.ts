// What the teacher decided stays with the student when the roster is replaced.
import { missingSlot } from '../../../../src/classroom/grading/marking/applyMarking';
import { Marking } from '../../../../src/classroom/grading/marking/Marking';
import {
  assignmentsOf,
  markingFile,
} from '../../../../src/classroom/pages/desk/model/classes';
import { patch } from '../../../../src/classroom/pages/desk/model/DeskData';
import { markingAt } from '../../../../src/classroom/cli/grade/givenFiles';
import { followRoster } from '../../../../src/classroom/grading/marking/followRoster';
import { readRoster } from '../../../../src/classroom/grading/roster/readRoster';
import { file as onDisk } from '../../grading/support/downloads';
import { add, canvasUpload, file, lab1, openTab } from './support/desk';
import { graded } from './support/graded';

const names = 'Benjamin Ode\nCy Diaz\nZoe Fox';
const exported = (...people) =>
  ['Student,ID,SIS User ID,Section', ...people.map((it) => `${it},,A`)].join(
    '\n',
  );
const canvas = exported('"Diaz, Cy",12', '"Fox, Zoë",14', '"Ode, Benjamin",13');
const decided = [
  [1, undefined],
  [undefined, 'excused'],
  [0, 'zero'],
];

async function decidedClass() {
  const store = await openTab();
  await add(store, [
    file('names.csv', names),
    await canvasUpload('Benny', 99, lab1),
  ]);
  const [{ id }] = assignmentsOf(store.data, '11b');
  const { rows, marking, schoolClass } = (await graded(store, id))();
  const [ode, diaz, fox] = rows.filter(({ person }) => person);
  store.decide(id, [
    { about: ['owner', schoolClass.questions[0].key], value: ode.person! },
    ...missingSlot(marking, diaz).changesFor('excused'),
    ...missingSlot(marking, fox).changesFor('zero'),
  ]);
  async function outcome() {
    const { rows, marking } = (await graded(store, id))();
    return ['Ode', 'Diaz', 'Fox']
      .map((surname) => rows.find(({ name }) => name.includes(surname))!)
      .map((row) => [row.total, missingSlot(marking, row).value]);
  }
  return { store, id, outcome };
}

test('through an export, an undo, and a list again', async () => {
  const { store, outcome } = await decidedClass();
  expect(await outcome()).toEqual(decided);
  await add(store, [file('canvas.csv', canvas)]);
  expect(await outcome()).toEqual(decided);
  store.undo();
  expect(await outcome()).toEqual(decided);
  await add(store, [file('canvas.csv', canvas)]);
  await add(store, [file('names.txt', 'Diaz, Cy\nFox, Zoë\nOde, Benjamin')]);
  expect(await outcome()).toEqual(decided);
});

test('when the names were removed first', async () => {
  const { store, outcome } = await decidedClass();
  store.change(patch('classes', '11b', { roster: undefined }));
  await add(store, [file('canvas.csv', canvas)]);
  expect(await outcome()).toEqual(decided);
});

test('in a marking that was saved before the export came', async () => {
  const { store, id, outcome } = await decidedClass();
  const saved = markingFile(store.data, id);
  await add(store, [file('canvas.csv', canvas)]);
  store.change((data) => ({ ...data, markings: {} }));
  await add(store, [file('marking.json', saved)]);
  expect(await outcome()).toEqual(decided);

  const path = await onDisk(saved, 'marking.json');
  const marking = markingAt(path, readRoster(canvas, 'canvas.csv'));
  expect(marking.value(['missing', 'roster/Canvas/12'])).toBe('excused');
});

test.each([
  ['one of two namesakes', 'Sam Lee', exported('Sam Lee,1', 'Sam Lee,2')],
  ['the namesake who is left', 'Sam Lee\nSam Lee', exported('Sam Lee,1')],
  ['another id', exported('Sam Lee,1'), exported('Sam Lee,2')],
  ['a name that is run together', 'Li Na', exported('Lina,1')],
  ['a classmate who was there', 'Ha Vu\nHà Vu', 'Hà Vu'],
])('but is not given to %s', (_, first, second) => {
  const [before, after] = [first, second].map(
    (text) => readRoster(text, 'list').people,
  );
  const excused = [new Marking().decide(['missing', before[0].key], 'excused')];
  expect(followRoster(excused, after, before)).toEqual(excused);
});
