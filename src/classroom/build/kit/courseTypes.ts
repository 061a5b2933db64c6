import { readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { consoleTypes, standardLibs } from '../../checker/compiler/options';
import type { Files } from '../../checker/Course';
import { plainLines } from '../../checker/answerFiles';
import { root } from '../root';

/** The declarations and the source of all that src/index.ts exports. */
export function compileLibrary(): { declarations: Files; sources: Files } {
  const src = join(root, 'src');
  const from = (folder: string, path: string): string =>
    relative(folder, path).split(sep).join('/');
  const program = ts.createProgram([join(src, 'index.ts')], {
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    lib: ['lib.es2022.d.ts'],
    newLine: ts.NewLineKind.LineFeed,
  });
  const declarations: Files = {};
  program.emit(
    undefined,
    (path, text) => (declarations[from(src, path)] = text),
  );
  const sources: Files = {};
  for (const {
    fileName,
    text,
    isDeclarationFile,
  } of program.getSourceFiles()) {
    if (!isDeclarationFile) sources[from(root, fileName)] = plainLines(text);
  }
  return { declarations, sources };
}

/** Each file of a program is looked at again for every answer. */
export function asOneFile({ 'index.d.ts': index, ...others }: Files): string {
  const left = new Set(
    Object.values(others)
      .flatMap((text) => text.split(/(?<=^\S.*[;}]\n|^}\n)/m))
      .filter((text) => !/^(import|export \{)/m.test(text))
      .map((text) => text.replace(/^export /m, '')),
  );
  const kept = [index.replace(/ from '.*'/g, '')];
  for (const text of kept) {
    const words = new Set(text.replace(/\/\*[^]*?\*\//g, '').match(/\w+/g));
    for (const each of left) {
      const [, name] = /^(?:declare |abstract )*\w+ (\w+)/m.exec(each) ?? [];
      if (words.has(name) && left.delete(each)) kept.push(each);
    }
  }
  return kept.join('');
}

/** What an exercise may use without importing it. */
export function standardTypes(): string {
  return `${libTypes(standardLibs)}\n${consoleTypes}`;
}

/** Some of TypeScript's `lib` files as one text, with their licence once. */
export function libTypes(libs: string[]): string {
  const folder = dirname(ts.getDefaultLibFilePath({}));
  const licence = /^\/\*![^]*?\*\//;
  const reference = /^\/\/\/ <reference (?:lib="(.+)"|.*) \/>/gm;
  const texts = new Map<string, string>();
  const add = (name: string): void => {
    if (texts.has(name)) return;
    texts.set(name, '');
    const path = join(folder, `lib.${name}.d.ts`);
    const text = plainLines(readFileSync(path, 'utf8'));
    for (const [, other] of text.matchAll(reference)) if (other) add(other);
    const own = name === libs[0] ? text : text.replace(licence, '');
    texts.set(name, own.replace(reference, ''));
  };
  libs.forEach(add);
  return [...texts.values()].join('\n');
}
