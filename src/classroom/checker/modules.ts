export const packageName = 'falling-classes';

export type Exports = Record<string, unknown>;

/** One compiled file, as a CommonJS function. */
export type Module = (
  exports: Exports,
  load: (specifier: string) => object,
) => void;

/** The file that a relative import means, if it is among these paths. */
export function resolveImport(
  from: string,
  specifier: string,
  exists: (path: string) => boolean,
): string | undefined {
  if (!/^\.\.?(\/|$)/.test(specifier)) return;
  const parts = from.split('/').slice(0, -1);
  for (const part of specifier.split('/')) {
    if (part === '..' && parts.pop() === undefined) return;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  const stem = parts.join('/').replace(/\.[jt]s$/, '');
  const index = [...parts, 'index.ts'].join('/');
  return [`${stem}.ts`, `${stem}.d.ts`, index].find(exists);
}

/** Gives a function that runs a file once, with all that the file imports. */
export function link(
  modules: Map<string, Module>,
  library: object,
  isLibrary = (specifier: string): boolean => specifier === packageName,
): (path: string) => Exports {
  const loaded = new Map<string, Exports>();
  const load = (path: string): Exports => {
    const known = loaded.get(path);
    if (known) return known;
    const exports = {};
    loaded.set(path, exports);
    modules.get(path)?.(exports, (specifier) => {
      if (isLibrary(specifier)) return library;
      const found = resolveImport(path, specifier, (p) => modules.has(p));
      if (found) return load(found);
      const reason = specifier.startsWith('./')
        ? 'There is no such file.'
        : `An exercise may import only its own files and '${packageName}'.`;
      throw new Error(`Cannot import '${specifier}'. ${reason}`);
    });
    return exports;
  };
  return load;
}
