import { mkdirSync } from 'node:fs';
import { writeCheckerPart, writeGamePart, writePage } from './page';

/** Writes all of the lab but course.js. `gameDir` holds a built game. */
export async function writeLabPage(
  outDir: string,
  gameDir: string,
): Promise<void> {
  mkdirSync(outDir, { recursive: true });
  writeGamePart(outDir, gameDir);
  await writeCheckerPart(outDir);
  await writePage('lab', outDir);
}
