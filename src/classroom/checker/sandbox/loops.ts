// A run that is out of steps stops anywhere, mostly in something that the
// endless loop calls. To find the loop, it is run again with loops that count.
import ts from 'typescript';
import { sourceLine } from '../compiler/emit';
import type { Compiled } from '../compiler/emit';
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
    let { code } = compiled;
    const source = ts.createSourceFile('file.js', code, ts.ScriptTarget.ES2022);
    const insertions: [at: number, text: string][] = [];
    const visit = (node: ts.Node): void => {
      let loop = node;
      while (ts.isLabeledStatement(loop)) loop = loop.statement;
      if (!ts.isIterationStatement(loop, false))
        return ts.forEachChild(node, visit);
      const start = source.getLineAndCharacterOfPosition(loop.getStart(source));
      const line = sourceLine(compiled, start.line + 1, start.character + 1);
      const report = `${loopReporter}(${places.push({ file, line }) - 1}, $turns)`;
      insertions.push(
        [node.getStart(source), '{ let $turns = 0; '],
        [loop.statement.pos, ` { if (++$turns % 64 === 0) ${report}; `],
      );
      ts.forEachChild(loop, visit);
      insertions.push([loop.statement.end, ' }'], [loop.end, ' }']);
    };
    visit(source);
    for (const [at, text] of insertions.sort(([a], [b]) => a - b).reverse()) {
      code = code.slice(0, at) + text + code.slice(at);
    }
    counted.set(file, { code });
  }
  return { counted, places };
}
