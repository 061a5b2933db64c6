// Makes nearly right answers from a solution, to see if its checks notice.
import { diffLines } from 'diff';
import type { Files } from '../../checker/Course';
import { withoutWhyAnswer } from '../../checker/why';

export interface SmallChange {
  file: string;
  line: number;
  before: string;
  after: string;
  files: Files;
}

const mostChanges = 60;

// prettier-ignore
const opposites = [
  ['true', 'false'], ['===', '!=='], ['&&', '||'], [' < ', ' <= '], [' > ', ' >= '],
  [' + ', ' - '], [' * ', ' / '], ['+=', '-='], ['++', '--'], ['.some(', '.every('],
  ['Left', 'Right'], ["'left'", "'right'"], ["'up'", "'down'"],
  ["'clockwise'", "'anticlockwise'"], ['Math.min', 'Math.max'],
];

/** What to look for in a line, and what to make of it. */
const edits: [RegExp, (found: string) => string][] = [
  ...opposites.map((pair): (typeof edits)[0] => [
    new RegExp(
      pair.map((each) => each.replace(/[|+*.(]/g, '\\$&')).join('|'),
      'g',
    ),
    (found) => pair[1 - pair.indexOf(found)],
  ]),
  [/\b\d+\b/g, (found) => `${Number(found) + 1}`],
  [/!(?=[\w(])|, s[1-4]\b|\bs[1-4], |\b(private|protected) /g, () => ''],
  // A whole statement.
  [/^\s*(?!return|const|let|import|export|[})\]])\S.*;$/g, () => ''],
];

/** Only lines that the solution adds are changed, and one thing at a time. */
export function smallChanges(starter: Files, solution: Files): SmallChange[] {
  const all = Object.keys(solution).flatMap((file) => {
    const [old, text] = [starter[file], solution[file]].map(withoutWhyAnswer);
    const parts = diffLines(old, text, { ignoreWhitespace: true });
    const isAdded = parts.flatMap(({ added, removed, count }) =>
      removed ? [] : Array<boolean>(count).fill(added),
    );
    const lines = text.split('\n');
    return lines.flatMap((before, index) =>
      (isAdded[index] ? variantsOf(before) : []).map((after) => {
        const changed = lines.map((each, at) => (at === index ? after : each));
        return {
          file,
          line: index + 1,
          before: before.trim(),
          after: after.trim(),
          files: { ...solution, [file]: changed.join('\n') },
        };
      }),
    );
  });
  const stride = Math.ceil(all.length / mostChanges);
  return all.filter((_, index) => index % stride === 0);
}

function variantsOf(line: string): string[] {
  if (/^\s*(\/\*|\*|import )/.test(line)) return [];
  const code = line.replace(/\s*\/\/.*/, '');
  return edits.flatMap(([pattern, change]) =>
    [...code.matchAll(pattern)].map(
      ({ 0: found, index }) =>
        code.slice(0, index) + change(found) + code.slice(index + found.length),
    ),
  );
}
