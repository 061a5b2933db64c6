import { transpile } from '../../checker/compiler/transpile';
import type { Transpiled } from '../../checker/compiler/transpile';
import type { Files } from '../../checker/Course';
import { addGuards } from '../../checker/play/guards';
import { Memo } from '../../checker/Memo';
import { resolveImport } from '../../checker/modules';

const known = new Memo<Transpiled & { imports: string[] }>(500);

/** A file and all that it imports, as JavaScript. */
export function modulesFrom(
  entry: string,
  files: Files,
  isGuarded = false,
): Map<string, Transpiled> {
  const modules = new Map<string, Transpiled>();
  const before = isGuarded ? [addGuards] : [];
  const hasCode = (path: string): boolean =>
    path in files && !path.endsWith('.d.ts');
  const add = (path: string | undefined): void => {
    if (!path || modules.has(path)) return;
    const text = files[path];
    const module = known.get([path, text, isGuarded], () => {
      const made = transpile(path, text, { sourceMap: true }, { before });
      const calls = made.code.matchAll(/\brequire\(["'](.+?)["']\)/g);
      return { ...made, imports: [...calls].map(([, name]) => name) };
    });
    modules.set(path, module);
    for (const name of module.imports) {
      add(resolveImport(path, name, hasCode));
    }
  };
  add(entry);
  return modules;
}
