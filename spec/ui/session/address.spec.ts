import { readAddress } from '../../../src/ui/session/address';

const read = (search, warn) =>
  readAddress(search, ['classic', 'modern'], 'classic', warn);

it('reads a mode, a seed and a level', () => {
  const warn = jest.fn();
  const setUp = read('?mode=Modern&seed=0&level=12', warn);
  expect(setUp).toEqual({ mode: 'modern', seed: 0, level: 12 });
  expect(warn).not.toHaveBeenCalled();
});

it.each([
  ['mode', 'constructor'],
  ['mode', ''],
  ['seed', '-1'],
  ['seed', '1e3'],
  ['seed', '4294967296'],
  ['level', '0'],
  ['level', '2.5'],
  ['level', 'Infinity'],
])('falls back from ?%s=%s, and says so', (name, text) => {
  const warn = jest.fn();
  expect(read(`?${name}=${text}`, warn)).toEqual({
    mode: 'classic',
  });
  expect(warn.mock.calls).toEqual([
    [expect.stringContaining(`The ${name} “${text}”`)],
  ]);
});
