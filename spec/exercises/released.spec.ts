// released/folders.json is src/exercises as commit 27ce99f had it.
import { verdictText } from '../../src/checker/verdictText';
import { read, sandbox } from '../course/authoring/support/authoring';
import folders from './released/folders.json';

const part = (folder, name) =>
  Object.fromEntries(
    Object.entries<string>(folder)
      .filter(([path]) => path.startsWith(name))
      .map(([path, text]) => [path.slice(name.length), text]),
  );

test.each(Object.entries(folders))(
  'the old starter of %s is still untouched',
  async (id, folder) => {
    const { status } = await sandbox.check(id, part(folder, 'starter/'));
    expect(status).toBe('untouched');
  },
);

test("a teacher's old folder, with checks against Work and expect, works", async () => {
  const exercise = await read(folders['08-kick-with-super'], '17-kicks');
  const { solution, wrong } = exercise.answers!;
  expect((await sandbox.check(exercise, solution)).status).toBe('passed');
  const verdict = await sandbox.check(exercise, wrong[0].files);
  expect(verdictText(verdict)).toContain(wrong[0].says);
});
