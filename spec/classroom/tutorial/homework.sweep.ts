import { markProject } from '../../../src/classroom/tutorial/markProject';
import { altered } from './mistakes';
import { useJudge } from './useJudge';

const { judge, filesOf } = useJudge();

function mark(files, first: number, last: number, progress = {}) {
  const about = { version: 2, ...progress };
  return markProject(judge, { files, about }, { first, last });
}

test('a game of their own earns every goal, though it has gone further', async () => {
  const files = altered(filesOf(19), 'src/main.ts', '500', '300');
  expect(await mark(files, 10, 15)).toMatchObject({ earned: 23, outOf: 23 });
});

test('one forgotten protected costs that goal, and no later step', async () => {
  const path = 'src/pieces/Tetrimino.ts';
  const files = altered(filesOf(20), path, 'protected moveDown(', 'moveDown(');
  const { earned, outOf, firstUnmet } = await mark(files, 12, 20);
  expect([outOf - earned, firstUnmet?.id]).toEqual([1, 'helpers-hidden']);
});

test('a step that was made by the button, or skipped, earns nothing', async () => {
  const help = { givenSteps: [1, 2], buttonSteps: [4] };
  const { steps } = await mark(filesOf(5), 2, 5, help);
  expect(steps.map(({ earned }) => earned)).toEqual([0, 3, 0, 4]);
});

test('code that is broken half way through a step is marked at its last tick', async () => {
  const files = altered(filesOf(4), 'src/main.ts', /$/, 'function (');
  const passed = { step: 4, files: filesOf(4) };
  expect(await mark(files, 4, 5, { passed })).toMatchObject({
    earned: 4,
    outOf: 8,
    firstUnmet: { id: 'board-is-free' },
  });
});
