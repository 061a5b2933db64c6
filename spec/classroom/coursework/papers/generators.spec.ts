import { createHash } from 'node:crypto';
import { readChoices } from '../../../../src/classroom/coursework/choices';
import { questionsOf } from '../../../../src/classroom/coursework/papers/exercises';
import {
  anotherLike,
  practiceFamily,
  practiceOf,
} from '../../../../src/classroom/coursework/papers/practice';
import {
  draft,
  paper,
} from '../../../../src/classroom/coursework/papers/version1/generator';
import { course, exercise } from '../../checker/support/course';
import { proveSeeds, useChecker } from './support/seeds';

const families = ['predict', 'finish', 'fault', 'supplier'] as const;
const checker = useChecker();
const hash = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
const seeds = (family, count) =>
  Array.from({ length: count }, (_, seed) => draft(family, String(seed)));

/** What stored work depends on: the code and the answers, and no prose. */
function codeOf({ kind, starter, solution, task }) {
  const [code, answers] = [starter, solution].map((files) =>
    Object.entries<string>(files).map(([path, text]) => [
      path,
      text.replace(/\/\/.*/g, ''),
    ]),
  );
  const questions = task.questions?.map(({ key, choices }) => [key, choices]);
  return [kind, code, answers, task.code, questions];
}

// If this fails, undo the change. Papers that were handed in depend on it.
test('version 1 makes what it has always made', () => {
  const names = ['Ada Lovelace', 'Zoë O’Neill-Díaz', '李 明', 'محمد علي'];
  expect({
    ...Object.fromEntries(
      families.map((f) => [f, hash(seeds(f, 100).map(codeOf))]),
    ),
    papers: hash(
      names.map((name) =>
        Object.entries(paper('maple', name)).map(([id, each]) => [
          id,
          codeOf(each),
        ]),
      ),
    ),
  }).toEqual({
    predict: '7487cf393914522e',
    finish: '9bfb286e65a66677',
    fault: 'cd1a30fc1811db5f',
    supplier: '68eb875d88d6c459',
    papers: '03f9ba2117d1e396',
  });
});

test.each(families)('a few seeds of %s are sound', async (family) => {
  await proveSeeds(family, family === 'supplier' ? 20 : 5, checker);
});

describe('a paper', () => {
  test('is the same whatever the capitals, spacing and punctuation', () => {
    expect(paper(' MAPLE', 'zoe\u0308  o-neill')).toEqual(
      paper('maple', 'Zoë O’Neill'),
    );
  });

  test('differs with the word, and with the order of the names', () => {
    const papers = [
      paper('maple', 'Li Chen'),
      paper('maple', 'Chen Li'),
      paper('maple li', 'Chen'),
      paper('oak', 'Li Chen'),
    ];
    expect(new Set(papers.map(hash)).size).toBe(4);
  });

  test('takes 40 minutes, and asks nothing twice', () => {
    for (let student = 0; student < 30; student++) {
      const drafts = Object.values(paper('maple', `Student ${student}`));
      expect(drafts.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(40);
      expect(new Set(drafts.map(({ kind }) => kind)).size).toBe(6);
    }
  });

  test('goes to the student with nothing that judges or helps', () => {
    for (const each of questionsOf({ version: 1, seed: 'maple', name: 'Al' })) {
      expect(each).toMatchObject({ checks: [], hints: [] });
      expect(each.answers).toBeUndefined();
    }
  });
});

test('no place in a list is right much more often than another', () => {
  const times = [0, 0, 0, 0];
  for (const { task, solution } of seeds('predict', 100)) {
    const questions = task['questions'];
    const chosen = readChoices(questions, solution);
    for (const { key, choices } of questions)
      times[choices.indexOf(chosen[key])]++;
  }
  expect(Math.max(...times)).toBeLessThan(150);
});

describe('practice', () => {
  test('each numbered exercise has another like it, and so has that', async () => {
    for (const each of course.exercises.filter(({ label }) => +label)) {
      expect(practiceFamily(anotherLike(each, 7)!)).toBeDefined();
    }
    expect(anotherLike(exercise('d1'), 7)).toBeUndefined();
    const first = await practiceOf(anotherLike(exercise(10), 7)!, checker);
    expect(first).toMatchObject({ points: 0, hints: { length: 3 } });
    expect(anotherLike(first, 8)).toBe('90-practice-predict-1-8');
  });

  test('needs no super and no cast before the course has taught them', () => {
    for (const label of [1, 2, 4, 7]) {
      expect(practiceFamily(anotherLike(exercise(label), 7)!)).toBe('supplier');
    }
    for (const { task } of seeds('supplier', 100)) {
      expect(task['code']).not.toMatch(/super|this| as /);
    }
  });

  test('there is none for a teacher’s own, or from a later generator', () => {
    expect(
      anotherLike({ ...exercise(2), id: '17-own', label: '17' }, 1),
    ).toBeUndefined();
    expect(practiceFamily('90-practice-fault-2-7')).toBeUndefined();
  });
});
