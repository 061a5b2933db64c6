import {
  assignmentFileName,
  exerciseAssignment,
  readAssignment,
  testAssignment,
  tutorialAssignment,
} from '../../../src/classroom/coursework/Assignment';
import { exerciseFingerprint } from '../../../src/classroom/coursework/starterCode';
import {
  handInFileName,
  handInFiles,
  readHandIn,
  writeHandIn,
} from '../../../src/classroom/coursework/handIn';
import {
  isWordOf,
  oldTestOf,
  testOf,
} from '../../../src/classroom/coursework/papers/Paper';
import { exercise } from '../checker/support/course';

const [two, six] = [exercise(2), exercise(6)];
const lab = exerciseAssignment('Lab 2', [two, six]);

test('the same title and content make the same assignment', () => {
  expect(exerciseAssignment(' Lab  2', [six, two])).toEqual(lab);
  const others = [
    exerciseAssignment('Lab 3', [two, six]),
    exerciseAssignment('Lab 2', [two]),
    exerciseAssignment('Lab 2', [two, { ...six, starter: { 'A.ts': 'a' } }]),
    tutorialAssignment('Lab 2', 2, 6),
  ];
  expect(new Set([lab, ...others].map(({ id }) => id)).size).toBe(5);
});

test('fingerprints and ids never change, since work is stored under them', () => {
  const starter = { 'A.ts': "// Any words.\nexport const a = ['//', 1,];" };
  expect(exerciseFingerprint({ starter })).toBe('710a0119a8b7ae76');
  expect(tutorialAssignment('', 10, 19).id).toBe('bd57bdd2e98dd273');
});

test.each([
  lab,
  testAssignment('', oldTestOf('a')),
  tutorialAssignment('', 1, 2),
])('$title travels in a hand-in, with its author', async (assignment) => {
  const handIn = {
    name: 'Zoë',
    authorId: 'a1',
    assignment,
    savedAt: 0,
    exercises: {},
  };
  expect(await readHandIn(await writeHandIn(handIn))).toEqual(handIn);
});

test('saved files are named after it', () => {
  expect(assignmentFileName(lab, 'html')).toBe('Lab-2.html');
  expect(handInFileName('Zoë Adams', lab)).toBe('hand-in-Lab-2-Zoë-Adams.zip');
});

test('one that was edited is another, and a newer one is refused', () => {
  expect(readAssignment({ ...lab, exercises: [] }).id).not.toBe(lab.id);
  expect(() => readAssignment({ ...lab, format: 2 })).toThrow('newer version');
  expect(() => readAssignment({ ...lab, kind: 'x' })).toThrow('damaged');
});

describe("a test's word", () => {
  test('is not in its hand-ins, and is the only thing that opens it', async () => {
    const test = await testOf('Maple');
    const assignment = testAssignment('', test);
    const paper = { ...test, name: 'Al' };
    const files = handInFiles({
      name: 'Al',
      savedAt: 0,
      exercises: {},
      assignment,
      paper,
    });
    expect(files['hand-in.json']).not.toMatch(/maple/i);
    expect(await isWordOf(' maple', test)).toBe(true);
    expect(await isWordOf('oak', test)).toBe(false);
    await expect(isWordOf(test.seed, test)).rejects.toThrow('needs a word');
    expect(() => oldTestOf(test.seed)).toThrow('needs a word');
  });

  test.each(['', ' ?! ', 'x'.repeat(41), 'a\0b'])('cannot be %j', (word) =>
    expect(testOf(word)).rejects.toThrow('A test needs a word'),
  );
});
