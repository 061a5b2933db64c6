// From a drop to the totals, by the desk's own store and grader.
import { exerciseAssignment } from '../../../../src/classroom/coursework/Assignment';
import { unitGrade } from '../../../../src/classroom/grading/unitGrade';
import { assignmentsOf } from '../../../../src/classroom/pages/desk/model/classes';
import { patch } from '../../../../src/classroom/pages/desk/model/DeskData';
import { exercise } from '../../checker/support/course';
import { add, canvasUpload, lab1, lab2, openTab } from './support/desk';
import { graded } from './support/graded';

const solved = (...numbers: number[]) =>
  Object.fromEntries(numbers.map((each) => [each, exercise(each).solution]));

async function totalsOf(store) {
  const [{ id }] = assignmentsOf(store.data, '11b');
  const { rows } = (await graded(store, id))();
  return rows.map(({ name, total, outOf }) => `${name}: ${total} of ${outOf}`);
}

test('totals are out of what was set, whatever is handed in and when', async () => {
  const lab = exerciseAssignment('Lab', [exercise(2), exercise(7)]);
  const store = await openTab();
  await add(store, [
    await canvasUpload('Ada', 1, lab, solved(2)),
    await canvasUpload('Bo', 2, lab, solved(2, 3)),
  ]);
  const early = ['Ada: 1 of 2', 'Bo: 1 of 2'];
  expect(await totalsOf(store)).toEqual(early);

  const commented = Object.entries(exercise(2).starter).map(([path, text]) => [
    path,
    `// Week 2\n${text}`,
  ]);
  await add(store, [
    await canvasUpload('Ada', 1, lab, { 2: Object.fromEntries(commented) }),
    await canvasUpload('Cy', 3, lab, solved(2, 7)),
  ]);
  expect(await totalsOf(store)).toEqual([...early, 'Cy: 2 of 2']);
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
