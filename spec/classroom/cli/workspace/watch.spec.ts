import * as fs from 'node:fs';
import { join } from 'node:path';
import { exercise } from '../../checker/support/course';
import { Running, scratch, Student } from '../support/cli';

const kite = exercise(5);
const solved = kite.solution['Kite.ts'];

test('an hour in watch: task, hints, saves, next, list and quit', async () => {
  const student = Student.with('5,16');
  const watch = student.start();
  expect(await watch.says('r run again')).toMatch(/Kite.ts[^]*Task[^]*0 of 2/);

  watch.press('h');
  expect(await watch.says('Hint 1')).not.toContain('Hint 2');
  watch.press('h');
  await watch.says('Hint 2');
  watch.press('s');
  await watch.says('has not passed yet');
  watch.press('r');
  expect(await watch.says('Task')).not.toContain('easy square');
  watch.press('r');
  await watch.says('Type errors');

  student.solve(5, (text) => `console.log('hi');\nnull!.x;\n${text}`);
  expect(await watch.says('Your code printed\n  hi')).toContain('Kite.ts:2:');
  student.solve(5, (text) => `while (true) console.log('again');${text}`);
  await watch.says('Is there a loop that never ends?');

  // As an editor does that saves by renaming.
  fs.renameSync(student.file(5), `${student.file(5)}~`);
  fs.writeFileSync(`${student.file(5)}.new`, solved);
  fs.renameSync(`${student.file(5)}.new`, student.file(5));
  expect(await watch.says('Passed!')).toContain('1 of 2 passed');
  watch.press('s');
  await watch.says('easy square');

  watch.press('n');
  await watch.says('== 16. Your own piece: untouched');
  watch.press('l5\r');
  await watch.says('== 5. Leading squares: passed');
  watch.press('xy');
  expect(await watch.says('--to 1')).toContain('0 of 2 passed');

  // A save anywhere makes that exercise the current one.
  student.solve(16);
  await watch.says('== 16. Your own piece: passed');
  watch.press('p');
  const page = await fetch(`${await watch.address()}student.js`);
  expect(await page.text()).toContain('MyPiece');
  watch.press('q');
  expect(await watch.status()).toBe(0);
  expect(watch.all).not.toContain('\x1b');
});

test('saves are noticed on a drive that sends no events', async () => {
  const student = Student.with('5,16');
  const deaf = join(scratch(), 'deaf.js');
  fs.writeFileSync(deaf, `require('fs').watch = () => { throw Error(); };`);
  const watch = new Running(['-r', deaf, 'course', 'watch'], student.root);
  await watch.says('Task');
  student.solve(16);
  await watch.says('== 16. Your own piece: passed');
  fs.rmSync(join(student.root, 'exercises', kite.id), { recursive: true });
  await watch.says('Kite.ts is missing');
  student.solve(5);
  await watch.says('Every exercise has passed');
});

test('watch carries on where the student left off', async () => {
  const student = Student.with('5,16');
  const first = student.start('watch', '16');
  await first.says('Task');
  first.press('q');
  await first.status();
  expect(await student.start().says('Task')).toContain('== 16.');
});
