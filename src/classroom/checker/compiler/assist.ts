import ts from 'typescript';
import type { Files } from '../Course';
import { workFolder } from './Compiler';
import type { Compiler } from './Compiler';

/** A place in an editor. `offset` counts characters of `files[file]`. */
export interface Cursor {
  files: Files;
  file: string;
  offset: number;
}

export interface Completion {
  name: string;
  /** TypeScript's word for it: `method`, `property`, `class`, `keyword`… */
  kind: string;
  /** Sort by this first: lower is likelier. */
  sortText: string;
}

export interface Description {
  /** Such as `(method) Tetrimino.fall(): void`. */
  signature: string;
  documentation: string;
}

export interface Hover extends Description {
  from: number;
  to: number;
}

export function complete(compiler: Compiler, cursor: Cursor): Completion[] {
  const found = compiler.service.getCompletionsAtPosition(
    ...open(compiler, cursor),
    {},
  );
  return (found?.entries ?? [])
    .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
    .map(({ name, kind, sortText }) => ({ name, kind, sortText }));
}

export function describeCompletion(
  compiler: Compiler,
  cursor: Cursor,
  name: string,
): Description | undefined {
  const found = compiler.service.getCompletionEntryDetails(
    ...open(compiler, cursor),
    name,
    undefined,
    undefined,
    undefined,
    undefined,
  );
  return found && describe(found);
}

export function hover(compiler: Compiler, cursor: Cursor): Hover | undefined {
  const found = compiler.service.getQuickInfoAtPosition(
    ...open(compiler, cursor),
  );
  if (!found) return;
  const { start, length } = found.textSpan;
  return { from: start, to: start + length, ...describe(found) };
}

function open(compiler: Compiler, cursor: Cursor): [string, number] {
  compiler.open(cursor.files, Object.keys(cursor.files));
  return [workFolder + cursor.file, cursor.offset];
}

function describe(
  found: ts.QuickInfo | ts.CompletionEntryDetails,
): Description {
  return {
    signature: ts.displayPartsToString(found.displayParts),
    documentation: ts.displayPartsToString(found.documentation),
  };
}
