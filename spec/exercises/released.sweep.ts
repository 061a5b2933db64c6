// released/folders.json is src/exercises as commit 27ce99f had it.
import {
  read,
  sandbox,
} from '../classroom/coursework/authoring/support/authoring';
import folders from './released/folders.json';
import { upgraded } from './support/upgraded';

// These passed, and were wrong: the task is to find the leading squares.
const nowWrong = /^05.*all four/;

test.each(Object.entries(folders))('%s', async (id, folder) => {
  const old = await read(upgraded(folder), id);
  const { solution, right, wrong } = old.answers!;
  const samples = [
    { name: 'the solution', files: solution, status: 'passed' },
    ...right.map((each) => ({ ...each, status: 'passed' })),
    ...wrong.map((each) => ({ ...each, status: 'failed' })),
  ];
  for (const { name, files, status } of samples) {
    const byOldChecks = (await sandbox.check(old, files)).status;
    const byNewChecks = (await sandbox.check(id, files)).status;
    expect({ name, byOldChecks, byNewChecks }).toEqual({
      name,
      byOldChecks: status,
      byNewChecks: nowWrong.test(`${id} ${name}`) ? 'failed' : status,
    });
  }
});
