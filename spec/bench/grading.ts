import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Exercise } from '../../src/classroom/checker/Course';
import { readCourse } from '../../src/classroom/cli/sandbox/kit';
import { ensurePackage, lib } from '../../src/classroom/build/package';
import { betweenColdRuns } from './coldRun';
import type { Figure } from './Figure';
import { halvesOf } from './halves';
import { sampleClass } from './sampleClass';
import { scratchFolder } from './scratchFolder';
import { timeGrade, workers } from './timeGrade';

const size = 300;
/** Loaded ahead of the command. Threads share one process, and its memory. */
const reportPeak = `
  if (require('node:worker_threads').isMainThread) {
    process.on('exit', () => console.log(process.resourceUsage().maxRSS));
  }`;

/** Runs the real command on a class, and on one a fifth of its size. */
export async function benchGrading(): Promise<Figure[]> {
  await ensurePackage();
  const { numbered: exercises, design } = halvesOf(readCourse(lib));
  const fifth = Math.ceil(size / 5);
  const small = await gradeClass(exercises, fifth);
  const [big, milliseconds] = await betweenColdRuns(() =>
    gradeClass(exercises, size),
  );
  const cold = milliseconds / 1000;
  const designed = await gradeClass(design, fifth);
  const label = (n: number): string =>
    `${n} students x ${exercises.length} exercises, ${workers} workers`;
  return [
    { name: 'cold tsc plus Jest', value: cold, unit: 's' },
    { name: label(fifth), value: small.seconds, unit: 's' },
    {
      name: label(size),
      value: big.seconds,
      unit: 's',
      limit: (size * cold) / 4,
    },
    {
      name: 'time for each student',
      value: big.seconds / size / cold,
      unit: 'cold runs',
    },
    {
      name: 'time for each student, big class against small',
      value: big.seconds / size / (small.seconds / fifth),
      unit: 'times',
      limit: 1.25,
    },
    {
      name: `time for each of ${fifth} students, ${design.length} design exercises`,
      value: designed.seconds / fifth / cold,
      unit: 'cold runs',
    },
    {
      name: `peak memory a worker, ${fifth} students`,
      value: small.megabytes / workers,
      unit: 'MB',
    },
    {
      name: `peak memory a worker, ${size} students`,
      value: big.megabytes / workers,
      unit: 'MB',
      limit: 500,
    },
    {
      name: 'peak memory, big class against small',
      value: big.megabytes / small.megabytes,
      unit: 'times',
      limit: 1.5,
    },
  ];
}

async function gradeClass(
  exercises: Exercise[],
  students: number,
): Promise<{ seconds: number; megabytes: number }> {
  const folder = scratchFolder();
  const { zip, passes } = await sampleClass(exercises, students);
  writeFileSync(join(folder, 'class.zip'), zip);
  writeFileSync(join(folder, 'peak.js'), reportPeak);
  const { milliseconds, output } = timeGrade(
    folder,
    ['class.zip'],
    ['--require', './peak.js'],
  );

  // A quick run with wrong marks would show nothing.
  const report = readFileSync(join(folder, 'out', 'report.html'), 'utf8');
  const passed = report.split('<td class="passed">').length - 1;
  if (passed !== passes) {
    throw new Error(`${passed} answers passed, and ${passes} should have.`);
  }
  const kibibytes = Number(output.trim().split('\n').at(-1));
  return { seconds: milliseconds / 1000, megabytes: (kibibytes * 1024) / 1e6 };
}
