import { withoutSolutions } from '../../../src/classroom/checker/Course';
import {
  findExercise,
  selectExercises,
} from '../../../src/classroom/coursework/selection';
import { InputError } from '../../../src/classroom/coursework/InputError';
import { course } from '../checker/support/course';

const chosen = (list?: string) =>
  selectExercises(course, list).exercises.map(({ number }) => number);

test.each([
  ['1-3,12', [1, 2, 3, 12]],
  ['12, 2 - 3, 03', [2, 3, 12]],
  ['8 9', [8, 9]],
  ['05-leading-squares,your-own-piece', [5, 16]],
])('%s chooses %j', (list, numbers) => {
  expect(chosen(list)).toEqual(numbers);
});

test('no list chooses all', () => {
  expect(chosen()).toHaveLength(course.exercises.length);
});

test.each(['', '0', '1-99', '7-1', '1-', 'five'])('%j is refused', (list) => {
  expect(() => chosen(list)).toThrow(InputError);
});

test('an exercise is found by its number or its name', () => {
  for (const name of ['5', '05', '05-Leading-Squares', 'leading-squares']) {
    expect(findExercise(course, name)?.number).toBe(5);
  }
  expect(findExercise(course, 'leading')).toBeUndefined();
});

test('without solutions, no answer is anywhere in the data', () => {
  const json = JSON.stringify(withoutSolutions(course));
  for (const { solution, explanation, wrong } of course.exercises.map(
    ({ answers }) => answers!,
  )) {
    const [main] = Object.values(solution);
    const whyAnswer = /ANSWER: .*/.exec(main)![0];
    for (const text of [main, whyAnswer, explanation, wrong[0].name]) {
      expect(json).not.toContain(JSON.stringify(text).slice(1, -1));
    }
  }
});
