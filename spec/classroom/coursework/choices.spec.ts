import fc from 'fast-check';
import {
  readChoices,
  readFirstPredictions,
  withChoice,
  withFirstPredictions,
} from '../../../src/classroom/coursework/choices';

const key = '(sticky as T).canFall()';
const asked = [{ key, question: '', choices: ['T', "it's, so", true, 1] }];
const file = (body: string) => ({
  'predictions.ts': `export const predictions = {${body}} satisfies Record<string, unknown>;`,
});

test.each([
  [`\n  '${key}': 'T',\n`, 'T'],
  [`\r\n\t"${key}" : "T"\r\n`, 'T'],
  [` a: 1, '${key}': true `, true],
  [`\n  '${key}':\n    "it's, so",\n`, "it's, so"],
  [`\n  // '${key}': 'T',\n  '${key}': 1, // sure\n`, 1],
  [`\n  '${key}': '?',\n`, undefined],
  [`\n  '${key}': 'true',\n`, undefined],
  [`\n  '${key}': T,\n`, undefined],
  [`\n  '${key}':\n  'next': 'T',\n`, undefined],
  ['', undefined],
])('%j reads as %j, and can be written over', (body, choice) => {
  expect(readChoices(asked, file(body))[key]).toBe(choice);
  const text = withChoice(file(body), key, "it's, so")['predictions.ts'];
  const object = new Function(`return ${/\{[^]*\}/.exec(text)![0]}`)();
  expect(object[key]).toBe("it's, so");
});

test('any choice for any key is read back, even from a file that was empty', () => {
  const word = fc.string({ minLength: 1 }).filter((s) => !s.includes('//'));
  fc.assert(
    fc.property(word, word, (key, choice) => {
      const first = withChoice({}, key, 'earlier');
      const files = withChoice(first, key, choice);
      const predictions = [{ key, question: '', choices: [choice] }];
      expect(readChoices(predictions, files)).toEqual({ [key]: choice });
    }),
    { seed: 1 },
  );
});

test('first predictions are noted once all are made, and never replaced', () => {
  const asked = ['a', 'b()'].map((key) => ({
    key,
    question: '',
    choices: [1, 'x'],
  }));
  const choose = (files, key, choice) =>
    withFirstPredictions(asked, withChoice(files, key, choice));
  const half = choose({}, 'a', 1);
  expect(readFirstPredictions(asked, half)).toBeUndefined();
  const corrected = choose(choose(half, 'b()', 'x'), 'a', 'x');
  expect(readFirstPredictions(asked, corrected)).toEqual({ a: 1, 'b()': 'x' });
  expect(readChoices(asked, corrected)).toEqual({ a: 'x', 'b()': 'x' });
});
