import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  exerciseNamed,
  exercisesNamed,
} from '../../../../src/classroom/cli/workspace/names';
import { course } from '../../checker/support/course';
import { node, Student } from '../support/cli';
import { labelsText } from '../../../../src/classroom/coursework/selection';

let student: Student;
beforeAll(() => {
  student = Student.with('5,16');
});

test('hints come one at a time, even after the progress file is damaged', () => {
  writeFileSync(join(student.root, '.falling-classes', 'progress.json'), '{');
  const count = (...args) =>
    student.run('hint', ...args).stdout.match(/^Hint \d/gm)!.length;
  expect([count(), count('5'), count('5'), count('5')]).toEqual([1, 2, 3, 3]);
  expect(count('16', '--all')).toBe(3);
});

test('the solution is shown after a yes, or once it has passed', () => {
  const ask = (input) =>
    node(['course', 'solution', '5'], { cwd: student.root, input });
  expect(ask('').stdout).toMatch(/^Not shown/);
  expect(ask('').status).toBe(1);
  expect(ask('Y\r\n').stdout).toMatch(/easy square[^]*class Kite/);
  student.solve(5);
  expect(ask('')).toMatchObject({ status: 0, stderr: '' });
});

test('the list marks the first exercise that has not passed', () => {
  student.solve(5);
  expect(student.run('list').stdout).toBe(
    '  05-leading-squares  passed     10 min\n' +
      '> 16-your-own-piece   untouched  25 min\n\n' +
      '[################----------------] 1 of 2 passed\n',
  );
});

test.each(['leading-sqaures', 'Kite', '5-leading-squares', 'leading'])(
  '"%s" gets a suggestion',
  (typed) => {
    expect(() => exerciseNamed(course, typed)).toThrow(
      'Did you mean 05-leading-squares?',
    );
  },
);

test.each(['5', '05', 'Leading-Squares', '.\\exercises\\05-leading-squares\\'])(
  '"%s" names an exercise',
  (typed) => expect(exerciseNamed(course, typed).label).toBe('5'),
);

test('lists are read and written as ranges', () => {
  const named = exercisesNamed(course, ['12,1-3', 'leading-squares', '2']);
  expect(labelsText(named)).toBe('1-3, 5, 12');
  expect(() => exercisesNamed(course, ['zzz'])).toThrow('Choose from 1-16, d1');
});
