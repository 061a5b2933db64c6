import { join } from 'node:path';
import { buildIfStale } from './freshness';
import { root } from './root';
import { buildGame } from './site/game';
import { buildLab } from './site/lab';
import { buildTutorial } from './site/tutorial';

buildIfStale(join(root, 'dist'), async (dist) => {
  await buildGame(dist);
  await buildTutorial(join(dist, 'tutorial'));
  await buildLab(join(dist, 'lab'));
}).then(() => console.error('The site is in dist/. Open dist/index.html.'));
