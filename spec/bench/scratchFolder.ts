import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const parent = mkdtempSync(join(tmpdir(), 'falling-classes-bench-'));
process.on('exit', () => rmSync(parent, { recursive: true, force: true }));

/** A new folder, which is removed when the benchmarks end. */
export function scratchFolder(): string {
  return mkdtempSync(join(parent, 'run-'));
}
