import {
  chooseJobs,
  instructionsIn,
} from '../../../../src/classroom/cli/grade/jobs';
import {
  exerciseAssignment,
  tutorialAssignment,
} from '../../../../src/classroom/coursework/Assignment';
import { example } from '../../../../src/classroom/coursework/authoring/example';
import { starterIn } from '../../../../src/classroom/coursework/authoring/readExercise';
import { sortByAssignment } from '../../../../src/classroom/grading/batches';
import { Marking } from '../../../../src/classroom/grading/marking/Marking';
import type { DeskStore } from '../../../../src/classroom/pages/desk/DeskStore';
import { classFileText } from '../../../../src/classroom/pages/desk/model/classFile';
import {
  assignmentsOf,
  assignmentTitle,
  downloadsOf,
  markingFile,
  markingOf,
  recordSetWork,
  workOf,
} from '../../../../src/classroom/pages/desk/model/classes';
import { put } from '../../../../src/classroom/pages/desk/model/DeskData';
import { leaveOut } from '../../../../src/classroom/pages/desk/model/planDrop';
import {
  filledOrRefused,
  rosterFileFor,
  rosterIn,
} from '../../../../src/classroom/pages/desk/model/rosters';
import {
  setExercises,
  whatIsNeeded,
} from '../../../../src/classroom/pages/desk/model/whatWasSet';
import { course, exercise } from '../../checker/support/course';
import {
  add,
  canvasUpload,
  file,
  lab1,
  lab2,
  openTab,
  preview,
} from './support/desk';

const canvasExport = (...lines: string[]) =>
  file(
    'period_3_2026_roster.csv',
    ['Student,ID,Section,Lab (77)', 'Points Possible,,,10', ...lines].join(
      '\n',
    ),
  );
const worksheet = file(
  'Grades.csv',
  `Identifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)"
"Participant 501","Zoë Adams",-,,20.00,Yes,-,-\n`,
);
const words = ({ lines }) =>
  lines.map(({ text, warning }) => `${text} ${warning ?? ''}`.trim());
const titles = () => assignmentsOf(store.data, '11b').map(assignmentTitle);

let store: DeskStore;
let first: string;
beforeEach(async () => {
  store = await openTab();
  await add(store, [
    await canvasUpload('Zoë Adams', 11, lab1),
    canvasExport('"Adams, Zoë",11,A,', '"Ode, Ben",12,A,'),
  ]);
  [first] = Object.keys(store.data.assignments);
});

test('a drop says what it would do, changes nothing, and can be undone', async () => {
  const before = store.data;
  const plan = await preview(store, [
    await canvasUpload('Ben Ode', 12, lab2),
    await canvasUpload('Li Na', 31, lab2),
    await canvasUpload('Sam Roy', 32, lab2),
  ]);
  expect(words(plan)).toEqual([
    '3 hand-ins for Lab 2, in 11B. 2 are not on its roster.',
  ]);
  expect(store.data).toBe(before);
  store.change(plan.edit!, 'Added.');
  expect(titles()).toEqual(['Lab 1', 'Lab 2']);
  store.undo();
  expect(store.data).toEqual(before);
});

test('nothing can be added until a class is chosen', async () => {
  const files = [await canvasUpload('Ben Ode', 12, lab2), worksheet];
  const plan = await preview(store, files, [], '');
  expect(words(plan)).toEqual(['1 hand-in for Lab 2.', 'Grades.csv']);
  expect(plan.edit).toBeUndefined();
});

test('a drop says what is there already', async () => {
  const [ben, al] = [
    await canvasUpload('Ben Ode', 12),
    await canvasUpload('Al', 12),
  ];
  await add(
    store,
    [{ ...ben, path: ben.path.replace('_', '_LATE_') }],
    [first],
  );
  const said = async (...files) => words(await preview(store, files)).join();
  expect(await said(ben)).not.toContain('already');
  await add(store, [ben], [first]);
  expect(await said(ben)).toContain('All of this is in Lab 1 already.');
  expect(await said(ben, al)).toContain('1 upload is in Lab 1 already.');
  expect(
    await said(canvasExport('"Adams, Zoë",11,A,', '"Ode, Ben",12,A,')),
  ).toContain('is the roster of 11B already');
  expect(await said(file('m.json', markingFile(store.data, first)))).toContain(
    'nothing new',
  );
});

test('each hand-in goes to the assignment that it names', async () => {
  const homework = tutorialAssignment('Homework', 10, 19);
  const files = [lab1, lab2, homework].map((each) =>
    canvasUpload('Ben Ode', 12, each),
  );
  await add(store, await Promise.all(files));
  expect(titles().sort()).toEqual(['Homework', 'Lab 1', 'Lab 2']);
  expect(workOf(store.data, first)).toHaveLength(2);
});

test('hand-ins that name none go nowhere until the teacher says', async () => {
  const files = [await canvasUpload('Ben Ode', 12)];
  expect((await preview(store, files)).edit).toBeUndefined();
  expect((await preview(store, files, [leaveOut])).edit).toBeUndefined();
  await add(store, files, ['new']);
  const needs = assignmentsOf(store.data, '11b').map((each) =>
    whatIsNeeded(each, course),
  );
  expect(needs).toEqual([undefined, 'assignment']);
});

test('another assignment’s marking is not merged into the open one', async () => {
  const other = await openTab();
  await add(other, [await canvasUpload('Li Na', 31, lab2)]);
  const [id] = Object.keys(other.data.assignments);
  other.decide(id, [{ about: ['comment', 'Canvas/31'], value: 'Good.' }]);
  const files = [file('marking.json', markingFile(other.data, id))];
  expect(words(await preview(store, files, [first]))[0]).toMatch(
    /made for Lab 2\. It has marks for 1 student whose work is not there/,
  );
  await add(store, files);
  expect([titles(), markingOf(store.data, first).list()]).toEqual([
    ['Lab 1', 'Lab 2'],
    [],
  ]);
});

test('another class’s gradebook says whom it lacks', async () => {
  expect(words(await preview(store, [canvasExport('"Na, Li",31,B,')]))).toEqual(
    [
      'period_3_2026_roster.csv, with 1 name, replaces the roster of 11B. It lacks 2 students of the present roster.',
    ],
  );
});

test('a Moodle worksheet serves one assignment, and lends the class its names', async () => {
  await add(
    store,
    [await canvasUpload('Zoë Adams', 11, lab1), worksheet],
    [],
    '12a',
  );
  await add(store, [await canvasUpload('Zoë Adams', 11, lab2)], [], '12a');
  const people = assignmentsOf(store.data, '12a').map(
    (each) => rosterIn(rosterFileFor(store.data, each)!).people,
  );
  expect(people.flat().map(({ name, id }) => [name, id])).toEqual([
    ['Zoë Adams', '501'],
    ['Zoë Adams', undefined],
  ]);
});

test('a worksheet says whom it lacks, and a blind one lends no names', async () => {
  expect(words(await preview(store, [worksheet], [first]))[0]).toContain(
    'It lacks 1 student',
  );
  const text = await worksheet.file.text();
  const blind = file('Grades.csv', text.replace('Zoë Adams', ''));
  await add(store, [blind], [], '12a');
  expect(store.data.classes['12a'].roster).toBeUndefined();
});

test('a bad file is named with its cause, and the rest goes on', async () => {
  const plan = await preview(store, [
    file('marks.json', '{"kind":"falling-classes-marking","format":9}'),
    file('list.xlsx', 'PK\x03\x04\0'),
    file('11B-class.json', classFileText(store.data, '11b').slice(0, -20)),
    await canvasUpload('Ben Ode', 12, lab1),
  ]);
  expect(plan.problems).toEqual([
    expect.stringMatching(/marks\.json.*newer/),
    expect.stringMatching(/list\.xlsx/),
    expect.stringMatching(/11B-class\.json.*damaged/),
  ]);
  expect(words(plan)).toEqual(['1 hand-in for Lab 1, in 11B.']);
});

test('an assignment keeps the version of an exercise that it set', async () => {
  const id = '17-heavy-t';
  const assignment = exerciseAssignment('Mine', [
    { id, label: '17', starter: starterIn(example) },
  ]);
  const other = { ...example, 'solution/HeavyT.ts': 'export class HeavyT {}' };
  store.change(put('exercises', id, { folder: example, proved: example }));
  store.change(recordSetWork(store.data, assignment, '')!);
  store.change(put('exercises', id, { folder: other, proved: other }));
  await add(store, [await canvasUpload('Ben Ode', 12, assignment)]);
  store.change(put('exercises', id));
  expect(assignmentsOf(store.data, '11b')[1].versions).toEqual({
    [id]: example,
  });
});

test('a saved class opens whole elsewhere, and comes back with both markings', async () => {
  const saved = (from: DeskStore) => [
    file('class.json', classFileText(from.data, '11b')),
  ];
  const home = await openTab();
  await add(home, saved(store));
  expect(home.data).toEqual(store.data);

  home.decide(first, [{ about: ['comment', 'Canvas/11'], value: 'At home.' }]);
  store.decide(first, [{ about: ['latePenalty'], value: 10 }]);
  await add(store, [await canvasUpload('Ben Ode', 12, lab1)]);
  await add(store, saved(home));
  expect(
    markingOf(store.data, first)
      .list()
      .map(({ value }) => value),
  ).toEqual([10, 'At home.']);
  expect(workOf(store.data, first)).toHaveLength(2);
});

test('two copies of a class that were each given a lab have it once', async () => {
  const home = await openTab();
  await add(home, [file('class.json', classFileText(store.data, '11b'))]);
  await add(home, [await canvasUpload('Zoë Adams', 11, lab2)]);
  await add(store, [await canvasUpload('Ben Ode', 12, lab2)]);
  await add(store, [file('class.json', classFileText(home.data, '11b'))]);
  expect(titles()).toEqual(['Lab 1', 'Lab 2']);
  const [, second] = assignmentsOf(store.data, '11b');
  expect(workOf(store.data, second.id)).toHaveLength(2);
});

test('late work finds its assignment after what was set is changed', async () => {
  const ids = [exercise(2).id, exercise(5).id];
  store.change(setExercises(first, 'Longer lab', ids, course));
  const plan = await preview(store, [await canvasUpload('Ben Ode', 12, lab1)]);
  expect(words(plan)).toEqual(['1 hand-in for Longer lab, in 11B.']);

  const marking = Marking.read(markingFile(store.data, first));
  const { jobs } = await chooseJobs(
    sortByAssignment(downloadsOf(store.data, first)),
    instructionsIn({}, marking, course),
  );
  expect(jobs).toMatchObject([{ assignment: { title: 'Longer lab' } }]);
});

test('a lab with a known title and other content is pointed out', async () => {
  const namesake = exerciseAssignment('Lab 1', [exercise(2)]);
  const files = [await canvasUpload('Ben Ode', 12, namesake)];
  expect(words(await preview(store, files))[0]).toContain(
    'another assignment with this title',
  );
});

test('an exercise with the same id and another starter marks nobody unasked', async () => {
  const id = '17-heavy-t';
  const starter = { 'Other.ts': 'export class Other {}' };
  const theirs = exerciseAssignment('Theirs', [{ id, label: '17', starter }]);
  store.change(put('exercises', id, { folder: example, proved: example }));
  await add(store, [await canvasUpload('Ben Ode', 12, theirs)]);
  const [, own] = assignmentsOf(store.data, '11b');
  expect(whatIsNeeded(own, course)).toBe('exercises');
});

test('an export’s only column is filled only once it is chosen', () => {
  const roster = rosterIn(store.data.classes['11b'].roster!);
  expect(filledOrRefused(roster, [], {})).toMatchObject({ need: 'column' });
  expect(filledOrRefused(roster, [], { column: 'Lab (77)' })).toMatchObject({
    column: { outOf: 10 },
  });
});
