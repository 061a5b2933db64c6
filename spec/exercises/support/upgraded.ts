import type { Files } from '../../../src/classroom/checker/Course';

/** An old exercise's folder, after the step that CHANGELOG.md asks for. */
export function upgraded(folder: Files): Files {
  const entries = Object.entries(folder).map(([path, text]) => [
    path,
    text
      .replaceAll("'../../index'", "'falling-classes'")
      .replace(/'\.\.\/\.\.\/.*'/g, "'falling-classes/checks'"),
  ]);
  return Object.fromEntries(entries);
}
