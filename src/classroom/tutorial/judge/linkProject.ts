// Runs with the reader's code, in the sandbox and in a real browser.
import { link, resolveImport } from '../../checker/modules';
import type { Exports, Module } from '../../checker/modules';

/** Gives a function that runs one of a project's files. */
export function linkProject(
  modules: Map<string, Module>,
  jquery: () => object,
): (path: string) => Exports {
  const withPackages = ([path, module]: [string, Module]): [string, Module] => [
    path,
    (exports, load) =>
      module(exports, (name) => {
        if (name === 'jquery') return jquery();
        if (resolveImport(path, name, (at) => modules.has(at)))
          return load(name);
        throw new Error(`Cannot find '${name}', which ${path} imports.`);
      }),
  ];
  return link(new Map([...modules].map(withPackages)), {});
}
