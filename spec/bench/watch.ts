import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Exercise, Files } from '../../src/classroom/checker/Course';
import { readCourse } from '../../src/classroom/cli/sandbox/kit';
import { command, ensurePackage, lib } from '../../src/classroom/build/package';
import { coldRunTime } from './coldRun';
import { median } from './Figure';
import type { Figure } from './Figure';
import { longChecks, rightAnswer } from './halves';
import { scratchFolder } from './scratchFolder';
import { someTypo } from './typos';

const savesEach = 5;

/** Times the real `watch` from outside: from a write to the printed verdict. */
export async function benchWatch(): Promise<Figure[]> {
  await ensurePackage();
  const cold = await coldRunTime();
  const root = scratchFolder();
  execFileSync(process.execPath, [command, 'init', root]);

  const started = performance.now();
  const watch = spawn(process.execPath, ['course', 'watch'], {
    cwd: root,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  try {
    await printed(watch.stdout, 'untouched');
    const startUp = performance.now() - started;
    const medians: [string, number][] = [];
    const all: number[] = [];
    const fixed: number[] = [];
    const long: Figure[] = [];
    for (const exercise of readCourse(lib).exercises) {
      const solution = rightAnswer(exercise);
      const saves = Array.from({ length: savesEach }, () => solution);
      const typos = saves.map((files, seed) => someTypo(files, seed));
      const times = await timeSaves(
        root,
        exercise,
        [...saves, ...typos],
        watch.stdout,
      );
      const withTypos = times.splice(savesEach);
      if (longChecks.includes(exercise.label)) {
        const name = `save to verdict in ${exercise.id}`;
        long.push({ name, value: median(times), unit: 'ms', limit: cold });
        continue;
      }
      fixed.push(...withTypos);
      medians.push([exercise.id, median(times)]);
      all.push(...times);
    }
    const ninthTenth = fixed.sort((a, b) => a - b)[
      Math.floor(fixed.length * 0.9)
    ];
    const [slowest, value] = medians.sort((a, b) => b[1] - a[1])[0];
    const [unit, limit] = ['ms', cold / 10];
    return [
      { name: 'cold tsc plus Jest', value: cold, unit },
      { name: 'start to first screen', value: startUp, unit },
      { name: 'save to verdict, median', value: median(all), unit, limit },
      { name: `the same for the slowest, ${slowest}`, value, unit, limit },
      ...long,
      { name: 'the slowest single save', value: Math.max(...all), unit },
      {
        name: 'save to verdict with a fix, median',
        value: median(fixed),
        unit,
        limit: cold / 4,
      },
      {
        name: 'the same for nine typos in ten',
        value: ninthTenth,
        unit,
        limit: cold / 4,
      },
    ];
  } finally {
    watch.stdin.end('q');
    if (watch.exitCode === null) await once(watch, 'exit');
  }
}

/** Solutions, with a typo or without, for which every check runs to its end. */
async function timeSaves(
  root: string,
  { id }: Exercise,
  saves: Files[],
  output: Readable,
): Promise<number[]> {
  const times: number[] = [];
  for (const [save, files] of saves.entries()) {
    // New code each time, whose output shows which save was judged.
    const mark = `save ${save} of ${id}`;
    const start = performance.now();
    Object.entries(files).forEach(([path, text], index) => {
      const extra = index === 0 ? `console.log('${mark}');\n` : '';
      writeFileSync(join(root, 'exercises', id, path), extra + text);
    });
    await printed(output, mark);
    times.push(performance.now() - start);
  }
  return times;
}

function printed(output: Readable, words: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let text = '';
    const giveUp = (): void => reject(new Error(`No "${words}" in:\n${text}`));
    const timer = setTimeout(giveUp, 60_000);
    output.on('data', function listen(chunk) {
      text += chunk;
      if (!text.includes(words)) return;
      clearTimeout(timer);
      output.off('data', listen);
      resolve();
    });
  });
}
