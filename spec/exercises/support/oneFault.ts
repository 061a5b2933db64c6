import type { Files } from '../../../src/classroom/checker/Course';
import { withoutWhyAnswer } from '../../../src/classroom/checker/why';

const swaps: [RegExp, (found: string) => string][] = [
  [/\b(true|false)\b/g, (found) => String(found === 'false')],
  [/(?<!\w)\d+\b/g, (found) => String(Number(found) + 1)],
  [/-(?=\w)/g, () => ''],
  [/===/g, () => '!=='],
  [/ [<>] /g, (found) => ` ${found.trim()}= `],
  [/ \* /g, () => ' + '],
  [/\+=/g, () => '-='],
  [/!(?=\w)/g, () => ''],
  [/, s[1-4](?=[,)])(?=.*\);)/g, () => ''],
  [/\(turn\)/g, () => '()'],
  [/'(left|right|up)'/g, (found) => (found === "'up'" ? "'left'" : "'up'")],
  [
    /To(Left|Right)(?=\w*\(.*;)/g,
    (f) => (f === 'ToLeft' ? 'ToRight' : 'ToLeft'),
  ],
];

/** The solution with one wrong token, in a line that the starter lacks. */
export function oneFaultAttempts(starter: Files, solution: Files) {
  return Object.keys(solution).flatMap((path) => {
    const given = starter[path].split('\n');
    const lines = withoutWhyAnswer(solution[path]).split('\n');
    return lines.flatMap((line, at) => {
      if (given.includes(line) || /^\s*(\/[/*]|\*)/.test(line)) return [];
      return variantsOf(line).map((variant) => {
        const changed = lines.map((each, n) => (n === at ? variant : each));
        const files = { ...solution, [path]: changed.join('\n') };
        return { name: `${path}:${at + 1}: ${variant.trim()}`, files };
      });
    });
  });
}

function variantsOf(line: string) {
  return swaps.flatMap(([pattern, swap]) =>
    [...line.matchAll(pattern)].map(
      ({ 0: found, index }) =>
        line.slice(0, index) + swap(found) + line.slice(index + found.length),
    ),
  );
}

/** The solution, with this in place of each method body that it writes. */
export function withBodies(starter: Files, solution: Files, body: string) {
  const routine = /^( *)((?!constructor|if|for)\w.*\(.*\).* \{)\n[^]*?\n\1\}/gm;
  const entries = Object.entries(solution).map(([path, text]) => [
    path,
    text.replace(routine, (whole, _, heading) =>
      starter[path].includes(whole) ? whole : `${heading} ${body} }`,
    ),
  ]);
  return Object.fromEntries(entries);
}
