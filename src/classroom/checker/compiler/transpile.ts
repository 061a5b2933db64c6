import ts from 'typescript';
import { workFolder } from './Compiler';
import { asModule } from './emit';
import type { Compiled } from './emit';
import { faultText } from './typeErrors';

export interface Transpiled extends Compiled {
  /** The file's first syntax error. */
  fault?: string;
}

/** One file by itself and blind to types, as Parcel and Jest do it. */
export function transpile(
  path: string,
  text: string,
  options: ts.CompilerOptions,
  transformers?: ts.CustomTransformers,
): Transpiled {
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName: workFolder + path,
    reportDiagnostics: true,
    transformers,
    compilerOptions: {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
      ...options,
    },
  });
  const [first] = diagnostics ?? [];
  return {
    code: asModule(outputText),
    mappings: sourceMapText ? JSON.parse(sourceMapText).mappings : '',
    fault: first && faultText(path, text, first),
  };
}
