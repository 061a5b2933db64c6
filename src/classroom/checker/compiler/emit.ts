import {
  LEAST_UPPER_BOUND,
  originalPositionFor,
  TraceMap,
} from '@jridgewell/trace-mapping';
import ts from 'typescript';
import { studentFilesOf } from './Compiler';

/** One file as JavaScript. */
export interface Compiled {
  /** A function expression of the type `Module`. */
  code: string;
  /** The `mappings` of its source map. */
  mappings: string;
}

export function emit(
  program: ts.Program,
  transformers?: ts.CustomTransformers,
): Map<string, Compiled> {
  const compiled = new Map<string, Compiled>();
  for (const [path, source] of studentFilesOf(program)) {
    const result = { code: '', mappings: '' };
    const write = (name: string, text: string): void => {
      if (name.endsWith('.map')) result.mappings = JSON.parse(text).mappings;
      else result.code = asModule(text);
    };
    program.emit(source, write, undefined, false, transformers);
    compiled.set(path, result);
  }
  return compiled;
}

export function asModule(javaScript: string): string {
  const body = javaScript.replace(/^#!.*|\/\/# sourceMappingURL=.*$/g, '');
  // On the first line, so that the source map's lines stay right.
  return `(function (exports, require) {${body}\n})`;
}

/** The line of TypeScript that a place in the JavaScript came from. */
export function sourceLine(
  { mappings }: Compiled,
  line: number,
  column: number,
): number {
  const map = new TraceMap({ version: 3, sources: [''], names: [], mappings });
  // The sandbox counts columns from 1, and a source map from 0.
  const at = { line, column: Math.max(column - 1, 0) };
  return (
    originalPositionFor(map, at).line ??
    originalPositionFor(map, { ...at, bias: LEAST_UPPER_BOUND }).line ??
    1
  );
}
