import { coreFolders, drift } from '../../src/classroom/build/tutorial/drift';
import {
  readFolders,
  readTutorial,
} from '../../src/classroom/build/tutorial/source';
import { sevenPieces } from '../../src/classroom/checker/sevenPieces';
import { classicPieces } from '../../src/index';

const core = readFolders(coreFolders, /^[^.]/);

test('the tutorial ends with the core, byte for byte', () => {
  expect(Object.keys(core)).toContain('src/game/Game.ts');
  const faults = drift(readTutorial().steps, core);
  if (faults.length > 0) throw new Error(faults.join('\n\n'));
});

test('the core is under the 1,000 lines that the README promises', () => {
  expect(Object.values(core).join('').split('\n').length).toBeLessThan(1000);
});

test('the classroom marks with the pieces that the game ships', () => {
  expect(sevenPieces).toEqual(classicPieces);
});
