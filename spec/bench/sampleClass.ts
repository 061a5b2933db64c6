import type { Exercise, Files } from '../../src/classroom/checker/Course';
import { exerciseAssignment } from '../../src/classroom/coursework/Assignment';
import { writeHandIn } from '../../src/classroom/coursework/handIn';
import type { HandIn } from '../../src/classroom/coursework/handIn';
import { writeZip } from '../../src/classroom/coursework/zip';
import { rightAnswer } from './halves';
import { someTypo } from './typos';

/**
 * A Canvas download, and how many of its answers ought to pass. A third are
 * wrong in their idea, and one in ten, right or wrong, has a typo.
 */
export async function sampleClass(
  exercises: Exercise[],
  size: number,
  title = 'Lab',
): Promise<{ zip: Uint8Array; passes: number }> {
  const savedAt = Date.UTC(2026, 2, 2);
  const assignment = exerciseAssignment(title, exercises);
  const entries: Record<string, Uint8Array> = {};
  let passes = 0;
  for (let student = 0; student < size; student++) {
    const work: HandIn['exercises'] = {};
    for (const [at, exercise] of exercises.entries()) {
      const { id, answers } = exercise;
      if (!answers) {
        // A project is checked, but the teacher marks it, so it is no pass.
        const files = personal(rightAnswer(exercise), student);
        work[id] = { files, changedAt: savedAt };
        continue;
      }
      const number = at + 1;
      const turn = student + number;
      const isRight = turn % 3 !== 0;
      const choices = isRight
        ? [answers.solution, ...answers.right.map(({ files }) => files)]
        : answers.wrong.map(({ files }) => files);
      const files = choices[Math.floor(turn / 3) % choices.length];
      const hasTypo = (student + 3 * number) % 10 === 0;
      const typed = hasTypo ? someTypo(files, student) : files;
      work[id] = { files: personal(typed, student), changedAt: savedAt };
      if (isRight && !hasTypo) passes += 1;
    }
    const name = `Student ${student}`;
    entries[`student${student}_${1000 + student}_${9000 + student}_work.zip`] =
      await writeHandIn({ name, savedAt, assignment, exercises: work });
  }
  return { zip: await writeZip(entries), passes };
}

/** No two students share a file, a syntax tree or compiled code. */
function personal(files: Files, student: number): Files {
  const entries = Object.entries(files).map(([path, text]) => [
    path,
    text.replace('ANSWER:', `$& The reason that student ${student} gives.`) +
      `\nconst note${student} = (n: number): number => n + ${student};` +
      `\nnote${student}(${student});\n`,
  ]);
  return Object.fromEntries(entries);
}
