import ts from 'typescript';

/** The text of each method, under a key such as `T.checkAndMoveDown`. */
export type SourceIndex = Record<
  string,
  { file: string; line: number; text: string }
>;

/** Finds every method of every named class in the files (path to text). */
export function indexSources(files: Record<string, string>): SourceIndex {
  const index: SourceIndex = {};
  for (const [file, text] of Object.entries(files)) {
    const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
    const visit = (node: ts.Node): void => {
      if (ts.isClassLike(node) && node.name) {
        for (const member of node.members) {
          if (!member.name || !hasCode(member)) continue;
          const key = `${node.name.text}.${member.name.getText(source)}`;
          index[key] = { file, ...excerpt(source, member) };
        }
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return index;
}

/** A method, or a field that holds a function. */
function hasCode(member: ts.ClassElement): boolean {
  if (ts.isMethodDeclaration(member)) return member.body !== undefined;
  return (
    ts.isPropertyDeclaration(member) && ts.isFunctionLike(member.initializer)
  );
}

/** The method with the comment that touches it, moved to the left margin. */
function excerpt(
  source: ts.SourceFile,
  member: ts.Node,
): { line: number; text: string } {
  const lines = source.text.split(/\r?\n/);
  const start = source.getLineAndCharacterOfPosition(member.getStart(source));
  const last = source.getLineAndCharacterOfPosition(member.end).line;
  let first = start.line;
  while (/^\s*(\/\/|\/\*|\*)/.test(lines[first - 1] ?? '')) first--;
  const indent = new RegExp(`^\\s{0,${start.character}}`);
  const shown = lines.slice(first, last + 1).map((l) => l.replace(indent, ''));
  return { line: first + 1, text: shown.join('\n') };
}
