import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Sandbox } from '../../apps/cli/sandbox/Sandbox';
import { draftsOf, exerciseOf } from '../../course/papers/exercises';
import { testOf } from '../../course/papers/Paper';
import type { Paper } from '../../course/papers/Paper';
import { unpackedPaper } from '../../course/papers/unpacked';
import { writeZip } from '../../course/zip';
import { command, ensurePackage, lib } from '../package';
import { coldRunTime } from './coldRun';
import { median } from './Figure';
import type { Figure } from './Figure';

const workers = 2;

/** Answers are the keys, for which every check runs to its end. */
export async function benchPapers(size = 60): Promise<Figure[]> {
  await ensurePackage();
  const cold = await coldRunTime();
  const papers = Array.from({ length: size }, (_, student) => ({
    ...testOf('maple'),
    name: `Student ${student}`,
  }));
  const medians = await timeQuestions(papers.slice(0, 15));
  const [slowest, value] = medians.sort((a, b) => b[1] - a[1])[0];
  return [
    { name: 'cold tsc plus Jest', value: cold, unit: 'ms' },
    {
      name: `making and judging a question, median for the slowest, ${slowest}`,
      value,
      unit: 'ms',
      limit: cold / 10,
    },
    {
      name: `making and marking ${size} papers, ${workers} workers`,
      value: (await timeGrading(papers)) / 1000,
      unit: 's',
      limit: (size * cold) / 3000,
    },
  ];
}

async function timeQuestions(papers: Paper[]): Promise<[string, number][]> {
  const checker = new Sandbox(lib);
  const times: Record<string, number[]> = {};
  try {
    for (const paper of papers) {
      for (const [id, draft] of Object.entries(draftsOf(paper))) {
        const start = performance.now();
        const exercise = await exerciseOf(id, draft, checker);
        await checker.check(exercise, draft.solution);
        (times[id] ??= []).push(performance.now() - start);
      }
    }
  } finally {
    checker.close();
  }
  return Object.entries(times).map(([id, each]) => [id, median(each)]);
}

/** The real command, from its start to its last file. */
async function timeGrading(papers: Paper[]): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'falling-classes-papers-'));
  try {
    for (const paper of papers) {
      const zip = await writeZip(unpackedPaper(paper, 'solution', Date.now()));
      writeFileSync(join(folder, `${paper.name}.zip`), zip);
    }
    const out = join(folder, 'out');
    const options = ['--test', 'maple', '--out', out, '--jobs', `${workers}`];
    const start = performance.now();
    execFileSync(process.execPath, [command, 'grade', folder, ...options], {
      stdio: 'pipe',
    });
    const time = performance.now() - start;

    // A quick run with wrong marks would show nothing.
    const grades = readFileSync(join(out, 'grades.csv'), 'utf8');
    if (grades.split(',1,1,1,1,1,1,6,').length - 1 !== papers.length) {
      throw new Error(`Not every key earned full marks:\n${grades}`);
    }
    return time;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
