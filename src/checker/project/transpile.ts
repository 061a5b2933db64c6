import ts from 'typescript';
import { workFolder } from '../compiler/Compiler';
import type { Compiled } from '../compiler/emit';
import type { Files } from '../curriculum';
import { addGuards } from '../guest/guards';
import { lineNumberAt } from '../lines';
import { resolveImport } from '../modules';
import { Memo } from '../Memo';

export interface Transpiled extends Compiled {
  imports: string[];
  /** The file's first syntax error. */
  fault?: string;
}

const known = new Memo<Transpiled>(500);

/** A file and all that it imports, as JavaScript. */
export function modulesFrom(
  entry: string,
  files: Files,
  isGuarded = false,
): Map<string, Transpiled> {
  const modules = new Map<string, Transpiled>();
  const add = (path: string | undefined): void => {
    if (!path || modules.has(path)) return;
    const question = [path, files[path], isGuarded] as const;
    const module = known.get(question, () => transpile(...question));
    modules.set(path, module);
    for (const name of module.imports) {
      add(resolveImport(path, name, (found) => found in files));
    }
  };
  add(entry);
  return modules;
}

/** A file at a time and blind to types, as Parcel and Jest do it. */
function transpile(path: string, text: string, isGuarded: boolean): Transpiled {
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName: workFolder + path,
    reportDiagnostics: true,
    transformers: { before: isGuarded ? [addGuards] : [] },
    compilerOptions: {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
      sourceMap: true,
    },
  });
  const [first] = diagnostics ?? [];
  const words = ts.flattenDiagnosticMessageText(first?.messageText, ' ');
  const imports = outputText.matchAll(/\brequire\(["'](.+?)["']\)/g);
  const body = outputText.replace(/^#!.*|\/\/# sourceMappingURL=.*$/g, '');
  return {
    code: `(function (exports, require) {${body}\n})`,
    mappings: JSON.parse(sourceMapText ?? '{}').mappings,
    imports: [...imports].map(([, name]) => name),
    fault: first && `${path}:${lineNumberAt(text, first.start ?? 0)}: ${words}`,
  };
}
