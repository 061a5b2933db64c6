import ts from 'typescript';
import { workOf } from './Compiler';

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
  for (const [path, source] of workOf(program)) {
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

const base64 =
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** The line of TypeScript that a place in the JavaScript came from. */
export function sourceLine(
  { mappings }: Compiled,
  line: number,
  column: number,
): number {
  let sum = 0;
  let found = 0;
  mappings.split(';', line).forEach((segments, index) => {
    let start = 0;
    (segments.match(/[^,]+/g) ?? []).forEach((segment, order) => {
      // Each number is the change since the segment before.
      const [columns, , lines = 0] = numbersOf(segment);
      start += columns;
      sum += lines;
      if (index < line - 1 || order === 0 || start < column) found = sum;
    });
  });
  return found + 1;
}

/** Five bits to a character, low bits first, and the very lowest is a sign. */
function numbersOf(segment: string): number[] {
  const numbers: number[] = [];
  let [value, shift] = [0, 0];
  for (const character of segment) {
    const digit = base64.indexOf(character);
    value += (digit & 31) << shift;
    shift += 5;
    if (digit & 32) continue;
    numbers.push(value & 1 ? -(value >> 1) : value >> 1);
    [value, shift] = [0, 0];
  }
  return numbers;
}
