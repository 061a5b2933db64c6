import { posix } from 'node:path';
import { compileFunction, createContext } from 'node:vm';
import ts from 'typescript';
import type { Files } from './Step';

// Laps are counted, not seconds, so that a slow laptop gives the same verdict.
const mostLaps = 2_000_000;
let laps = 0;

export const endless = 'It was stopped. Is there a loop that never ends?';

function countLap(): void {
  if (++laps > mostLaps) throw endless;
}

/** Begins the body of every loop with a call of countLap. */
const countingLaps: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const { factory } = context;
  const visit = (node: ts.Node): ts.Node =>
    ts.visitEachChild(
      node,
      (child) => {
        const visited = visit(child);
        if (!ts.isIterationStatement(node, false)) return visited;
        if (child !== node.statement) return visited;
        const name = factory.createIdentifier('countLap');
        const call = factory.createCallExpression(name, [], []);
        return factory.createBlock([
          factory.createExpressionStatement(call),
          visited as ts.Statement,
        ]);
      },
      context,
    );
  return (source) => visit(source) as ts.SourceFile;
};

const compiled = new Map<string, string>();

function toJavaScript(source: string): string {
  const code =
    compiled.get(source) ??
    ts.transpileModule(source, {
      compilerOptions: {
        module: ts.ModuleKind.CommonJS,
        target: ts.ScriptTarget.ES2022,
      },
      transformers: { after: [countingLaps] },
    }).outputText;
  compiled.set(source, code);
  return code;
}

/**
 * Runs one file of a project, and whatever it imports, among the given
 * globals. This keeps accidents in. It is no defence against malice.
 */
export function runFile(
  files: Files,
  entry: string,
  globals: object,
  packages: Record<string, unknown> = {},
): void {
  const parsingContext = createContext(globals);
  const loaded = new Map<string, object>();

  function load(path: string): object {
    if (!Object.hasOwn(files, path)) throw new Error(`There is no ${path}.`);
    const known = loaded.get(path);
    if (known) return known;
    const exports = {};
    loaded.set(path, exports);
    const require = (name: string): unknown =>
      packages[name] ?? load(posix.join(path, '..', `${name}.ts`));
    const names = ['exports', 'require', 'countLap'];
    const code = toJavaScript(files[path]);
    const body = compileFunction(code, names, { parsingContext });
    body(exports, require, countLap);
    return exports;
  }
  load(entry);
}

/** Does the work, and answers with what went wrong, if anything did. */
export function attempt(work: () => void): string | undefined {
  laps = 0;
  try {
    work();
    return undefined;
  } catch (error) {
    return String(error);
  }
}
