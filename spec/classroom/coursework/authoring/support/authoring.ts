import { Sandbox } from '../../../../../src/classroom/cli/sandbox/Sandbox';
import type { Files } from '../../../../../src/classroom/checker/Course';
import { readExercise } from '../../../../../src/classroom/coursework/authoring/readExercise';
import { course, kit } from '../../../checker/support/course';

export const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());

export const read = (folder: Files, id = '17-mine') =>
  readExercise(id, folder, sandbox);

/** The files, with a text replaced in the one file that has it. */
export function edited(files: Files, old: string | RegExp, by: string) {
  const changed = Object.entries(files)
    .map(([path, text]) => [path, text.replace(old, () => by)])
    .filter(([path, text]) => text !== files[path]);
  expect(changed).toHaveLength(1);
  return { ...files, ...Object.fromEntries(changed) };
}
