import ts from 'typescript';
import type { Files } from '../Course';
import { limits } from '../limits';
import { lineNumberAt } from '../lines';
import type { TypeProblem } from '../Verdict';
import { directive, workFolder, studentFilesOf } from './Compiler';
import { listErrors, ownError } from './listErrors';
import { beforeSuperWords, lostWords, plainWords } from './plainWords';

const longestMessage = 600;

export function typeErrors(program: ts.Program, files: Files): TypeProblem[] {
  const sources = [...studentFilesOf(program).values()];
  // After a file's first syntax error, what else is found is mostly noise.
  const isRead = parses(program);
  return sources
    .flatMap((source) =>
      isRead
        ? [...redeclarations(source), ...semanticErrors(program, source)]
        : program.getSyntacticDiagnostics(source).slice(0, 1),
    )
    .slice(0, limits.typeErrors)
    .map((diagnostic) => describe(diagnostic, files, isRead));
}

/** The errors of a file that parses, which a fix may try to remove. */
export function semanticErrors(
  program: ts.Program,
  source: ts.SourceFile,
): ts.Diagnostic[] {
  return [
    ...program.getSemanticDiagnostics(source),
    ...listErrors(program, source),
  ];
}

export function wordsOf({ messageText }: ts.Diagnostic): string {
  return ts.flattenDiagnosticMessageText(messageText, '\n');
}

/** On one line, as in "Kite.ts:3: ',' expected." */
export function faultText(
  path: string,
  text: string,
  { start = 0, messageText }: ts.Diagnostic,
): string {
  const words = ts.flattenDiagnosticMessageText(messageText, ' ');
  return `${path}:${lineNumberAt(text, start)}: ${words}`;
}

export function parses(program: ts.Program): boolean {
  return [...studentFilesOf(program).values()].every(
    (source) => program.getSyntacticDiagnostics(source).length === 0,
  );
}

/** `declare module` and `declare global` could rewrite the library's types. */
function redeclarations(file: ts.SourceFile): ts.Diagnostic[] {
  return file.statements
    .filter(ts.isModuleDeclaration)
    .filter(({ name }) => ts.isStringLiteral(name) || name.text === 'global')
    .map(({ name }) =>
      ownError(
        name,
        file,
        'An exercise may not add to types that are not its own.',
      ),
    );
}

function describe(
  diagnostic: ts.Diagnostic,
  files: Files,
  isRead: boolean,
): TypeProblem {
  const { file: source, start = 0, length = 0, code } = diagnostic;
  if (!source) throw new Error(`TS${code} belongs to no file.`);
  const file = source.fileName.slice(workFolder.length);
  const { line, character } = source.getLineAndCharacterOfPosition(start);
  const early = isRead ? beforeSuperWords(diagnostic) : undefined;
  const message = (early?.message ?? wordsOf(diagnostic))
    .replaceAll(workFolder, '')
    .slice(0, longestMessage);
  const plain = [
    isRead ? (early?.plain ?? plainWords(code, message)) : lostWords,
    files[file].search(directive) >= 0 &&
      'A @ts- comment hides this from your editor, but not from the checker.',
  ]
    .filter(Boolean)
    .join(' ');
  return {
    file,
    line: line + 1,
    column: character + 1,
    from: start,
    to: start + length,
    code,
    message,
    ...(plain && { plain }),
  };
}
