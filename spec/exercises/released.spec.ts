// released/folders.json is src/exercises as commit 27ce99f had it.
import { verdictText } from '../../src/classroom/checker/verdictText';
import {
  read,
  sandbox,
} from '../classroom/coursework/authoring/support/authoring';
import folders from './released/folders.json';
import { upgraded } from './support/upgraded';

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

test("a teacher's old folder is told to import by name, and then works", async () => {
  const old = folders['08-kick-with-super'];
  await expect(read(old, '17-kicks')).rejects.toThrow(
    "may import only its own files and 'falling-classes'",
  );
  const exercise = await read(upgraded(old), '17-kicks');
  const { solution, wrong } = exercise.answers!;
  expect((await sandbox.check(exercise, solution)).status).toBe('passed');
  const verdict = await sandbox.check(exercise, wrong[0].files);
  expect(verdictText(verdict)).toContain(wrong[0].says);
});
