import {
  isSameName,
  isSpellingOf,
  nameForFile,
} from '../../../src/classroom/coursework/names';

test.each([
  ['Zoë Adams', ' zoë  ADAMS', true],
  ['Zoë Adams', 'Adams, Zoe\u0308', true],
  ["Ann O'Neil", 'Ann O’Neil', true],
  ['Li Na', 'Lina', false],
  ['Hà', 'Hạ', false],
  ['Li Chen', 'Chen Li', false],
])('%s and %s are the same name: %s', (a, b, isSame) => {
  expect(isSameName(a, b)).toBe(isSame);
});

test('an accent may be left off, but not changed', () => {
  expect(isSpellingOf('Ha Trần', 'Hà Tran')).toBe(true);
  expect(isSpellingOf('Hạ Trần', 'Trần Hà')).toBe(false);
});

test("a file's name keeps the letters, and nothing else", () => {
  expect(nameForFile('../Zoë: 李?')).toBe('Zoë-李');
});
