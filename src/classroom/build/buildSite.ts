import { join } from 'node:path';
import { buildIfStale } from './freshness';
import { root } from './root';
import { buildCoursePages } from './site/coursePages';
import { buildGame } from './site/game';

buildIfStale(join(root, 'dist'), async (dist) => {
  await buildGame(dist);
  await buildCoursePages(dist);
}).then(() => console.error('The site is in dist/. Open dist/index.html.'));
