// Typos between files: what one imports, and what another exports.
import ts from 'typescript';
import { libraryEntry, workFolder, studentFilesOf } from '../compiler/Compiler';
import { exportedNames, nameOf } from '../compiler/declarations';
import { packageName } from '../modules';
import { newLine, splice } from './Proposal';
import type { Proposal } from './Proposal';
import { meant, spellingWords } from './spelling';
import { wordsIn } from './tokens';
import type { ErrorSite } from './ErrorSite';

/** For an error inside an import statement. */
export function* importLineProposals(site: ErrorSite): Generator<Proposal> {
  const { checker, node, files, file } = site;
  const specifier = ts.findAncestor(
    node,
    ts.isImportDeclaration,
  )?.moduleSpecifier;
  if (!specifier || !ts.isStringLiteral(specifier)) return;
  const source = checker.getSymbolAtLocation(specifier)?.valueDeclaration;
  if (!source || !ts.isSourceFile(source)) {
    const stem = (path: string): string => path.replace(/^.*\/|\.[jt]s$/g, '');
    const paths = [
      packageName,
      ...Object.keys(files).map((path) => pathTo(path, file)),
    ];
    const typed = stem(specifier.text);
    const right = paths.map(stem).includes(typed)
      ? typed
      : meant(typed, paths.map(stem));
    const path = paths.find((each) => stem(each) === right);
    if (path) yield site.respell([specifier], `'${path}'`);
  } else if (ts.isIdentifier(node)) {
    const other = source.fileName.slice(workFolder.length);
    const right = meant(node.text, exportedNames(checker, source));
    if (source.fileName.startsWith(workFolder)) {
      const proposal = exporting(source, files[other], node.text);
      if (proposal) yield { ...proposal, file: other };
    }
    if (right) yield site.respell([node], right);
  }
}

/** For a name that the library or another file has, and this one lacks. */
export function* importProposals(
  { program, checker, text, file }: ErrorSite,
  name: string,
): Generator<Proposal> {
  const modules: [string, ts.SourceFile | undefined][] = [
    [packageName, program.getSourceFile(libraryEntry)],
  ];
  for (const [path, source] of studentFilesOf(program)) {
    if (path !== file) modules.push([pathTo(path, file), source]);
  }
  for (const [path, source] of modules) {
    if (!source || !exportedNames(checker, source).includes(name)) continue;
    const lists = [
      ...text.matchAll(
        /(?<=^|\v)(import \{[^}]*?)[,\s]*\} from ['"](.*?)['"]/gm,
      ),
    ];
    const list = lists.find((match) => match[2] === path);
    const end = list ? list.index + list[1].length : 0;
    const added = list
      ? `, ${name}`
      : `import { ${name} } from '${path}';${newLine}`;
    const words = `${name} has to be imported`;
    yield { text: splice(text, end, end, added), words, kind: 'import' };
  }
}

/** Makes a file export this name, if it declares it or nearly does. */
export function exporting(
  source: ts.SourceFile,
  text: string,
  name: string,
): Proposal | undefined {
  const declared = new Map(
    source.statements.map((statement) => [declaredBy(statement), statement]),
  );
  const statement = declared.get(name);
  if (statement) {
    const start = statement.getStart(source);
    const [typed = ''] = /^export\s+default\s+/.exec(text.slice(start)) ?? [];
    const words = typed
      ? `${name} is looked for by its name, so it has no default`
      : `${name} needs export in front`;
    return {
      text: splice(text, start, start + typed.length, 'export '),
      words,
      ...(isTestName(name) && { kind: 'export' }),
    };
  }
  const typed = meant(name, declared.keys());
  if (!typed) return;
  const at =
    text.indexOf(` ${typed}`, declared.get(typed)?.getStart(source)) + 1;
  const words = spellingWords(typed, name);
  return {
    text: splice(text, at, at + typed.length, name),
    words,
    kind: words,
  };
}

export function isTestName(name: string): boolean {
  return name.startsWith('test');
}

/** Functions named as tests. One that the file calls is a helper. */
export function uncalledTests(source: ts.SourceFile): string[] {
  const words = wordsIn(source.text);
  return source.statements
    .filter(ts.isFunctionDeclaration)
    .map(declaredBy)
    .filter(isTestName)
    .filter((name) => words.indexOf(name) === words.lastIndexOf(name));
}

/** The name that a statement declares, or ''. */
function declaredBy(statement: ts.Statement): string {
  const declaration = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]
    : statement;
  return declaration ? nameOf(declaration) : '';
}

function pathTo(path: string, from: string): string {
  const [to, folders] = [
    path.replace(/\.ts$/, '').split('/'),
    from.split('/').slice(0, -1),
  ];
  while (folders.length > 0 && folders[0] === to[0]) {
    folders.shift();
    to.shift();
  }
  return ('../'.repeat(folders.length) || './') + to.join('/');
}
