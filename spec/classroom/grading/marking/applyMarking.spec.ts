import type { Row } from '../../../../src/classroom/grading/Row';
import {
  applyMarking,
  markingRemarks,
  strayMarks,
} from '../../../../src/classroom/grading/marking/applyMarking';
import { Marking } from '../../../../src/classroom/grading/marking/Marking';
import {
  markTheRest,
  unfinishedParts,
} from '../../../../src/classroom/grading/marking/unfinished';
import { feedbackText } from '../../../../src/classroom/grading/feedback';
import { cell, kite, missing, own, row } from './support/rows';

let marking: Marking;
beforeEach(() => {
  marking = new Marking();
});

const apply = (student: Row) =>
  applyMarking(
    [student],
    student.cells.map(({ exercise }) => exercise),
    marking,
  )[0];
const totalOf = (student: Row) => [apply(student).total, apply(student).outOf];

function give(student: Row, key: string, share: number | null) {
  const { partMarks } = apply(student).cells[0];
  const { slot } = partMarks.find(({ part }) => part.key === key)!;
  marking.apply(slot.changesFor(share));
}

const ada = row('Ada', [cell({ marks: 0.75 }, { why: 'It must.' })]);

test("with no marking, the totals are the checker's", () => {
  const late = row(
    'Bo',
    [cell({ marks: 0.67 }), { ...missing, exercise: own }],
    { isLate: true },
  );
  expect(totalOf(late)).toEqual([0.67, 2]);
  expect(apply(late).doubts).toEqual([]);
});

test('a missing answer can be marked, and 0 is not the same as unmarked', () => {
  const absent = row('Bo', [missing]);
  expect(totalOf(absent)).toEqual([undefined, 1]);
  give(absent, 'code', 0);
  expect(totalOf(absent)).toEqual([0, 1]);
  give(absent, 'code', null);
  expect(totalOf(absent)).toEqual([undefined, 1]);
});

test('an answer that the checker failed on holds up the total until it is marked', () => {
  const bo = row('Bo', [
    { ...missing, status: 'unchecked' },
    cell({ exercise: own }),
  ]);
  expect(apply(bo).total).toBeUndefined();
  give(bo, 'code', 0.5);
  expect(apply(bo).total).toBe(1.5);
});

test('a "why" counts for nobody until it is marked for everybody', () => {
  const unread = row('Bo', [cell({}, { why: 'banana banana' })]);
  const all = () =>
    applyMarking(
      [ada, unread, row('Cy', [cell()]), row('Di', [missing])],
      [kite],
      marking,
    );
  const totals = () => all().map(({ total, outOf }) => `${total} of ${outOf}`);
  expect(markingRemarks(all(), marking)).toEqual([]);
  give(ada, 'why', 0.5);
  expect(totals()).toEqual(['0.75 of 1', '1 of 1', '1 of 1', 'undefined of 1']);
  expect(markingRemarks(all(), marking).join()).toContain(
    'unmarked for 1 student',
  );

  marking.apply(markTheRest(unfinishedParts(all())[0], 0.25));
  expect(totals()).toEqual([
    '1.25 of 2',
    '1.25 of 2',
    '1 of 2',
    'undefined of 2',
  ]);
  expect(all()[0].cells[0].parts).toEqual(['Code: 0.75 of 1', 'Why: 0.5 of 1']);
});

test('a rubric counts only when all its lines are marked', () => {
  const bo = row('Bo', [cell({ exercise: own })]);
  give(bo, 'parent', 1);
  expect(totalOf(bo)).toEqual([1, 1]);
});

test('marks are rounded once, at the end', () => {
  const thirds = row('Bo', [
    cell({ marks: 2 / 3 }),
    cell({ marks: 2 / 3, exercise: own }),
  ]);
  expect(apply(thirds).total).toBe(1.33);
  expect(apply(thirds).share! * 15).toBeCloseTo(10, 10);
});

test('after an override to full marks, feedback does not say "not passed"', () => {
  give(ada, 'code', 1);
  expect(feedbackText(apply(ada))).toContain('passed, 1 of 1');
  expect(feedbackText(apply(ada))).not.toMatch(/not passed|Fix this next/);
});

test('weights scale the marks, and lateness costs its share', () => {
  marking.decide(['weight', kite.id, 'code'], 4);
  marking.decide(['latePenalty'], 10);
  const late = { ...ada, isLate: true };
  expect(totalOf(ada)).toEqual([3, 4]);
  expect(apply(late)).toMatchObject({ total: 2.7, penalty: 0.3 });
  marking.apply(apply(late).lateSlot.changesFor(false));
  expect(apply(late)).toMatchObject({ total: 3, penalty: 0 });
});

test("the rubric's four lines share its weight", () => {
  const bo = row('Bo', [cell({ exercise: own })]);
  marking.decide(['weight', own.id, 'rubric'], 8);
  Object.entries({ parent: 1, leading: 0.5, readable: 0, playable: 1 }).forEach(
    ([key, share]) => give(bo, key, share),
  );
  expect(totalOf(bo)).toEqual([6, 9]);
});

test.each([
  ['nothing', 'class Kite { a = 1 }', 'It must.', []],
  ['the layout', 'class Kite {\r\n\ta = 1\r\n}', 'It  must.', []],
  ['the code', 'class Kite { a = 2 }', 'It must.', ['Code']],
  ['the words', 'class Kite { a = 1 }', 'It must not.', ['Why']],
])(
  'a late upload that changes %s flags only that mark',
  (_, code, why, flagged) => {
    give(ada, 'code', 0.5);
    give(ada, 'why', 1);
    const later = apply(row('Ada', [cell({ code }, { why })]));
    expect(later.cells[0].flags).toEqual(
      flagged.map((name) => expect.stringContaining(name)),
    );
    expect(later.total).toBe(1.5);
  },
);

test('where markers differ, both marks are told and neither is guessed', () => {
  give(ada, 'code', 0.5);
  const mine = marking;
  marking = new Marking();
  give(ada, 'code', 1);
  marking.merge(mine);
  expect(apply(ada).total).toBeUndefined();
  expect(apply(ada).doubts.join()).toContain('0.5 and 1');
});

test('a mark follows its student when they become known by another key', () => {
  give(ada, 'code', 0.5);
  const joined = { ...ada, keys: ['4417', 'Ada'] };
  expect(apply(joined).total).toBe(0.5);
  give(joined, 'code', 1);
  expect(apply(joined).total).toBe(1);
  expect(strayMarks([joined], marking)).toEqual([]);
  expect(strayMarks([row('Bo', [])], marking).join()).toContain('1 student');
});

test('a mark that is given or undone redoes only its own exercise', () => {
  const rows = [row('Ada', [cell(), cell({ exercise: own })])];
  const under = (marking, earlier?) => ({
    marking,
    rows: applyMarking(rows, [kite, own], marking, earlier),
  });
  const before = under(new Marking());
  marking.decide(['mark', 'Ada', own.id, 'code'], 0.5);
  const after = under(marking, before);
  expect(after.rows[0].cells[0]).toBe(before.rows[0].cells[0]);
  expect(after.rows[0].total).toBe(1.5);
  expect(under(before.marking, after).rows[0].total).toBe(2);
});
