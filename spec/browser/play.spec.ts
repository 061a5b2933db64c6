import { Student } from '../classroom/cli/support/cli';
import { accessibilityFaults, useBrowser } from './support/browser';

const newPage = useBrowser();

async function play(student: Student, query = '') {
  const page = await newPage();
  const address = await student.start('play', '--port', '0').address();
  await page.goto(address + query);
  return page;
}

const dealt = (page, name) =>
  page.waitForFunction(`window.game?.current.constructor.name === '${name}'`);
const notice = (page, hasText) =>
  page.locator('#notices p', { hasText }).waitFor();

test('a piece joins the game when it is saved, and can be played', async () => {
  const student = Student.with('5,16');
  const page = await play(student);
  await notice(page, 'nothing of your own to play yet');

  student.solve(16);
  await dealt(page, 'MyPiece');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  expect(await page.evaluate('game.current.s1.hPosition')).toBe(2);
  await page.keyboard.press('Space');
  expect(await page.evaluate('game.board.toRows()[19]')).toBe('....MM....');
  expect(await page.locator('#notices p').count()).toBe(0);
});

test('a compile error is shown as text, until it is fixed', async () => {
  const student = Student.with('5,16');
  student.solve(5);
  student.solve(16, (text) => `${text}const a: 1 = '<img src=x>';`);
  const page = await play(student);
  await notice(page, /MyPiece.ts:\d+:7: Type '"<img src=x>"'/);
  await dealt(page, 'Kite');
  expect(await accessibilityFaults(page)).toEqual([]);

  student.solve(16, (text) => `${text}}`);
  await notice(page, 'Declaration or statement expected');
  student.solve(16);
  await dealt(page, 'MyPiece');
});

test('an exercise that was left half done does not spoil the game', async () => {
  const student = Student.with('5,16');
  student.solve(5, (text) => `${text}}`);
  student.solve(16);
  const page = await play(student);
  await notice(page, 'left out until they pass: 5.');
  await dealt(page, 'MyPiece');
});

test('an endless loop is stopped, and the next save works', async () => {
  const student = Student.with('16');
  student.solve(16, (text) => `while (true) {}\n${text}`);
  const page = await play(student);
  await page.locator('#card', { hasText: 'ran on and on' }).waitFor();
  student.solve(16);
  await dealt(page, 'MyPiece');
});

test("the inspector shows the student's class", async () => {
  const student = Student.with('16');
  student.solve(16);
  const page = await play(student, '?inspect');
  await page.locator('#inspector', { hasText: 'MyPiece' }).waitFor();
});
