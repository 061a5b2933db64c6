// Usage: node src/classroom/build/run.mjs PACKAGE [arguments]
// Installs whatever is missing, then runs that package's command. This is
// plain JavaScript because it has to run before anything is installed.
import '../cli/needNode.js';
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..', '..');

/** @param {string[]} parts */
function readJson(...parts) {
  return JSON.parse(readFileSync(join(root, ...parts), 'utf8'));
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes this file last, so an interrupted install lacks it.
  if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) {
    return false;
  }
  const { packages } = readJson('package-lock.json');
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    if (!existsSync(join(root, folder, 'package.json'))) return false;
    return readJson(folder, 'package.json').version === version;
  });
}

function install() {
  console.error('Installing the packages that this project needs…');
  // Every native part comes ready-built, so no install script is needed.
  // The shell is for Windows, where npm is a .cmd file.
  const { status } = spawnSync(
    'npm install --include=dev --ignore-scripts --no-audit --no-fund',
    { cwd: root, shell: true, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) {
    console.error('The install failed. Check the network, then try again.');
    process.exit(1);
  }
}

if (!isInstalled()) install();

const [name, ...rest] = process.argv.slice(2);
const { bin } = readJson('node_modules', name, 'package.json');
const script = join(root, 'node_modules', name, bin[name] ?? bin);
const child = spawn(process.execPath, [script, ...rest], { stdio: 'inherit' });
child.on('exit', (status) => process.exit(status ?? 1));
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => child.kill(signal));
}
