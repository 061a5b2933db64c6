import { withoutSolutions } from '../../../../src/classroom/checker/Course';
import type { Exercise } from '../../../../src/classroom/checker/Course';
import { marksFor } from '../../../../src/classroom/checker/marks';
import { example } from '../../../../src/classroom/coursework/authoring/example';
import {
  edited,
  read,
  sandbox,
} from '../../coursework/authoring/support/authoring';
import { course, solvable } from '../support/course';
import { folderOf } from './support/Task';
import { tasks } from './support/tasks';

describe('a HeavyT that falls twice', () => {
  let heavy: Exercise;
  beforeAll(async () => (heavy = await read(example)));
  const falling = (body: string) =>
    edited(heavy.answers!.solution, /super.fall\(\);\s*super.fall\(\);/, body);
  const once = () => falling('super.fall();');

  test('has a check named after the method, and a guard for the rest', () => {
    expect(heavy.checks).toMatchObject([
      { name: 'HeavyT.fall()', earns: true },
      { name: 'everything else works as it should', earns: false },
    ]);
  });

  test('may use a loop', async () => {
    const loop = falling('for (let n = 0; n < 2; n++) super.fall();');
    expect((await sandbox.check(heavy, loop)).status).toBe('passed');
  });

  test('may not fall once', async () => {
    const { checks } = await sandbox.check(heavy, once());
    expect(checks.map(({ status }) => status)).toEqual(['failed', 'passed']);
    expect(checks[0].failure?.picture).toEqual([
      { title: 'before', rows: ['123', '.4.', '...', '...'] },
      { title: 'expected', rows: ['...', '...', '123', '.4.'] },
      { title: 'yours', rows: ['...', '123', '.4.', '...'] },
    ]);
  });

  test('may not go through the floor on its second row', async () => {
    const files = falling('super.fall(); if (this.active) this.moveDown();');
    const [{ failure }] = (await sandbox.check(heavy, files)).checks;
    expect(failure?.headline).toContain('HeavyT.fall() moved out of the well');
    expect(failure?.picture?.at(-1)?.rows.at(-1)).toBe('=X=');
    expect(failure?.scene).toMatchObject({ piece: 'HeavyT', key: ['fall'] });
  });

  test('gets the same verdict with no solution to hand', async () => {
    const [bare] = withoutSolutions({
      ...course,
      exercises: [heavy],
    }).exercises;
    expect(JSON.stringify(bare)).not.toContain('super.fall();');
    expect(await sandbox.check(bare, once())).toEqual(
      await sandbox.check(heavy, once()),
    );
  });

  test('is recorded alike every time', async () => {
    expect((await read(example)).judging).toEqual(heavy.judging);
  });
});

test('no line that only a solution has is in a course without solutions', () => {
  const squeezed = (text: string) => text.replace(/\s|\\n/g, '');
  for (const { id, starter, judging, answers } of solvable) {
    const given = squeezed(Object.values(starter).join());
    const shipped = squeezed(JSON.stringify(judging));
    const lines = Object.values(answers!.solution).join('\n').split('\n');
    const leaks = lines
      .map(squeezed)
      .filter((line) => line.length > 30 && !given.includes(line))
      .filter((line) => shipped.includes(line));
    expect({ id, leaks }).toEqual({ id, leaks: [] });
  }
});

test('the shortest run is told, with two objects if it takes two', async () => {
  const task = tasks['a limit on turns'];
  const exercise = await read(folderOf(task));
  const adviceOn = async ([old, by]: string[]) => {
    const files = edited(exercise.answers!.solution, old, by);
    return (await sandbox.check(exercise, files)).checks[0].failure?.advice;
  };
  expect(await adviceOn(['= 7', '= 6'])).toBe(
    "A run that shows it: new Tired(board), checkAndRotate('clockwise') 7 times.",
  );
  expect(await adviceOn(task.wrong.at(-1)!)).toContain('b = new Tired(board)');
});

test('a fault that shows only through other members costs once', async () => {
  const tally = (read, timesOf, longest) => `export class Tally {
    private words: string[] = [];
    read(line: string): void { ${read} }
    timesOf(word: string): number { return ${timesOf}; }
    longerThan(n: number): string[] { return ${longest}; }
  }`;
  const solution = tally(
    "this.words.push(...line.split(' '));",
    'this.words.filter((each) => each === word).length',
    'this.words.filter((each) => each.length > n)',
  );
  const exercise = await read(
    folderOf({ starter: tally('', 0, '[]'), solution }),
  );
  const files = edited(
    exercise.answers!.solution,
    "...line.split(' ')",
    'line',
  );
  const verdict = await sandbox.check(exercise, files);
  expect(verdict.checks.filter(({ failure }) => failure)).toHaveLength(2);
  expect(marksFor(exercise, verdict)).toBe(0.5);
});

test('one mistake that is made in both of two functions earns half', async () => {
  const solution = `
    export function area(w: number, h: number) { return w * h; }
    export function perimeter(w: number, h: number) { return 2 * (w + h); }`;
  const exercise = await read(
    folderOf({ readme: 'area, perimeter', starter: '', solution }),
  );
  const files = edited(exercise.answers!.solution, / h(?=[;)])/g, ' w');
  const verdict = await sandbox.check(exercise, files);
  expect(verdict.checks.filter(({ failure }) => failure)).toHaveLength(2);
  expect(marksFor(exercise, verdict)).toBe(0.5);
});

test('an attempt that only a long run tells from the starter earns half', async () => {
  const exercise = await read(
    folderOf(tasks['a piece that only turns near the top']),
  );
  const files = edited(
    exercise.answers!.solution,
    'this.fall();',
    'if (this.falls >= 5) this.fall();',
  );
  expect(marksFor(exercise, await sandbox.check(exercise, files))).toBe(0.5);
});

test('a fault in one member fails no other', async () => {
  const exercise = await read(folderOf(tasks['a new piece']));
  for (const [old, by] of tasks['a new piece'].wrong) {
    const files = edited(exercise.answers!.solution, old, by);
    const verdict = await sandbox.check(exercise, files);
    expect([by, marksFor(exercise, verdict)]).toEqual([by, 0.83]);
  }
});

test('a compared game’s fault can be shown in the inspector', async () => {
  const exercise = await read(folderOf(tasks['a game with other scores']));
  const files = edited(exercise.answers!.solution, '+= 4', '+= 5');
  const { checks } = await sandbox.check(exercise, files);
  expect(checks[0].failure?.scene).toMatchObject({
    mode: 'Generous',
    calls: [],
    key: ['game.softDrop'],
  });
});

test('a method of a missing class earns, though its constructor may throw', async () => {
  const task = tasks['a fraction with a sign, and a mixed one'];
  const examples = 'new Fraction(1, -2);';
  const { checks } = await read(folderOf({ ...task, examples }));
  expect(checks).toContainEqual(
    expect.objectContaining({ name: 'Mixed.toString()', earns: true }),
  );
  expect(checks.map(({ name }) => name)).not.toContain('gcd()');
});
