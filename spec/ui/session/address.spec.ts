import { readAddress } from '../../../src/ui/session/address';

it('reads a mode, a seed and a level', () => {
  const complain = jest.fn();
  const setUp = readAddress('?mode=Modern&seed=0&level=12', complain);
  expect(setUp).toEqual({ mode: 'modern', seed: 0, level: 12 });
  expect(complain).not.toHaveBeenCalled();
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
  const complain = jest.fn();
  expect(readAddress(`?${name}=${text}`, complain)).toEqual({
    mode: 'classic',
  });
  expect(complain.mock.calls).toEqual([
    [expect.stringContaining(`The ${name} “${text}”`)],
  ]);
});
