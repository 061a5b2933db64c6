import ts from 'typescript';
import { differences } from './differences';
import { firstDifference, play } from './play';
import { runSpecs } from './runSpecs';
import type { Files, Step } from './Step';
import { typeErrors } from './typeErrors';

export type Verdict = 'same' | 'differs' | 'playsDifferently' | 'broken';

export interface Section {
  title: string;
  lines: string[];
}

export interface Comparison {
  verdict: Verdict;
  sections: Section[];
}

/** Judges a reader's project against a step. */
export function compare(
  yours: Files,
  { number, files: ours }: Step,
  declarations: Files,
): Comparison {
  const changes = changedFiles(yours, ours);
  const found = (verdict: Verdict, ...first: Section[]): Comparison => ({
    verdict,
    sections: [...first, ...changes].filter(({ lines }) => lines.length > 0),
  });

  const setUp = setUpFaults(yours, ours);
  const settings = { 'tsconfig.json': ours['tsconfig.json'] };
  const errors = typeErrors({ ...yours, ...settings }, declarations);
  if (setUp.length > 0 || errors.length > 0) {
    return found(
      'broken',
      { title: 'The set-up', lines: setUp },
      { title: 'Type errors', lines: firstFew(errors) },
    );
  }
  if (changes.length === 0) return found('same');

  // The step's own tests, since a reader's copy may have a slip in it too.
  const { failures } = runSpecs({
    ...only(yours, 'src/'),
    ...only(ours, 'spec/'),
  });
  if (failures.length > 0) {
    const lines = failures.map(({ name, message }) => `${name}: ${message}`);
    const title = `Tests of step ${number} that fail`;
    return found('broken', { title, lines: firstFew([...new Set(lines)]) });
  }

  const game = play(yours);
  // The types are right, so an unknown name is a part of a real browser.
  if (game.error?.startsWith('ReferenceError')) {
    const title = 'Your page was not played, as it needs a real browser';
    return found('differs', { title, lines: [game.error] });
  }
  if (game.error) {
    return found('broken', { title: 'The page stops', lines: [game.error] });
  }
  const lines = firstDifference(game, play(ours));
  return found(lines.length > 0 ? 'playsDifferently' : 'differs', {
    title: 'Both games were given the same keys',
    lines,
  });
}

/** One slip can cause a hundred complaints, and the first is the clue. */
function firstFew(faults: string[]): string[] {
  const more = faults.length - 8;
  return more > 0 ? [...faults.slice(0, 8), `…and ${more} more.`] : faults;
}

function only(files: Files, folder: string): Files {
  return Object.fromEntries(
    Object.entries(files).filter(([path]) => path.startsWith(folder)),
  );
}

function changedFiles(yours: Files, ours: Files): Section[] {
  const extra = Object.keys(yours).filter((path) => !(path in ours));
  const missing = Object.keys(ours)
    .filter((path) => !(path in yours))
    .map((path) => {
      const nameOf = (file: string): string =>
        file.replace(/.*\//, '').toLowerCase();
      const like = extra.find((file) => nameOf(file) === nameOf(path));
      return like ? `${path} (is it your ${like}?)` : path;
    });
  return [
    { title: 'Files that you lack', lines: missing },
    { title: 'Files that the step does not have', lines: extra },
    ...Object.keys(ours)
      .filter((path) => path in yours)
      .map((path) => ({
        title: `${path} (- is yours, + is the tutorial's)`,
        lines: differences(path, yours[path], ours[path]),
      })),
  ].filter(({ lines }) => lines.length > 0);
}

/** What would stop an npm command before any TypeScript is looked at. */
function setUpFaults(yours: Files, ours: Files): string[] {
  const missing = Object.keys(ours)
    .filter((path) => !path.includes('/') || path === 'src/main.ts')
    .filter((path) => !(path in yours));
  if (missing.length > 0) return missing.map((path) => `There is no ${path}.`);
  if (!yours['index.html'].includes('src/main.ts')) {
    return ['index.html does not load src/main.ts.'];
  }

  if (ts.parseConfigFileTextToJson('', yours['tsconfig.json']).error) {
    return ['tsconfig.json cannot be read. Look for a lost comma or quote.'];
  }

  const wanted = JSON.parse(ours['package.json']);
  try {
    const { scripts, dependencies, devDependencies } = JSON.parse(
      yours['package.json'],
    );
    const has = { ...scripts, ...dependencies, ...devDependencies };
    return Object.keys({ ...wanted.scripts, ...wanted.devDependencies })
      .filter((name) => !(name in has))
      .map((name) => `package.json lacks "${name}".`);
  } catch (error) {
    return [`package.json cannot be read. ${error}`];
  }
}
