import { applyMarking } from '../../../src/classroom/grading/marking/applyMarking';
import { Marking } from '../../../src/classroom/grading/marking/Marking';
import { fillGradebook } from '../../../src/classroom/grading/roster/fillGradebook';
import { readRoster } from '../../../src/classroom/grading/roster/readRoster';
import type { Row } from '../../../src/classroom/grading/Row';
import { unitCsv, unitGrade } from '../../../src/classroom/grading/unitGrade';
import { cell, kite, missing, row } from './marking/support/rows';

const roster = readRoster(
  'Student,ID,Section,Unit (77)\nPoints Possible,,,15\n"Adams, Zoë",11,A,\n"Ode, Ben",12,A,\n',
  'export.csv',
);
const [zoe, ben] = roster.people;

const sent = (name: string, marks: number, rest = {}) =>
  row(name, [cell({ marks })], { source: 'a.zip', ...rest });
const by = ({ name, key }, marks?: number) =>
  marks === undefined
    ? row(name, [missing], { person: key })
    : sent(name, marks, { person: key });

function assignment(
  weight: number,
  rows: Row[],
  marking = new Marking(),
  hasOwnRoster = false,
) {
  return {
    title: `Lab ${weight}`,
    weight,
    marking,
    hasOwnRoster,
    rows: applyMarking(rows, [kite], marking),
  };
}

const totals = (rows) => rows.map(({ name, total }) => [name, total]);

test('assignments count by their weights, and are rounded once', () => {
  const labs = [
    assignment(1, [by(zoe, 2 / 3), by(ben, 1)]),
    assignment(3, [by(zoe, 2 / 3), by(ben, 0)]),
  ];
  const rows = unitGrade(labs, roster);
  expect(rows.map(({ total }) => total)).toEqual([66.67, 25]);
  expect(fillGradebook(roster, rows).changes.map(({ after }) => after)).toEqual(
    ['10', '3.75'],
  );
});

test.each([
  [null, undefined, ''],
  ['zero', 25, '0'],
  ['excused', 100, 'excused'],
] as const)(
  'missing work that is called %s gives %s',
  (decision, total, text) => {
    const marking = new Marking();
    const labs = () => [
      assignment(1, [by(zoe, 1), by(ben, 1)]),
      assignment(3, [by(zoe, 1), by(ben)], marking),
    ];
    marking.apply(
      unitGrade(labs(), roster)[1].results[1].missingSlot.changesFor(decision),
    );
    const rows = unitGrade(labs(), roster);
    expect(rows.map((each) => each.total)).toEqual([100, total]);
    expect(unitCsv(rows, labs())).toContain(
      `12,100,${text},${total ?? ''}\r\n`,
    );
  },
);

test('work that arrives replaces the 0 that stood for it', () => {
  const marking = new Marking();
  marking.decide(['missing', ben.name], 'zero');
  const rows = unitGrade(
    [assignment(1, [by(zoe, 1), by(ben, 0.5)], marking)],
    roster,
  );
  expect(rows[1].total).toBe(50);
});

test('an assignment with no weight, or no work yet, holds up nobody', () => {
  const labs = [
    assignment(1, [by(zoe, 1), by(ben, 0.5)]),
    assignment(0, [by(zoe, 0), by(ben)]),
    assignment(1, [by(zoe), by(ben)]),
  ];
  expect(unitGrade(labs, roster).map(({ total }) => total)).toEqual([100, 50]);
});

test('with no roster an id joins a student’s work, and a typed name does not', () => {
  const identities = ['author/7'];
  const labs = [
    assignment(1, [sent('Sam', 1), sent('Al', 1, { identities })]),
    assignment(1, [sent('Sam', 0), sent('Alan', 0, { identities })]),
  ];
  expect(totals(unitGrade(labs))).toEqual([
    ['Sam', undefined],
    ['Al', 50],
    ['Sam', undefined],
  ]);
});

test('Moodle’s rows join by a name that fits one person, whatever their numbers', () => {
  const names = readRoster('Li Na\nLina\nSam Roy\nSam Roy', 'names');
  const worksheet = (weight: number, ...marks: [string, number][]) =>
    assignment(
      weight,
      marks.map(([name, mark], at) =>
        sent(name, mark, { person: `roster/Moodle/${at}` }),
      ),
      undefined,
      true,
    );
  const labs = [
    worksheet(1, ['Li Na', 1], ['Lina', 0], ['Sam Roy', 1]),
    worksheet(3, ['Lina', 1], ['Li Na', 0]),
  ];
  expect(totals(unitGrade(labs, names))).toEqual([
    ['Li Na', 25],
    ['Lina', 75],
    ...Array(3).fill(['Sam Roy', undefined]),
  ]);
});
