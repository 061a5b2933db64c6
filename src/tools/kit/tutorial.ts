import { join } from 'node:path';
import { writeProject } from '../../apps/cli/tutorial/folder';
import { readDeclarations, readTutorial } from '../tutorial/source';

/** What `step` and `compare` read: every step's files, and the types. */
export async function writeTutorialKit(outDir: string): Promise<void> {
  const steps = readTutorial().steps.map(({ number, title, files }) => ({
    number,
    title,
    files,
  }));
  const data = {
    'steps.json': JSON.stringify(steps),
    'types.json': JSON.stringify(readDeclarations()),
  };
  writeProject(data, join(outDir, 'tutorial'));
}
