import {
  whyAnswer,
  whyQuestion,
  withWhyAnswer,
} from '../../../src/classroom/checker/why';

test('the question may take several lines', () => {
  const files = { 'a.ts': '// WHY: Is it\n// so?\n// ANSWER: Yes.' };
  expect(whyQuestion(files)).toBe('Is it so?');
});

test.each([
  ['// ANSWER: One\r\n// two.\r\nconst three = 3;', 'One two.'],
  ['//ANSWER:One', 'One'],
  [
    '// ANSWER:\n\n// Below.\n\n// Something else.',
    'Below.\n\nSomething else.',
  ],
  ['// ANSWER:\n/* In a\n   block. */\nlet a = 1;', 'In a block.'],
  ['/* WHY: So?\n * ANSWER: Starred\n * lines.\n */', 'Starred lines.'],
  ['// ANSWER:\n', ''],
  ["const a = 'ANSWER: no';", ''],
])('the answer in %j is %j', (text, answer) => {
  expect(whyAnswer({ 'a.ts': '', 'b.ts': text })).toBe(answer);
});

test('an answer that is written is read again', () => {
  const files = { 'a.ts': '// WHY: So?\n// ANSWER: Old\nwords.\n' };
  const written = withWhyAnswer(files, 'New.\nconst a = 1;');
  expect(written['a.ts']).toBe(
    '// WHY: So?\n// ANSWER: New.\n//\n// const a = 1;\n',
  );
  expect(whyAnswer(written)).toBe('New.\n\nconst a = 1;');
});
