import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Answers, Exercise, Files } from '../../checker/curriculum';
import { plainLines } from '../../checker/answerFiles';
import type { Checks, Edit, SampleAnswers } from '../../checker/sandbox/Work';
import { whyQuestion } from '../../checker/why';
import { root } from '../root';

const folder = join(root, 'src', 'exercises');
const load = createRequire(__filename);

export function exerciseIds(): string[] {
  return readdirSync(folder)
    .filter((name) => /^\d\d-[a-z0-9-]+$/.test(name))
    .sort();
}

export function readExercise(id: string): Exercise {
  const need = (found: string | undefined, what: string): string => {
    if (!found) throw new Error(`src/exercises/${id} needs ${what}.`);
    return found;
  };
  const { checks, playable, reveal, predictions, unmended }: Checks = load(
    join(folder, id, 'checks.ts'),
  ).default;
  const readme = read(id, 'README.md');
  const starter = readFiles(id, 'starter');
  const hints = read(id, 'hints.md')
    .split(/^## .*$/m)
    .slice(1);
  return {
    id,
    number: Number(id.slice(0, 2)),
    title: need(/^# (.+)/.exec(readme)?.[1], 'a title in its README'),
    minutes: Number(
      need(/About (\d+) minutes/.exec(readme)?.[1], '"About N minutes"'),
    ),
    points: reveal ? 0 : 1,
    playable: playable ?? false,
    readme,
    starter,
    hints: [0, 1, 2].map((n) => need(hints[n]?.trim(), 'three hints')),
    why: need(whyQuestion(starter), 'a WHY: comment in its starter'),
    checks: checks.map(({ name, starterPasses = false }) => ({
      name,
      earns: !starterPasses,
      starterPasses,
    })),
    predictions,
    unmended,
    answers: readAnswers(id),
  };
}

function readAnswers(id: string): Answers {
  const solution = readFiles(id, 'solution');
  const samples: SampleAnswers = load(join(folder, id, 'answers.ts')).default;
  const edited = (name: string, edits: Edit[]): Files =>
    edits.reduce(
      (files, edit) => applyEdit(files, edit, `${id}, "${name}"`),
      solution,
    );
  return {
    solution,
    explanation: read(id, 'explanation.md'),
    wrong: samples.wrong.map(({ name, edits, says }) => ({
      name,
      files: edited(name, edits),
      says,
    })),
    right: samples.right.map(({ name, edits }) => ({
      name,
      files: edited(name, edits),
    })),
  };
}

function applyEdit(files: Files, [old, by]: Edit, owner: string): Files {
  const places = Object.keys(files).flatMap((path) =>
    files[path]
      .split(old)
      .slice(1)
      .map(() => path),
  );
  if (places.length !== 1) {
    throw new Error(`${owner}: ${old} fits ${places.length} places, not 1.`);
  }
  const [path] = places;
  return { ...files, [path]: files[path].replace(old, () => by) };
}

/** The file with the "why" question comes first: it is the one to open. */
function readFiles(id: string, part: string): Files {
  const entries = readdirSync(join(folder, id, part))
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => [name, read(id, part, name)]);
  const isMain = ([, text]: string[]): number => +text.includes('// WHY:');
  return Object.fromEntries(entries.sort((a, b) => isMain(b) - isMain(a)));
}

function read(...path: string[]): string {
  return plainLines(readFileSync(join(folder, ...path), 'utf8'));
}
