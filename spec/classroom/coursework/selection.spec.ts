import { withoutSolutions } from '../../../src/classroom/checker/Course';
import {
  findExercise,
  labelsText,
  selectExercises,
} from '../../../src/classroom/coursework/selection';
import type { Course } from '../../../src/classroom/checker/Course';
import { labelOfId } from '../../../src/classroom/coursework/exerciseId';
import { InputError } from '../../../src/classroom/coursework/InputError';
import { course, solvable } from '../checker/support/course';

const chosen = (list?: string) =>
  selectExercises(course, list).exercises.map(({ label }) => +label);

test.each([
  ['1-3,12', [1, 2, 3, 12]],
  ['12, 2 - 3, 03', [2, 3, 12]],
  ['8 9', [8, 9]],
  ['05-leading-squares,your-own-piece', [5, 16]],
])('%s chooses %j', (list, numbers) => {
  expect(chosen(list)).toEqual(numbers);
});

describe('with design exercises and a teacher’s own', () => {
  const ids = ['15-a', '16-b', '17-own', 'd1-c', 'd2-d', 'd3-e', 'd8-f'];
  const exercises = ids.map((id) => ({ id, label: labelOfId(id) }));
  const both = { ...course, exercises } as Course;

  test.each([
    ['d1-d3', 'd1-d3'],
    ['D1-3', 'd1-d3'],
    ['15-16,d2', '15-16, d2'],
    ['d8-f,17', '17, d8'],
    ['16-d2', '16-17, d1-d2'],
  ])('%s chooses %s', (list, labels) => {
    expect(labelsText(selectExercises(both, list).exercises)).toBe(labels);
  });

  test('a refusal lists what there is', () => {
    expect(() => selectExercises(both, 'd4')).toThrow('15-17, d1-d3, d8');
    expect(() => selectExercises(both, 'd3-d1')).toThrow('Write d1-d3');
  });
});

test('no list chooses all', () => {
  expect(chosen()).toHaveLength(course.exercises.length);
});

test.each(['', '0', '1-99', '7-1', '1-', 'five'])('%j is refused', (list) => {
  expect(() => chosen(list)).toThrow(InputError);
});

test('an exercise is found by its number or its name', () => {
  for (const name of ['5', '05', '05-Leading-Squares', 'leading-squares']) {
    expect(findExercise(course, name)?.label).toBe('5');
  }
  expect(findExercise(course, 'leading')).toBeUndefined();
});

test('without solutions, no answer is anywhere in the data', () => {
  const json = JSON.stringify(withoutSolutions(course));
  for (const { solution, explanation, wrong } of solvable.map(
    ({ answers }) => answers!,
  )) {
    const [main] = Object.values(solution);
    const whyAnswer = /ANSWER: .*/.exec(main)![0];
    for (const text of [main, whyAnswer, explanation, wrong[0].name]) {
      expect(json).not.toContain(JSON.stringify(text).slice(1, -1));
    }
  }
});
