// Usage: tsx src/tools/buildCoursePages.ts FOLDER
import { join } from 'node:path';
import { buildLab } from './site/lab';
import { buildTutorial } from './site/tutorial';

const site = process.argv[2];

buildTutorial(join(site, 'tutorial')).then(() => buildLab(join(site, 'lab')));
