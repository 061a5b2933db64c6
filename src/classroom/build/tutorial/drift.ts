import { diffArrays } from 'diff';
import type { WrittenInstruction, WrittenStep } from '../../tutorial/replay';
import type { Files } from '../../checker/Course';

export const coreFolders = ['src/board', 'src/pieces', 'src/game'];

/** Where the tutorial's ending is not the shipped core, and what to fix. */
export function drift(steps: WrittenStep[], core: Files): string[] {
  const { files } = steps[steps.length - 1];
  const taught = Object.keys(files).filter((path) =>
    coreFolders.some((folder) => path.startsWith(`${folder}/`)),
  );
  return [...new Set([...Object.keys(core), ...taught])].flatMap((path) => {
    if (core[path] === files[path]) return [];
    if (!(path in files)) return [`${path}:1 is in no step. Create it in one.`];

    const authors = authorsOf(path, steps);
    if (!(path in core)) return [`${path} is not shipped. Fix ${authors[0]}.`];

    const shipped = core[path].split('\n');
    const written = files[path].split('\n');
    let index = 0;
    while (shipped[index] === written[index]) index++;
    return [
      `${path}:${index + 1} is not as the tutorial leaves it. ` +
        `Fix ${authors[index] ?? authors.at(-1)}.\n` +
        `  shipped:  ${shipped[index] ?? '(the end of the file)'}\n` +
        `  tutorial: ${written[index] ?? '(the end of the file)'}`,
    ];
  });
}

/** For each line of the finished file, the listing that wrote it. */
function authorsOf(path: string, steps: WrittenStep[]): string[] {
  let authors: string[] = [];
  for (const { number, edits } of steps) {
    for (const edit of edits.filter((edit) => edit.path === path)) {
      const author = `step ${number} (TUTORIAL.md:${edit.line})`;
      authors = afterEdit(authors, edit, author);
    }
  }
  return authors;
}

function afterEdit(
  authors: string[],
  edit: WrittenInstruction,
  author: string,
): string[] {
  const { verb, path, before, after } = edit;
  const lines = after[path]?.split('\n') ?? [];
  if (verb !== 'Change') return lines.map(() => author);
  const old = [...authors];
  return diffArrays(before[path].split('\n'), lines).flatMap((part) => {
    if (part.added) return part.value.map(() => author);
    const kept = old.splice(0, part.count);
    return part.removed ? [] : kept;
  });
}
