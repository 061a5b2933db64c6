// Totals are out of what was set, and real work is never replaced.
import {
  exerciseAssignment,
  testAssignment,
  tutorialAssignment,
} from '../../../src/classroom/coursework/Assignment';
import { exercisesSet } from '../../../src/classroom/coursework/exercisesSet';
import { testOf } from '../../../src/classroom/coursework/papers/Paper';
import { workspaceSettingsText } from '../../../src/classroom/coursework/workspaceSettings';
import {
  sizeOf,
  sortByAssignment,
} from '../../../src/classroom/grading/batches';
import { markClass } from '../../../src/classroom/grading/mark';
import { applyMarking } from '../../../src/classroom/grading/marking/applyMarking';
import { Marking } from '../../../src/classroom/grading/marking/Marking';
import { fillGradebook } from '../../../src/classroom/grading/roster/fillGradebook';
import { readRoster } from '../../../src/classroom/grading/roster/readRoster';
import { classOf } from '../../../src/classroom/grading/students';
import { course, exercise } from '../checker/support/course';
import {
  download,
  folder,
  handIn,
  hour,
  kite,
  kitePath,
  monday,
  read,
  workspace,
  zip,
} from './support/downloads';

const lab = (title, ...numbers) =>
  exerciseAssignment(title, numbers.map(exercise));
const solved = (...numbers) =>
  Object.fromEntries(
    numbers.map(exercise).map(({ id, solution }) => [id, solution]),
  );
const upload = (n) => `s${n}_${100 + n}_${900 + n}_w.zip`;
const batchesOf = async (...all) =>
  sortByAssignment(await Promise.all(all.map(download)));
const summary = (batches) =>
  batches.map((each) => [each.assignment?.title ?? each.kind, sizeOf(each)]);

const gradebook = (outOf, size) =>
  readRoster(
    [
      `Student,ID,Section,Lab (7)\nPoints Possible,,,${outOf}`,
      ...Array.from({ length: size }, (_, n) => `s${n},${100 + n},A,`),
    ].join('\n'),
    'book.csv',
  );

/** From a batch to the gradebook, with a checker that gives one verdict. */
async function marksOf(
  { downloads, assignment },
  roster,
  verdict = {},
  from = course,
) {
  const check = async () => ({
    status: 'passed',
    checks: [],
    typeErrors: [],
    ...verdict,
  });
  const { students } = classOf(downloads, from, { roster, assignment });
  const exercises = exercisesSet(assignment, from);
  const checked = await markClass(students, exercises, [
    { course, check } as never,
  ]);
  const rows = applyMarking(checked, exercises, new Marking());
  return {
    rows,
    marks: fillGradebook(roster, rows).changes.map((c) => c.after),
  };
}

test("last week's exercises in some hand-ins change nobody's total", async () => {
  const assignment = lab('Lab 2', 2, 6);
  const uploads = Array.from({ length: 10 }, (_, n) => [
    upload(n),
    handIn(`s${n}`, n < 3 ? solved(2, 3, 6, 7) : solved(2, 6), monday, {
      assignment,
    }),
  ]);
  const [batch] = await batchesOf(Object.fromEntries(uploads));
  const { rows, marks } = await marksOf(batch, gradebook(10, 10));
  expect(marks).toEqual(Array(10).fill('10'));
  expect(rows[0].notes).toEqual([
    expect.stringMatching(/^03-.*, 07-.* not set/),
  ]);
  expect(rows[3].notes).toEqual([]);
});

test('an exercise that nobody reached counts before and after late work', async () => {
  const assignment = lab('Lab 1', 2, 3, 5, 6, 7);
  const early = {
    [upload(0)]: handIn('s0', solved(2, 3, 5, 6), monday, { assignment }),
  };
  const late = { [upload(1)]: handIn('s1', solved(7), monday, { assignment }) };
  const [[before], [after]] = [
    await batchesOf(early),
    await batchesOf(early, late),
  ];
  expect((await marksOf(before, gradebook(5, 2))).marks).toEqual(['4']);
  expect((await marksOf(after, gradebook(5, 2))).marks).toEqual(['4', '1']);
});

test('two checks of three, out of 15, is 10', async () => {
  const checks = ['a', 'b', 'c'].map((name) => ({ name, earns: true }));
  const own = { ...course, exercises: [{ ...kite, checks }] };
  const [batch] = await batchesOf({
    [upload(0)]: handIn('s0', 'mine', monday, { assignment: lab('', 5) }),
  });
  const results = ['passed', 'passed', 'failed'].map((status) => ({ status }));
  const verdict = { status: 'failed', checks: results };
  expect((await marksOf(batch, gradebook(15, 1), verdict, own)).marks).toEqual([
    '10',
  ]);
});

describe('a download is sorted', () => {
  test("into a student's lab, test and tutorial", async () => {
    const test = await testOf('maple');
    const mine = (answers, more) =>
      handIn('Ada', answers, monday, { authorId: 'a', ...more });
    const batches = await batchesOf({
      'Ada/lab.zip': mine('lab', { assignment: lab('Lab 1', 5) }),
      'Ada/lab 2.zip': mine('other', { assignment: lab('Lab 2', 5) }),
      'Ada/test.zip': mine(
        { '02-test-move': { 'A.ts': 'a' } },
        {
          assignment: testAssignment('Quiz', test),
          paper: { ...test, name: 'Ada' },
        },
      ),
      'Ada/steps.zip': mine(
        {},
        {
          assignment: tutorialAssignment('', 1, 5),
          tutorial: { about: {}, files: { 'a.ts': '' } },
        },
      ),
    });
    const [first, second, quiz, steps] = batches.map(
      ({ downloads, assignment }) =>
        classOf(downloads, course, { assignment }).students,
    );
    expect(summary(batches)).toEqual([
      ['Lab 1', 1],
      ['Lab 2', 1],
      ['Quiz', 1],
      ['Tutorial steps 1 to 5', 1],
    ]);
    expect([first, second, quiz, steps]).toMatchObject([
      [{ answers: { [kite.id]: { 'Kite.ts': 'lab' } } }],
      [{ answers: { [kite.id]: { 'Kite.ts': 'other' } } }],
      [{ answers: { '02-test-move': { 'A.ts': 'a' } } }],
      [{ tutorial: { files: { 'a.ts': '' } } }],
    ]);
  });

  test('by kind, where hand-ins name no assignment', async () => {
    const paper = (word) => ({ paper: { version: 1, word, name: 'Al' } });
    const batches = await batchesOf({
      '1.zip': handIn('Al', 'a', monday, paper('Maple')),
      '2.zip': handIn('Bo', 'a', monday, paper('maple')),
      '3.zip': handIn('Cy', 'a', monday, paper('oak')),
      '4.zip': handIn('Di'),
      '5.zip': handIn('Ed', {}, monday, { tutorial: { about: {}, files: {} } }),
    });
    expect(summary(batches)).toEqual([
      ['Test', 2],
      ['Test', 1],
      ['exercises', 1],
      ['tutorial', 1],
    ]);
  });

  test('with what is damaged in the largest part', async () => {
    const of = (title) =>
      handIn('Al', 'a', monday, { assignment: lab(title, 5) });
    const batches = await batchesOf(
      {
        '1.zip': of('A'),
        '2.zip': of('B'),
        '3.zip': of('B'),
        '4.zip': 'damaged',
      },
      { '5.zip': '', '6.zip': '', '7.zip': '', '8.zip': '' },
    );
    expect(summary(batches)).toEqual([
      ['B', 7],
      ['A', 1],
    ]);
  });

  test.each([folder, zip])("by a workspace's own settings", async (pack) => {
    const settings = {
      exercises: [kite.id],
      solutions: true,
      assignment: lab('Lab 1', 5),
    };
    const contents = {
      [`ada/${kitePath}`]: 'a',
      'ada/.falling-classes/workspace.json': workspaceSettingsText(settings),
      [`bo/${kitePath}`]: 'b',
      'bo/.falling-classes/workspace.json': '{',
    };
    expect(summary(await batchesOf(pack(contents)))).toEqual([
      ['Lab 1', 1],
      ['exercises', 1],
    ]);
  });
});

describe('real work is not replaced by a later starter', () => {
  const changes = {
    'with a comment': (text) => `// It's week 2.\n${text}`,
    'with a block comment': (text) => `${text}\n/* later */`,
    'with a why': (text) => text.replace('ANSWER:', 'ANSWER: It is\nso.'),
    'with other comments': (text) =>
      text.replace(/\/\/ (?!WHY|ANSWER).*/g, '// Old.'),
    formatted: (text) =>
      text.replace(/^ +/gm, '\t').replace(/^(import .*)'(.*)';/gm, '$1"$2"'),
    emptied: () => '',
  };
  const counted = async (answers, more = {}) => {
    const numbers = course.exercises.map(({ label }) => +label).filter(Boolean);
    const { students } = await read({
      'ada_1_10_w.zip': handIn('Ada', solved(...numbers)),
      'ada_LATE_1_11_w.zip': handIn('Ada', answers, monday + hour, more),
    });
    expect(students).toMatchObject([
      { answers: solved(...numbers), isLate: false },
    ]);
  };

  test.each(Object.entries(changes))('%s', (_, change) => {
    const numbered = course.exercises.filter(({ label }) => +label);
    const starters = numbered.map(({ id, starter }) => [
      id,
      Object.fromEntries(
        Object.entries(starter).map(([at, text]) => [at, change(text)]),
      ),
    ]);
    return counted(Object.fromEntries(starters));
  });

  test('of the version that its assignment set', () => {
    const starter = { 'Kite.ts': 'class Older {}' };
    const assignment = exerciseAssignment('', [{ ...kite, starter }]);
    return counted({ [kite.id]: starter }, { assignment });
  });

  const firstRelease = `type Supplier = 'T' | 'Tetrimino' | 'Square' | 'Object' | 'nobody' | '?';
export const predictions = {
  'piece.checkAndMoveToLeft()': '?',
  'piece.fall()': '?',
  'piece.draw(painter)': '?',
  'piece.toString()': '?',
  'piece.fixedSquareOnLeft()': '?',
  'piece.s1.draw(painter)': '?',
  'piece instanceof Tetrimino': '?',
  'objects made': '?',
} satisfies Record<string, Supplier | boolean | number>;`;

  test('of the first release', () =>
    counted({ '01-who-supplies-it': { 'predictions.ts': firstRelease } }));
});

test.each([
  ['ada_LATE_1_100_w.zip', 'ada_1_100_w.zip'],
  ['ada_1_100_w.zip', 'ada_LATE_1_100_w.zip'],
])('%s and then %s is one attempt, on time', async (first, second) => {
  for (const work of [handIn('Ada'), workspace('Ada')]) {
    const apart = [{ [first]: work }, { [second]: work }];
    const together = { [`a/${first}`]: work, [`b/${second}`]: work };
    for (const given of [apart, together]) {
      expect((await read(given)).students).toMatchObject([
        { isLate: false, said: '' },
      ]);
    }
  }
});
