import { applyMarking } from '../../../../src/classroom/grading/marking/applyMarking';
import { Marking } from '../../../../src/classroom/grading/marking/Marking';
import {
  shareComment,
  shareRubric,
} from '../../../../src/classroom/grading/marking/sharing';
import { cell, own, row } from './support/rows';

let marking: Marking;
beforeEach(() => {
  marking = new Marking();
});

const rows = ['It must.', 'It must.', ''].map((why, at) =>
  row(`S${at}`, [cell({ exercise: own }, { why })]),
);
const cells = () =>
  applyMarking(rows, [own], marking).map((each) => each.cells[0]);

function share(how: typeof shareRubric) {
  const [first, ...others] = cells();
  marking.apply(how(first, others));
}

test('a rubric overwrites nothing, and gives no mark for what differs', () => {
  const [first, second] = cells().map(({ partMarks }) => partMarks.slice(2));
  marking.apply(first.flatMap(({ slot }) => slot.changesFor(1)));
  marking.apply(second[0].slot.changesFor(0));
  share(shareRubric);
  expect(
    cells().map(({ partMarks }) =>
      partMarks.slice(2).map((each) => each.share),
    ),
  ).toEqual([
    [1, 1, 1, 1],
    [0, 1, 1, 1],
    [1, 1, undefined, undefined],
  ]);
});

test('a corrected comment replaces the old one and no other, also after a reload', () => {
  marking.apply(cells()[1].commentSlot.changesFor('Good try.'));
  for (const text of ['Good', 'Good: $& draw it.', 'Good: $& draw it.']) {
    marking.apply(cells()[0].commentSlot.changesFor(text));
    share(shareComment);
    marking = Marking.read(marking.text());
  }
  expect(cells().map(({ comment }) => comment)).toEqual([
    'Good: $& draw it.',
    'Good try.\n\nGood: $& draw it.',
    'Good: $& draw it.',
  ]);
});
