import { coreFolders, drift } from '../../src/classroom/build/tutorial/drift';
import { readTutorial } from '../../src/classroom/build/tutorial/source';
import { altered } from '../classroom/tutorial/mistakes';

const { steps } = readTutorial();
const core = Object.fromEntries(
  Object.entries(steps[steps.length - 1].files).filter(([path]) =>
    coreFolders.some((folder) => path.startsWith(folder)),
  ),
);

test.each([
  ['src/board/Square.ts', '+= right', 2],
  ['src/board/Square.ts', 'canMoveBy', 9],
  ['src/pieces/Tetrimino.ts', 'protected moveDown()', 12],
  ['src/game/Game.ts', 'rowTime(this.level)', 26],
])('an edit to %s at "%s" names the line and step %i', (path, text, step) => {
  const line = core[path].split('\n').findIndex((l) => l.includes(text)) + 1;
  const faults = drift(steps, altered(core, path, text, 'somethingElse'));
  expect(faults).toHaveLength(1);
  expect(faults[0]).toContain(`${path}:${line} `);
  expect(faults[0]).toContain(`Fix step ${step} (TUTORIAL.md:`);
});

test('a new file and a removed file are both noticed', () => {
  const changed: typeof core = { ...core, 'src/game/New.ts': '' };
  delete changed['src/game/Dice.ts'];
  expect(drift(steps, changed)).toEqual([
    expect.stringContaining('src/game/New.ts:1 is in no step'),
    expect.stringContaining('Dice.ts is not shipped. Fix step 20'),
  ]);
});
