import ts from 'typescript';
import type { SyntaxNode } from '../sandbox/Work';
import { studentFilesOf } from './Compiler';

// The enum also has markers, such as FirstKeyword, for the same numbers.
const kindNames = new Map(
  Object.entries(ts.SyntaxKind)
    .filter(([name]) => !/^(First|Last|\d)/.test(name))
    .map(([name, kind]) => [kind, name]),
);

/** Every node of the student's syntax trees, in the order of the text. */
export function syntaxOf(program: ts.Program): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  for (const [file, source] of studentFilesOf(program)) {
    const visit = (node: ts.Node, within: string[]): void => {
      const name = nameOrKeyOf(node);
      const start = node.getStart(source);
      const line = source.getLineAndCharacterOfPosition(start).line + 1;
      const kind = kindNames.get(node.kind) ?? '';
      const text = ts.isLiteralExpression(node) ? node.text : undefined;
      if (!ts.isIdentifier(node)) {
        nodes.push({ kind, name, text, within, file, line });
      }
      const inside = name && isScope(node) ? [...within, name] : within;
      ts.forEachChild(node, (child) => visit(child, inside));
    };
    ts.forEachChild(source, (child) => visit(child, []));
  }
  return nodes;
}

function nameOrKeyOf(node: ts.Node): string | undefined {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  const name = ts.isElementAccessExpression(node)
    ? node.argumentExpression
    : (node as ts.NamedDeclaration).name;
  const isNamed =
    name && (ts.isMemberName(name) || ts.isStringLiteralLike(name));
  return isNamed ? name.text : undefined;
}

function isScope(node: ts.Node): boolean {
  return (
    ts.isClassLike(node) ||
    ts.isClassElement(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isVariableDeclaration(node)
  );
}

/** Equal for two texts that differ only in comments and formatting. */
export function syntaxFingerprint(source: ts.Node, hasTypes = true): string {
  const print = (node: ts.Node): string => {
    if (ts.isParenthesizedExpression(node)) return print(node.expression);
    if (!hasTypes) {
      if (ts.isSatisfiesExpression(node)) return print(node.expression);
      if (ts.isTypeNode(node) || ts.isTypeAliasDeclaration(node)) return '';
    }
    if (ts.isEmptyStatement(node) || ts.isSemicolonClassElement(node)) {
      return '';
    }
    const { text, operator } = node as { text?: string; operator?: unknown };
    const parts = [
      node.kind,
      ts.isSourceFile(node) ? '' : JSON.stringify(text),
      typeof operator === 'number' ? operator : '',
      ts.isHeritageClause(node) ? node.token : '',
      node.flags & ts.NodeFlags.BlockScoped,
    ];
    let children = '';
    ts.forEachChild(node, (child) => void (children += print(child)));
    return `(${parts.join()}${children})`;
  };
  return print(source);
}

/** Every node under this one, and itself, in the order of the text. */
export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

export function parse(text: string): ts.SourceFile {
  return ts.createSourceFile('file.ts', text, {
    languageVersion: ts.ScriptTarget.ES2022,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
}

/** With no program, which would cost many times as much as the parsing. */
export function firstSyntaxError(
  text: string,
): ts.DiagnosticWithLocation | undefined {
  type Parsed = ts.SourceFile & {
    parseDiagnostics: ts.DiagnosticWithLocation[];
  };
  const errors = (parse(text) as Parsed).parseDiagnostics;
  return errors.sort((a, b) => a.start - b.start)[0];
}
