// From a drop to the totals, by the desk's own store and grader.
import { exerciseAssignment } from '../../../../src/classroom/coursework/Assignment';
import { Marking } from '../../../../src/classroom/grading/marking/Marking';
import { classHeadline } from '../../../../src/classroom/grading/summary';
import { unitGrade } from '../../../../src/classroom/grading/unitGrade';
import {
  assignmentsOf,
  markingFile,
} from '../../../../src/classroom/pages/desk/model/classes';
import { patch } from '../../../../src/classroom/pages/desk/model/DeskData';
import { exercise } from '../../checker/support/course';
import { add, canvasUpload, file, lab1, lab2, openTab } from './support/desk';
import { graded } from './support/graded';

const solved = (...numbers: number[]) =>
  Object.fromEntries(numbers.map((each) => [each, exercise(each).solution]));

async function totalsOf(store) {
  const [{ id }] = assignmentsOf(store.data, '11b');
  const { rows } = (await graded(store, id))();
  return rows.map(({ name, total, outOf }) => `${name}: ${total} of ${outOf}`);
}

test('"Whose is it?" is asked once in a class, and adds no student', async () => {
  const store = await openTab();
  await add(store, [
    file('names.csv', 'Sam Lee\nSam Roy'),
    await canvasUpload('Sam', 1, lab1, solved(5)),
    await canvasUpload('Sam', 1, lab2, solved(2)),
  ]);
  const [first, second] = assignmentsOf(store.data, '11b');
  const { rows, exercises, schoolClass } = (await graded(store, first.id))();
  expect(classHeadline(rows, exercises)).toBe(
    '0 of 2 students graded on 1 exercise. 1 hand-in in doubt.',
  );
  const [{ key, choices }] = schoolClass.questions;
  const say = (id, at) =>
    store.decide(id, [{ about: ['owner', key], value: choices[at].value }]);
  const owner = async (id) =>
    (await graded(store, id))().rows.find(({ source }) => source)!.name;
  say(first.id, 1);
  expect(await owner(second.id)).toBe('Sam Roy');
  expect(Marking.read(markingFile(store.data, second.id)).owners()).toEqual({
    [key]: choices[1].value,
  });
  say(second.id, 0);
  expect([await owner(first.id), await owner(second.id)]).toEqual([
    'Sam Roy',
    'Sam Lee',
  ]);
});

test('two labs in one drop both count in the unit grade', async () => {
  const store = await openTab();
  await add(store, [
    await canvasUpload('Ada', 1, lab1, solved(5)),
    await canvasUpload('Ada', 1, lab2, { 2: exercise(2).starter }),
  ]);
  const columns = [];
  for (const { id, assignment } of assignmentsOf(store.data, '11b')) {
    const { title } = assignment!;
    const weight = title === 'Lab 1' ? 3 : 1;
    const results = (await graded(store, id))();
    columns.push({ ...results, title, weight, hasOwnRoster: false });
  }
  expect(unitGrade(columns).map(({ total }) => total)).toEqual([75]);
});

test.each([
  ['does not compile', 'return 2 +;'],
  ['is no better than its starter', 'return 1;'],
])('an own exercise whose solution %s stops no other', async (_, body) => {
  const code = (text) => `export class Box { size(): number { ${text} } }`;
  const starter = { 'Box.ts': code('return 1;') };
  const own = { id: '17-box', label: '17', starter };
  const lab = exerciseAssignment('Lab', [exercise(2), own]);
  const store = await openTab();
  await add(store, [await canvasUpload('Ada', 1, lab, solved(2))]);
  const [{ id }] = assignmentsOf(store.data, '11b');
  const folder = {
    'README.md': '# Box\n\nFix `Box.size`.',
    'starter/Box.ts': starter['Box.ts'],
    'solution/Box.ts': code(body),
  };
  store.change(patch('assignments', id, { versions: { [own.id]: folder } }));
  expect(await totalsOf(store)).toEqual(['Ada: 1 of 1']);
  expect((await graded(store, id))().schoolClass.remarks).toEqual([
    expect.stringMatching(/17-box[^]*left out of every total/),
  ]);
});
