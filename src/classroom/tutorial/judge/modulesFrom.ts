import ts from 'typescript';
import { transpile } from '../../checker/compiler/transpile';
import type { Transpiled } from '../../checker/compiler/transpile';
import type { Files } from '../../checker/Course';
import { addGuards } from '../../checker/play/guards';
import { Memo } from '../../checker/Memo';
import { resolveImport } from '../../checker/modules';
import { newHook } from './fake/messages';

const known = new Memo<Transpiled & { imports: string[] }>(500);

/** A file and all that it imports, for the sandbox or for a guarded frame. */
export function modulesFrom(
  entry: string,
  files: Files,
  isForFrame = false,
): Map<string, Transpiled> {
  const modules = new Map<string, Transpiled>();
  const before = [isForFrame ? addGuards : addNewHook];
  const hasCode = (path: string): boolean =>
    path in files && !path.endsWith('.d.ts');
  const add = (path: string | undefined): void => {
    if (!path || modules.has(path)) return;
    const text = files[path];
    const module = known.get([path, text, isForFrame], () => {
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

/** So that a check can find the page's Game, wherever that is kept. */
function addNewHook(
  context: ts.TransformationContext,
): ts.Transformer<ts.SourceFile> {
  const { factory } = context;
  const visit = (node: ts.Node): ts.Node => {
    const inner = ts.visitEachChild(node, visit, context);
    if (!ts.isNewExpression(inner)) return inner;
    const hook = factory.createIdentifier(newHook);
    return factory.createCallExpression(hook, undefined, [inner]);
  };
  return (source) => ts.visitEachChild(source, visit, context);
}
