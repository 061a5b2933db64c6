import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './root';

const inputs = [
  'src',
  'assets',
  'index.html',
  'TUTORIAL.md',
  'package.json',
  'package-lock.json',
];

function fingerprint(): string {
  const hash = createHash('sha256');
  const add = (path: string): void => {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    else readdirSync(path).forEach((name) => add(join(path, name)));
  };
  inputs
    .map((name) => join(root, name))
    .filter(existsSync)
    .forEach(add);
  return hash.digest('hex');
}

/** Empties and builds the folder, unless no input changed since last time. */
export async function buildIfStale(
  outDir: string,
  build: (outDir: string) => Promise<void>,
): Promise<void> {
  const stamp = join(root, '.cache', `${basename(outDir)}.built`);
  const now = fingerprint();
  const isFresh = existsSync(stamp) && readFileSync(stamp, 'utf8') === now;
  if (isFresh && existsSync(outDir)) return;

  console.error(`Building ${basename(outDir)}/…`);
  rmSync(stamp, { force: true });
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(outDir, { recursive: true });
  await build(outDir);
  mkdirSync(join(root, '.cache'), { recursive: true });
  writeFileSync(stamp, now);
}
