import { figures } from '../../src/classroom/build/figures/figures';
import { readFolders } from '../../src/classroom/build/tutorial/source';

const drawn = figures();

test('the pictures in assets/ are up to date (npm run figures)', () => {
  const stored = readFolders(['assets'], /\.svg$/);
  const stale = Object.keys(drawn).filter(
    (name) => stored[`assets/${name}`] !== drawn[name],
  );
  expect(stale).toEqual([]);
});

test('the leading squares are the ones that the class asks', () => {
  const lit = [...drawn['leading-I.svg'].matchAll(/"on-lit".*>s(\d)</g)];
  const [left, right, down] = ['1' + '1234', '4' + '1234', '1234' + '4'];
  expect(lit.map(([, name]) => name).join('')).toBe(left + right + down);
});

test('a piece is drawn once for each direction that it has', () => {
  const count = (name) => drawn[`piece-${name}.svg`].split('>s1<').length - 1;
  expect([...'IJLOSTZ'].map(count)).toEqual([2, 4, 4, 1, 2, 4, 2]);
});
