import { diffArrays } from 'diff';
import type { Files } from '../../checker/Course';
import { Memo } from '../../checker/Memo';
import type { FileDifference, LineChange } from '../StepVerdict';

const known = new Memo<LineChange[]>(200);

export function changedFiles(yours: Files, ours: Files): FileDifference[] {
  const nameOf = (path: string): string =>
    path.replace(/.*\//, '').toLowerCase();
  const extra = Object.keys(yours).filter((path) => !(path in ours));
  const others = Object.keys(ours).flatMap((path): FileDifference[] => {
    if (!(path in yours)) {
      const similarPath = extra.find((file) => nameOf(file) === nameOf(path));
      return [{ path, state: 'missing', similarPath, changes: [] }];
    }
    if (yours[path] === ours[path]) return [];
    const question = [yours[path], ours[path]] as const;
    const changes = known.get(question, () => differences(...question));
    return changes.length > 0 ? [{ path, state: 'changed', changes }] : [];
  });
  return [
    ...others,
    ...extra.map((path): FileDifference => ({
      path,
      state: 'extra',
      changes: [],
    })),
  ];
}

/** A line that has code on it. Its `index` counts from 0. */
interface CodeLine {
  code: string;
  index: number;
}

/** How to turn the reader's file into the tutorial's, but for its layout. */
export function differences(yours: string, ours: string): LineChange[] {
  const [yourLines, ourLines] = [yours, ours].map(codeLines);
  const runs = diffArrays(
    yourLines.map(({ code }) => code),
    ourLines.map(({ code }) => code),
  );
  const changes: { line: number; old: CodeLine[]; fresh: CodeLine[] }[] = [];
  let nextLine = 1;
  runs.forEach(({ added, removed, count }, at) => {
    const old = added ? [] : yourLines.splice(0, count);
    const fresh = removed ? [] : ourLines.splice(0, count);
    if (removed) changes.push({ line: old[0].index + 1, old, fresh });
    else if (!added) nextLine = old[count - 1].index + 2;
    else if (runs[at - 1]?.removed) changes[changes.length - 1].fresh = fresh;
    else changes.push({ line: nextLine, old, fresh });
  });
  return changes
    .filter(({ old, fresh }) => codeOf(old) !== codeOf(fresh))
    .map(({ line, old, fresh }) => ({
      line,
      removed: quote(yours, old),
      added: quote(ours, fresh),
    }));
}

const stringOrComment = /(['"])(.*?)\1|\/\/.*|\/\*[^]*?\*\/|<!--[^]*?-->/g;

/** Without comments, spaces, commas, and a semicolon that ends a line. */
function codeLines(text: string): CodeLine[] {
  // Inside a string, a space or a comma does count.
  return text
    .replace(stringOrComment, (whole, quoteMark, inside) =>
      quoteMark
        ? `'${inside.replace(/[ ,]/g, '_')}'`
        : whole.replace(/.+/g, ''),
    )
    .split('\n')
    .map((line, index) => ({ code: line.replace(/;\s*$|[\s,]/g, ''), index }))
    .filter(({ code }) => code);
}

function codeOf(lines: CodeLine[]): string {
  return lines.map(({ code }) => code).join('');
}

function quote(text: string, lines: CodeLine[]): string[] {
  if (lines.length === 0) return [];
  return text
    .split('\n')
    .slice(lines[0].index, lines[lines.length - 1].index + 1);
}
