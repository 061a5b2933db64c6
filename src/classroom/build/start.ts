// Usage: npm start [-- --port 1234]
// Serves the game and reloads it on every save.
import { Parcel } from '@parcel/core';
import { spawn } from 'node:child_process';
import { rmSync, watch } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './root';
import { writeSources } from './site/game';
import { writeFiles } from './writeFiles';

const host = '127.0.0.1';

/** The wanted port if it is free, or else any that is. */
function freePort(wanted: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer()
      .on('error', (error) => (wanted ? resolve(freePort(0)) : reject(error)))
      .listen(wanted, host, () => {
        const { port } = server.address() as AddressInfo;
        server.close(() => resolve(port));
      });
  });
}

/** The game need not wait for these, so another process builds them. */
function buildCoursePages(site: string): void {
  const write = (text: string, head = ''): void => {
    for (const name of ['tutorial', 'lab', 'teach']) {
      writeFiles(join(site, name), {
        'index.html': `<!doctype html><html lang="en"><title>Falling Classes</title>${head}<p>${text}`,
      });
    }
  };
  write('This page is being built…', '<meta http-equiv="refresh" content="1">');
  const script = join(__dirname, 'buildCoursePages.ts');
  const child = spawn(process.execPath, [...process.execArgv, script, site], {
    stdio: 'inherit',
  });
  child.on('exit', (status) => {
    if (status) write('This page could not be built. The terminal says why.');
  });
  process.prependListener('exit', () => child.kill());
}

async function start(): Promise<void> {
  const { values } = parseArgs({ options: { port: { type: 'string' } } });
  const wanted = Number(values.port ?? process.env.PORT ?? 1234);
  if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65535) {
    throw new Error('A port is a whole number from 0 to 65535.');
  }
  const port = await freePort(wanted);
  // A folder for each port, so that a second server leaves the first alone.
  const site = join(root, '.cache', 'served', String(port));
  const clear = (): void =>
    rmSync(site, { recursive: true, force: true, maxRetries: 3 });
  clear();
  process.on('exit', clear);

  const parcel = new Parcel({
    entries: join(root, 'index.html'),
    defaultConfig: require.resolve('@parcel/config-default'),
    // Parcel's cache takes it that the files of its last run are still there.
    shouldDisableCache: true,
    serveOptions: { host, port },
    hmrOptions: { host, port },
    defaultTargetOptions: { distDir: site },
    watchIgnore: ['.cache', 'dist', 'lib'],
    shouldAutoInstall: false,
    additionalReporters: [
      { packageName: '@parcel/reporter-cli', resolveFrom: __filename },
    ],
  });
  const rewriteSources = (): void => {
    try {
      writeSources(site);
    } catch {
      // esbuild has printed the error, and the next save may fix it.
    }
  };
  let isFirst = true;
  const watcher = await parcel.watch(() => {
    rewriteSources();
    if (isFirst) buildCoursePages(site);
    isFirst = false;
  });
  // The inspector is in sources.js, where Parcel does not see it.
  watch(join(root, 'src', 'inspector'), { recursive: true }, rewriteSources);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => watcher.unsubscribe().then(() => process.exit()));
  }
}

start().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
