import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CheckerFault } from '../../../../src/classroom/checker/worker/WorkerClient';
import { workerFile } from '../../../../src/classroom/cli/sandbox/kit';
import { Sandbox } from '../../../../src/classroom/cli/sandbox/Sandbox';
import { course, exercise, kit } from '../../checker/support/course';

const { id, solution, starter } = exercise(2);
const folder = mkdtempSync(join(tmpdir(), 'sandbox é '));
let sandbox: Sandbox;
afterEach(() => sandbox.close());
afterAll(() => rmSync(folder, { recursive: true }));

/** A sandbox whose worker starts, and then does this with each request. */
function withWorker(code: string) {
  writeFileSync(
    join(folder, workerFile),
    `const { parentPort } = require('node:worker_threads');
    parentPort.on('message', ({ start }) => {
      if (start) parentPort.postMessage({ result: null });
      else { ${code} }
    });`,
  );
  return new Sandbox(folder, course);
}

test('slow steps are ended from outside, and the next answer is checked', async () => {
  sandbox = new Sandbox(kit, course, 4);
  const slow = "for (;;) 'x'.repeat(1e6).indexOf('y');\n// ANSWER: Kept.";
  const verdicts = await Promise.all(
    [{ 'StiffL.ts': slow }, solution, starter].map((f) => sandbox.check(id, f)),
  );
  expect(verdicts).toMatchObject([
    { status: 'failed', error: { kind: 'time' }, why: 'Kept.' },
    { status: 'passed' },
    { status: 'untouched' },
  ]);
});

test('a worker that runs out of memory fails that answer', async () => {
  sandbox = withWorker(
    'for (const all = []; ; ) all.push(Array(1e5).fill(0.5));',
  );
  expect((await sandbox.check(id, solution)).error?.kind).toBe('memory');
});

describe('a fault of the tool is no verdict', () => {
  test('when the worker is missing', async () => {
    sandbox = new Sandbox(join(folder, 'nowhere'), course);
    await expect(sandbox.check(id, solution)).rejects.toThrow(CheckerFault);
  });

  test.each(["throw new Error('bug');", 'process.exit(0);'])(
    'when the worker does %s',
    async (code) => {
      sandbox = withWorker(code);
      await expect(sandbox.check(id, solution)).rejects.toThrow(CheckerFault);
    },
  );

  test('when the exercise is unknown, and it recovers', async () => {
    sandbox = new Sandbox(kit, course);
    await expect(sandbox.check('99-none', {})).rejects.toThrow('no exercise');
    expect((await sandbox.check(id, solution)).status).toBe('passed');
  });

  test('when it is closed with a request waiting', async () => {
    sandbox = new Sandbox(kit, course);
    const waiting = sandbox.check(id, solution);
    sandbox.close();
    await expect(waiting).rejects.toThrow('closed');
  });
});
