import { join } from 'node:path';
import { noticesFile } from '../coursework/site/oneFile';
import { buildIfStale } from './freshness';
import { allNotices } from './notices';
import { root } from './root';
import { buildCoursePages } from './site/coursePages';
import { buildGame } from './site/game';
import { writeFiles } from './writeFiles';

buildIfStale(join(root, 'dist'), async (dist) => {
  writeFiles(dist, { [noticesFile]: allNotices() });
  await buildGame(dist);
  await buildCoursePages(dist);
}).then(() => console.error('The site is in dist/. Open dist/index.html.'));
