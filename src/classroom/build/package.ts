import { build } from 'esbuild';
import { join } from 'node:path';
import { reportStyleFile } from '../cli/sandbox/kit';
import { labFolder } from '../coursework/site/labSite';
import { noticesFile } from '../coursework/site/oneFile';
import { buildIfStale } from './freshness';
import { writeCourseKit } from './kit/course';
import { compileLibrary } from './kit/courseTypes';
import { writeTutorialKit } from './kit/tutorial';
import { allNotices } from './notices';
import { root } from './root';
import { buildGame } from './site/game';
import { labPage } from './site/labPage';
import { bundle } from './site/page';
import { writeFiles } from './writeFiles';

export const lib = join(root, 'lib');
export const command = join(lib, 'falling-classes.js');

/** Builds lib/, which is all that the installed package runs. */
export function ensurePackage(): Promise<void> {
  return buildIfStale(lib, async () => {
    const forNode = {
      bundle: true,
      platform: 'node',
      keepNames: true,
    } as const;
    await build({
      ...forNode,
      entryPoints: [join(root, 'src/index.ts')],
      outfile: join(lib, 'index.js'),
    });
    await build({
      ...forNode,
      entryPoints: [join(root, 'src/classroom/cli/main.ts')],
      outfile: command,
      banner: { js: '#!/usr/bin/env node' },
    });
    writeFiles(lib, {
      [noticesFile]: allNotices(),
      [reportStyleFile]: await bundle('desk/report/page.css'),
    });
    writeFiles(join(lib, 'types'), compileLibrary().declarations);
    await buildGame(join(lib, 'game'));
    await writeCourseKit(lib);
    await writeTutorialKit(lib);
    writeFiles(join(lib, labFolder), await labPage(join(lib, 'game')));
  });
}
