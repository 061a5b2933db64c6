// A run that is out of steps stops anywhere, mostly in something that the
// endless loop calls. To find the loop, it is run again with loops that count.
import ts from 'typescript';
import { rewritten } from '../comparison/points';
import { sourceLine } from '../compiler/emit';
import type { Compiled } from '../compiler/emit';
import { parse } from '../compiler/syntax';
import type { Place } from '../../../contract/Failure';
import { loopReporter } from './messages';

/** The modules with counting loops, and the place of each loop. */
export function withCountedLoops(modules: Map<string, Compiled>): {
  counted: Map<string, { code: string }>;
  places: Place[];
} {
  const counted = new Map<string, { code: string }>();
  const places: Place[] = [];
  for (const [file, compiled] of modules) {
    const source = parse(compiled.code);
    const code = rewritten(source, (node, text, [parent]) => {
      if (ts.isIterationStatement(node, true) && !ts.isLabeledStatement(parent))
        text = `{ let $turns = 0; ${text} }`;
      if (!ts.isIterationStatement(parent, false) || parent.statement !== node)
        return text;
      const start = source.getLineAndCharacterOfPosition(
        parent.getStart(source),
      );
      const line = sourceLine(compiled, start.line + 1, start.character + 1);
      const index = places.push({ file, line }) - 1;
      return `{ if (++$turns % 64 === 0) ${loopReporter}(${index}, $turns); ${text} }`;
    });
    counted.set(file, { code });
  }
  return { counted, places };
}
