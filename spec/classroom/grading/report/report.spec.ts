import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Failure } from '../../../../src/contract/Failure';
import type { TypeProblem } from '../../../../src/classroom/checker/Verdict';
import {
  isPublishedCode,
  publishedRuns,
  samePieces,
  sameWhys,
} from '../../../../src/classroom/grading/report/alike';
import { mistakesIn } from '../../../../src/classroom/grading/report/mistakes';
import { TeachAgain } from '../../../../src/classroom/grading/report/TeachAgain';
import { cell, kite, row } from '../marking/support/rows';
import {
  withChoice,
  withFirstPredictions,
} from '../../../../src/classroom/coursework/choices';

const failing = (...failures: (string | Failure)[]) =>
  cell(
    { marks: 0 },
    {
      checks: failures.map((each, at) => ({
        name: `check ${at}`,
        status: 'failed',
        message: '',
        failure: typeof each === 'string' ? { headline: each } : each,
      })),
    },
  );
const typeError = (code: number, message: string) =>
  cell({ marks: 0 }, { typeErrors: [{ code, message } as TypeProblem] });
const classOf = (cells) => cells.map((each, at) => row(`S${at}`, [each]));
const mistakes = (...cells) => mistakesIn(classOf(cells), 0);

describe('mistakes', () => {
  test('count once for each student, whatever the direction', () => {
    const found = mistakes(
      failing('refused'),
      failing({ headline: 'hit to the left', mistake: 'hit' }),
      failing(
        { headline: 'hit above', mistake: 'hit' },
        { headline: 'hit below', mistake: 'hit' },
      ),
    );
    expect(found).toMatchObject([
      { headline: 'hit', students: [1, 2] },
      { headline: 'refused', students: [0] },
    ]);
  });

  test.each([
    [typeError(2339, "No property 'a'"), typeError(2339, "No property 'b'")],
    [typeError(1005, "',' expected"), typeError(1002, 'Unterminated string')],
    [failing('fell 2 rows'), failing('fell 0 rows')],
    [failing('L did not turn'), failing('J did not turn')],
  ])('that differ are not listed as one: %#', (first, second) => {
    expect(mistakes(first, second).map(({ students }) => students)).toEqual([
      [0],
      [1],
    ]);
  });

  test('keep only the check, advice and board that are true of all', () => {
    const hit = (way: string) => ({
      headline: 'hit',
      advice: `Look ${way}.`,
      picture: [{ title: way, rows: [] }],
    });
    const [mixed] = mistakes(failing(hit('up')), failing('other', hit('down')));
    expect([mixed.check, mixed.advice, mixed.isExample]).toEqual([
      undefined,
      undefined,
      true,
    ]);
    const [same] = mistakes(failing(hit('up')), failing(hit('up')));
    expect([same.check, same.advice, same.isExample]).toEqual([
      'check 0',
      'Look up.',
      false,
    ]);
  });

  test('in predictions are named one by one, as they were first made', () => {
    const predictions = ['a', 'b'].map((key) => ({
      key,
      question: '',
      choices: [1, 2],
    }));
    const made = (a: number, b: number, files = {}) =>
      withChoice(withChoice(files, 'a', a), 'b', b);
    const answers = { ...kite.answers!, solution: made(1, 1) };
    const exercise = { ...kite, predictions, answers };
    const corrected = made(1, 1, withFirstPredictions(predictions, made(1, 2)));
    const found = mistakes(
      { ...failing('wrong'), exercise, files: made(2, 2) },
      { ...cell({}, { status: 'passed' }), exercise, files: corrected },
    );
    expect(found).toMatchObject([
      { headline: 'Predicted 2 for “b”, and it is 1', students: [0, 1] },
      { headline: 'Predicted 2 for “a”, and it is 1', students: [0] },
    ]);
  });
});

test('the view for the class has no name, not even one in a message', () => {
  const rows = [
    row('Zoë Adams', [typeError(2304, "Cannot find name 'AdamsKite'")]),
  ];
  const view = (hasNames: boolean) =>
    renderToString(h(TeachAgain, { rows, exercises: [kite], hasNames }));
  expect(view(true)).toContain('Zoë Adams');
  const text = view(false);
  expect(text).toContain('Cannot find name');
  expect(text).not.toMatch(/Zoë|Adams|href/);
});

test('the same words are grouped, and blanks are not', () => {
  const whys = ['It must.', '', 'it  must', 'It must not.', ''];
  const rows = classOf(whys.map((why) => cell({}, { why })));
  expect(sameWhys(rows, 0)).toEqual([[0, 2], [3]]);
});

test('the same piece is grouped under any name, comments and layout', () => {
  const codes = [
    'class A { a = 1 }',
    'class B {\n a = 1 // Mine\n}',
    'class A { a = 2 }',
    'class C {}',
  ];
  const cells = codes.map((code) => cell({ code }, { shapes: [] }));
  expect(samePieces(classOf(cells), 0)).toEqual([[0, 1], [2], [3]]);
  expect(cells.map(isPublishedCode)).toEqual([false, false, false, true]);
});

test("a run of the solution's words is pointed out, and a few are not", () => {
  const published = (why: string) =>
    publishedRuns(cell({}, { why })).flatMap(({ text, isPublished }) =>
      isPublished ? text : [],
    );
  expect(
    published('I think only the squares that lead the way, really'),
  ).toEqual(['only the squares that lead the way, ']);
  expect(published('They are the squares that lead.')).toEqual([]);
});
