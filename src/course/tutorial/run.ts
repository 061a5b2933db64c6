import { posix } from 'node:path';
import { compileFunction, createContext, runInNewContext } from 'node:vm';
import ts from 'typescript';
import type { Files } from './Step';

const compiled = new Map<string, string>();

function toJavaScript(source: string): string {
  const code =
    compiled.get(source) ??
    ts.transpile(source, {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
    });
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
    compileFunction(toJavaScript(files[path]), ['exports', 'require'], {
      parsingContext,
    })(exports, require);
    return exports;
  }
  load(entry);
}

/** Far longer than the slowest laptop needs for any step. */
const seconds = 10;

export const endless = `It was stopped after ${seconds} seconds. Is there a loop that never ends?`;

/** Does the work, and answers with what went wrong, if anything did. */
export function attempt(work: () => void): string | undefined {
  try {
    runInNewContext('work()', { work }, { timeout: seconds * 1000 });
    return undefined;
  } catch (error) {
    const { code } = Object(error);
    return code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? endless : String(error);
  }
}
