// Finds the lines of a solution that its exercise's checks never run. The
// solution is checked with a mark at each point, which prints when it is reached.
import ts from 'typescript';
import type { Checker } from '../Checker';
import { parse } from '../compiler/syntax';
import type { Exercise, Files } from '../Course';
import type { Place } from '../../../contract/Failure';
import { lineNumberAt } from '../lines';
import { addedLines } from './changes';
import { rewritten, withPoint } from './points';

const prelude =
  'var $said: number[]; function $quiet(...values: unknown[]) {} ' +
  'function $reach(point: number) { if (!($said ??= []).includes(point)) ' +
  '{ $said.push(point); console.log(point); } } ';

/** Only of the lines that the solution adds. */
export async function unreachedLines(
  { runner }: Checker,
  exercise: Exercise,
  solution: Files,
): Promise<Place[]> {
  const isAdded = addedLines(exercise.starter, solution);
  const reached = new Set<number>();
  // Only so much may be printed, so what is known is left out of the next try.
  for (;;) {
    const { files, places } = withMarks(
      solution,
      (place, point) => isAdded(place) && !reached.has(point),
    );
    if (places.length === 0) return [];
    const { output } = await runner.run(exercise, files, []);
    const known = reached.size;
    for (const line of output.match(/^\d+$/gm) ?? []) reached.add(Number(line));
    if (reached.size > known) continue;
    const byLine = new Map(places.map((each) => [JSON.stringify(each), each]));
    return [...byLine.values()].sort(
      (a, b) => a.file.localeCompare(b.file) || a.line - b.line,
    );
  }
}

function withMarks(
  solution: Files,
  isWanted: (place: Place, point: number) => boolean,
): { files: Files; places: Place[] } {
  const files: Files = {};
  const places: Place[] = [];
  let points = 0;
  for (const [file, code] of Object.entries(solution)) {
    const source = parse(code);
    const marked = rewritten(source, (node, text, above) => {
      if (ts.isPropertyAccessExpression(node) && /^console\.\w+$/.test(text))
        return '$quiet';
      return withPoint(node, text, above, () => {
        const place = { file, line: lineNumberAt(code, node.getStart(source)) };
        const point = points++;
        if (ts.isBlock(node) || !isWanted(place, point)) return '0';
        places.push(place);
        return `$reach(${point})`;
      });
    });
    files[file] = prelude + marked;
  }
  return { files, places };
}
