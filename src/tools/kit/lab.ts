import { join } from 'node:path';
import { labFolder } from '../../course/labSite';
import { writeLabPage } from '../site/labPage';

/** All of the site but its exercises, which the `lab` command chooses. */
export function writeLabKit(outDir: string): Promise<void> {
  return writeLabPage(join(outDir, labFolder), join(outDir, 'game'));
}
