import { posix } from 'node:path';
import ts from 'typescript';
import type { Files } from './Step';

// The declarations are large, and the same for every project.
const parsed = new Map<string, ts.SourceFile>();

/**
 * What `npm run check` would say, with nothing installed. `declarations`
 * stands in for node_modules.
 */
export function typeErrors(files: Files, declarations: Files): string[] {
  const { compilerOptions } = JSON.parse(files['tsconfig.json']);
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, '/');
  const all = new Map(Object.entries({ ...files, ...declarations }));
  const read = (name: string): string | undefined =>
    all.get(posix.relative('/', name));

  const host: ts.CompilerHost = {
    fileExists: (name) => read(name) !== undefined,
    readFile: read,
    getSourceFile(name, version) {
      const text = read(name);
      if (text === undefined) return undefined;
      const source =
        parsed.get(name) ?? ts.createSourceFile(name, text, version);
      if (name.startsWith('/node_modules/')) parsed.set(name, source);
      return source;
    },
    getDefaultLibFileName: () => '/node_modules/typescript/lib/lib.d.ts',
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
    writeFile() {},
  };
  const roots = Object.keys(files)
    .filter((path) => path.endsWith('.ts'))
    .map((path) => `/${path}`);
  const program = ts.createProgram(roots, options, host);

  // As with tsc, a missing bracket hides the errors that only follow from it.
  const syntax = program.getSyntacticDiagnostics();
  const errors = syntax.length > 0 ? syntax : ts.getPreEmitDiagnostics(program);
  return errors.map((error) => ts.formatDiagnostic(error, host).trim());
}
