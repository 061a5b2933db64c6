import { join } from 'node:path';
import { buildDesk } from './desk';
import { buildLab } from './lab';
import { buildTutorial } from './tutorial';

/** In the order of building: the desk carries parts of the other two. */
const coursePages = {
  tutorial: buildTutorial,
  lab: buildLab,
  teach: buildDesk,
};

export async function buildCoursePages(site: string): Promise<void> {
  for (const [folder, build] of Object.entries(coursePages)) {
    await build(join(site, folder));
  }
}
