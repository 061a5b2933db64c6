// Compiles a teacher's examples.ts: ordinary calls, with no need of imports.
import ts from 'typescript';
import { libraryEntry, studentFilesOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import { exportedNames } from '../compiler/declarations';
import { nodesIn, parse } from '../compiler/syntax';
import { transpile } from '../compiler/transpile';
import { typeErrors } from '../compiler/typeErrors';
import type { Files } from '../Course';
import { lineNumberAt } from '../lines';
import { packageName } from '../modules';
import { typeProblemText } from '../verdictText';
import { rewritten } from './points';
import { examplesFile } from './Scope';

/** The code's default export is an `Examples`. */
export function compileExamples(
  compiler: Compiler,
  solution: Files,
  text: string,
): { code: string } | { problem: string } {
  const source = parse(text);
  const bare = rewritten(source, (node, code) =>
    ts.isImportDeclaration(node) ? code.replace(/[^\n]/g, '') : code,
  );
  const origins = originsOf(compiler, solution, parse(bare));
  const imports = [...origins].map(
    ([name, from]) => `import { ${name} } from '${from}';`,
  );
  const files = { ...solution, [examplesFile]: [bare, ...imports].join('\n') };
  const [error] = typeErrors(compiler.open(files, Object.keys(files)), files);
  if (error) return { problem: typeProblemText(error) };

  const names = [...origins.keys()].map(
    (name) => `const ${name} = $find('${name}');`,
  );
  const whole = `export default function* ($find) { ${names.join(' ')} ${inSteps(bare)}\n}`;
  const { code, fault } = transpile(examplesFile, whole, {
    removeComments: true,
  });
  return fault ? { problem: fault } : { code };
}

/** Where each name that the examples use, and do not declare, comes from. */
function originsOf(
  compiler: Compiler,
  solution: Files,
  source: ts.SourceFile,
): Map<string, string> {
  const program = compiler.open(solution, Object.keys(solution));
  const checker = program.getTypeChecker();
  const nodes = nodesIn(source);
  const used = nodes.filter(ts.isIdentifier).map(({ text }) => text);
  const declared = nodes
    .filter(
      (node) =>
        ts.isVariableDeclaration(node) ||
        ts.isClassDeclaration(node) ||
        ts.isFunctionDeclaration(node),
    )
    .map(({ name }) => name?.getText(source));
  const modules = [
    [packageName, program.getSourceFile(libraryEntry)] as const,
    ...[...studentFilesOf(program)].map(
      ([file, each]) => [`./${file}`, each] as const,
    ),
  ];
  return new Map(
    modules.flatMap(([from, each]) =>
      (each ? exportedNames(checker, each) : [])
        .filter((name) => used.includes(name) && !declared.includes(name))
        .map((name) => [name, from]),
    ),
  );
}

/** Each statement is yielded as an `Example`, for the Fixture to run. */
function inSteps(text: string): string {
  const source = parse(text);
  const step = (node: ts.Node, code: string, more = {}): string => {
    const line = lineNumberAt(text, node.getStart(source));
    const facts = { text: code.replace(/\s+/g, ' '), line, ...more };
    return `yield { ...${JSON.stringify(facts)}, run: () => (${code}) }`;
  };
  return rewritten(source, (node, code, above) => {
    const [parent, , holder] = above;
    if (above.some((each) => ts.isFunctionLike(each) || ts.isClassLike(each)))
      return code;
    if (ts.isExpressionStatement(parent)) {
      const isPrinted =
        ts.isCallExpression(node) &&
        node.expression.getText(source) === 'console.log';
      const values = isPrinted
        ? node.arguments.map((each) => each.getText(source))
        : [code];
      return step(
        node,
        values.length === 1 ? values[0] : `[${values.join(', ')}]`,
      );
    }
    const isValue =
      ts.isVariableDeclaration(parent) &&
      parent.initializer === node &&
      ts.isVariableStatement(holder);
    if (!isValue) return code;
    const variable = parent.name.getText(source);
    const type = ts.isNewExpression(node)
      ? node.expression.getText(source)
      : undefined;
    const named = `${variable} = ${code.replace(/\s+/g, ' ')}`;
    return step(node, code, { text: named, variable, type });
  });
}
