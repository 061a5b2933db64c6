import { feedbackText } from '../../../../src/classroom/grading/feedback';
import {
  applyMarking,
  markingRemarks,
} from '../../../../src/classroom/grading/marking/applyMarking';
import { Marking } from '../../../../src/classroom/grading/marking/Marking';
import { unitGrade } from '../../../../src/classroom/grading/unitGrade';
import { cell, kite, row } from './support/rows';

const line = (key, levels) => ({ key, name: key, levels, isAboutCode: false });
const project = {
  ...kite,
  id: 'd8-your-own-game',
  isProject: true,
  points: 0,
  why: '',
  rubric: [
    line('game', ['none', 'one', 'some', 'many']),
    line('tests', ['untested', 'tested']),
  ],
};

const student = (name, status) =>
  row(name, [cell(), cell({ exercise: project, marks: 0 }, { status })], {
    source: `${name}.zip`,
  });
const rows = [
  student('Ada', 'passed'),
  student('Bo', 'failed'),
  student('Cy', 'untouched'),
];

function marked(...marks: [string, string, number][]) {
  const marking = new Marking();
  for (const [name, key, share] of marks) {
    const all = applyMarking(rows, [kite, project], marking);
    const { partMarks } = all.find((each) => each.name === name)!.cells[1];
    const { slot } = partMarks.find(({ part }) => part.key === key)!;
    marking.apply(slot.changesFor(share));
  }
  return { marking, rows: applyMarking(rows, [kite, project], marking) };
}

const totals = (rows) => rows.map(({ total }) => total);

test('a project has no mark until every line has, whatever its facts', () => {
  const { rows, marking } = marked(['Ada', 'game', 1]);
  expect(rows.map(({ cells }) => cells[1].marks)).toEqual([
    undefined,
    undefined,
    0,
  ]);
  expect(totals(rows)).toEqual([undefined, undefined, 1]);
  expect(markingRemarks(rows, marking)).toEqual([
    expect.stringContaining('no total for 2 students'),
  ]);
  expect(feedbackText(rows[0])).toMatch(/no total yet[^]*not marked yet/);
});

test('it earns the sum of its levels, and waits for nobody else’s', () => {
  const done = marked(['Bo', 'game', 2 / 3], ['Bo', 'tests', 1]);
  expect(done.rows[1]).toMatchObject({ total: 4, outOf: 5 });
  expect(feedbackText(done.rows[1])).toContain('game: 2 of 3 (some)');
  const unit = { ...done, title: 'Project', weight: 1, hasOwnRoster: false };
  expect(totals(unitGrade([unit]))).toEqual([undefined, 80, 20]);
});
