import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackage, lib } from '../../src/classroom/build/package';
import { root } from '../../src/classroom/build/root';
import { median } from './Figure';
import { scratchFolder } from './scratchFolder';

const runs = 7;

const piece = `
import { T } from 'falling-classes';

export class Stubborn extends T {
  override checkAndRotate(): boolean {
    return false;
  }
}`;

const spec = `
import { Board } from 'falling-classes';
import { Stubborn } from './Stubborn';

test('it never turns', () => {
  expect(new Stubborn(new Board()).checkAndRotate()).toBe(false);
});`;

/**
 * The yardstick for our checker: the usual way to judge one answer, which is
 * a new `tsc` and then a new Jest on one small spec. The median, in ms.
 * A machine's speed drifts, so take it just before what it is compared with.
 */
export async function coldRunTime(): Promise<number> {
  await ensurePackage();
  const folder = scratchFolder();
  writeProject(folder);
  return median(Array.from({ length: runs }, (_, n) => timeRun(folder, n)));
}

/** For a long task: its result, and the mean of a cold run before and after. */
export async function betweenColdRuns<Result>(
  task: () => Promise<Result>,
): Promise<[result: Result, cold: number]> {
  const before = await coldRunTime();
  const result = await task();
  return [result, (before + (await coldRunTime())) / 2];
}

/** Set up as ts-jest advises for speed, so that the comparison is fair. */
function writeProject(folder: string): void {
  const write = (name: string, json: object): void =>
    writeFileSync(join(folder, name), JSON.stringify(json));
  write('tsconfig.json', {
    compilerOptions: {
      target: 'es2022',
      module: 'commonjs',
      lib: ['es2022'],
      strict: true,
      isolatedModules: true,
      skipLibCheck: true,
      noEmit: true,
      typeRoots: [join(root, 'node_modules', '@types')],
      types: ['jest'],
      paths: { 'falling-classes': [join(lib, 'types', 'index.d.ts')] },
    },
  });
  write('jest.config.json', {
    cacheDirectory: join(folder, '.cache'),
    transform: { '\\.ts$': require.resolve('ts-jest') },
    moduleNameMapper: { '^falling-classes$': join(lib, 'index.js') },
  });
  writeFileSync(join(folder, 'Stubborn.spec.ts'), spec);
}

function timeRun(folder: string, edit: number): number {
  // A student runs the tools because the answer has changed.
  writeFileSync(join(folder, 'Stubborn.ts'), `${piece} // edit ${edit}\n`);
  const start = performance.now();
  for (const tool of ['typescript/bin/tsc', 'jest/bin/jest.js']) {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [join(root, 'node_modules', tool)],
      { cwd: folder, encoding: 'utf8' },
    );
    if (status !== 0) throw new Error(`${tool} failed:\n${stdout}${stderr}`);
  }
  return performance.now() - start;
}
