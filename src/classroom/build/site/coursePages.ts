import { join } from 'node:path';
import { buildDesk } from './desk';
import { buildLab } from './lab';
import { buildTutorial } from './tutorial';

/** In this order, because the desk carries parts of the other two. */
export async function buildCoursePages(site: string): Promise<void> {
  await buildTutorial(join(site, 'tutorial'));
  await buildLab(join(site, 'lab'));
  await buildDesk(join(site, 'teach'));
}
