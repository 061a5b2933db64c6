import { withTouchKeys } from '../../../src/classroom/tutorial/touchKeys';
import { ownStyleLater } from './ownStyleLater';

const buttonsOf = (files) =>
  withTouchKeys('', files)
    .match(/[^>]+(?=<\/button>)/g)
    ?.join(' ');

test('a phone gets the keys that any file names, in any style', () => {
  expect(buttonsOf(ownStyleLater(30))).toBe('← → ↓ ↑ Z C Space P Enter');
  const code = "if (e.key.toLowerCase() === 'a' || cell === 'x') left();";
  expect(buttonsOf({ 'src/keys.ts': code })).toBe('A');
});
