import { commentOrImport } from '../checker/answerFiles';
import type { Files } from '../checker/Course';
import { resolveImport } from '../checker/modules';

/** The files with one renamed, and each import still meaning the same file. */
export function renameFile(files: Files, from: string, to: string): Files {
  const pathAfter = (path: string): string => (path === from ? to : path);

  function withNewImports(path: string, text: string): string {
    return text.replace(commentOrImport, (whole, name = '') => {
      const target = resolveImport(path, name, (each) => each in files);
      if (!target || ![path, target].includes(from)) return whole;
      const newName = importName(pathAfter(path), pathAfter(target));
      return whole.replace(name, () => newName);
    });
  }

  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      pathAfter(path),
      withNewImports(path, text),
    ]),
  );
}

/** What the file `importer` calls `target`, such as `../rules/Bomb`. */
function importName(importer: string, target: string): string {
  const folders = importer.split('/').slice(0, -1);
  const parts = target.replace(/\.ts$/, '').split('/');
  while (parts.length > 1 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return ('../'.repeat(folders.length) || './') + parts.join('/');
}
