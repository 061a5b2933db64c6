import { ProgressLine } from '../../../../src/classroom/cli/grade/ProgressLine';

test.each([
  [true, 50, /^\r\[#{12}-{12}\] 25 of 50 students +\r$/],
  [false, 10, /^\[#{12}-{12}\] 25 of 50 students\n$/],
])('the progress bar, in a terminal: %s', (isTTY, writes, halfWay) => {
  const written: string[] = [];
  const progress = new ProgressLine({ isTTY, write: (t) => written.push(t) });
  for (let done = 1; done <= 50; done++) progress.show(done, 50);
  expect(written).toHaveLength(writes);
  expect(written[writes / 2 - 1]).toMatch(halfWay);
});
