import { plainLines } from '../checker/answerFiles';
import type { Files } from '../checker/Course';
import { isProjectFile } from '../coursework/handIn';

/** The settings, the page, and the TypeScript in src/ and spec/. */
export function isTutorialFile(path: string): boolean {
  const top = /^(package\.json|tsconfig\.json|jest\.config\.js|index\.html)$/;
  return (
    top.test(path) || (/^(src|spec)\/.*\.ts$/.test(path) && isProjectFile(path))
  );
}

/** Those of the files that count, with no BOM and no CRLF. */
export function projectIn(files: Record<string, unknown>): Files {
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) =>
      isTutorialFile(path) && typeof text === 'string'
        ? [[path, plainLines(text)]]
        : [],
    ),
  );
}
