// What a reader with Node would find: the real tsc and Jest.
import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../../../src/classroom/build/root';

/** What `npm run check` or `npm test` says against the project, if anything. */
export function realComplaint(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'typos-'));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const modules = 'node_modules';
    symlinkSync(join(root, modules), join(folder, modules), 'junction');
    const hasTests = 'jest.config.js' in files;
    const command = `npm run check${hasTests ? ' && npm test -- -i' : ''}`;
    const run = spawnSync(command, { cwd: folder, shell: true });
    return run.status === 0 ? undefined : `${run.stdout}${run.stderr}`;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
