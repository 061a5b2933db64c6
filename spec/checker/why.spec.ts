import { whyAnswer, whyQuestion } from '../../src/checker/why';

test('the question may take several lines', () => {
  const files = { 'a.ts': '// WHY: Is it\n// so?\n// ANSWER: Yes.' };
  expect(whyQuestion(files)).toBe('Is it so?');
});

test.each([
  ['// ANSWER: One\r\n// two.\r\ncode(); // three', 'One two.'],
  ['//ANSWER:One', 'One'],
  ['// ANSWER:\n\n// Below.\n\n// Something else.', 'Below.'],
  ['// ANSWER:\n/* In a\n   block. */\ncode();', 'In a block.'],
  ['/* WHY: So?\n * ANSWER: Starred\n * lines.\n */', 'Starred lines.'],
  ['// ANSWER:\n', ''],
  ["const a = 'ANSWER: no';", ''],
])('the answer in %j is %j', (text, answer) => {
  expect(whyAnswer({ 'a.ts': '', 'b.ts': text })).toBe(answer);
});
