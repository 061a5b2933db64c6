import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '../../src/classroom/cli/sandbox/Sandbox';
import {
  draftsOf,
  exerciseOf,
} from '../../src/classroom/coursework/papers/exercises';
import { oldTestOf } from '../../src/classroom/coursework/papers/Paper';
import type { Paper } from '../../src/classroom/coursework/papers/Paper';
import { unpackedPaper } from '../../src/classroom/coursework/papers/unpacked';
import { writeZip } from '../../src/classroom/coursework/zip';
import { ensurePackage, lib } from '../../src/classroom/build/package';
import { betweenColdRuns } from './coldRun';
import { median } from './Figure';
import type { Figure } from './Figure';
import { scratchFolder } from './scratchFolder';
import { timeGrade, workers } from './timeGrade';

const size = 60;

/** Answers are the keys, for which every check runs to its end. */
export async function benchPapers(): Promise<Figure[]> {
  await ensurePackage();
  const papers = Array.from({ length: size }, (_, student) => ({
    ...oldTestOf('maple'),
    name: `Student ${student}`,
  }));
  const [milliseconds, cold] = await betweenColdRuns(() => timeGrading(papers));
  return [
    { name: 'cold tsc plus Jest', value: cold, unit: 'ms' },
    ...(await timeQuestions(papers.slice(0, 20), cold / 10)),
    {
      name: `making and marking ${size} papers, ${workers} workers`,
      value: milliseconds / 1000,
      unit: 's',
      limit: (size * cold) / 3000,
    },
  ];
}

/** The medians of the slowest of the six, in a warm worker. */
async function timeQuestions(
  papers: Paper[],
  limit: number,
): Promise<Figure[]> {
  const checker = new Sandbox(lib);
  const making: Record<string, number[]> = {};
  const judging: Record<string, number[]> = {};
  try {
    for (const paper of papers) {
      for (const [id, draft] of Object.entries(draftsOf(paper))) {
        const start = performance.now();
        const exercise = await exerciseOf(id, draft, checker);
        const made = performance.now();
        await checker.check(exercise, draft.solution);
        (making[id] ??= []).push(made - start);
        (judging[id] ??= []).push(performance.now() - made);
      }
    }
  } finally {
    checker.close();
  }
  return Object.entries({ making, judging }).map(([step, times]) => ({
    name: `${step} the slowest question`,
    value: Math.max(...Object.values(times).map(median)),
    unit: 'ms',
    limit,
  }));
}

async function timeGrading(papers: Paper[]): Promise<number> {
  const folder = scratchFolder();
  for (const paper of papers) {
    const zip = await writeZip(unpackedPaper(paper, 'solution', Date.now()));
    writeFileSync(join(folder, `${paper.name}.zip`), zip);
  }
  const { milliseconds } = timeGrade(folder, ['.', '--test', 'maple']);

  // A quick run with wrong marks would show nothing.
  const grades = readFileSync(join(folder, 'out', 'grades.csv'), 'utf8');
  if (grades.split(',1,1,1,1,1,1,6,').length - 1 !== papers.length) {
    throw new Error(`Not every key earned full marks:\n${grades}`);
  }
  return milliseconds;
}
