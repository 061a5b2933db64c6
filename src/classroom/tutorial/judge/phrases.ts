import ts from 'typescript';
import { lineAt } from '../../checker/lines';

/** A statement, or the head of a block, with the layout taken out. */
export interface Phrase {
  words: string;
  /** The first and last of its lines in the file, counting from 0. */
  first: number;
  last: number;
}

/** Two files have the same phrases if only layout and comments differ. */
export function phrasesOf(path: string, text: string): Phrase[] {
  return path.endsWith('.html') ? ofMarkup(text) : ofScript(path, text);
}

function ofScript(path: string, text: string): Phrase[] {
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const isJson = path.endsWith('.json');
  const lineOf = (position: number): number =>
    source.getLineAndCharacterOfPosition(position).line;
  const phrases: Phrase[] = [];
  let open: Phrase | undefined;

  function visit(node: ts.Node): void {
    if (ts.isJSDoc(node)) return;
    const standsAlone =
      ts.isStatement(node) ||
      ts.isClassElement(node) ||
      ts.isTypeElement(node) ||
      ts.isCaseOrDefaultClause(node) ||
      ts.isPropertyAssignment(node);
    if (standsAlone && !ts.isBlock(node)) open = undefined;

    if (!ts.isToken(node)) {
      node.getChildren().forEach(visit);
    } else if (!isLayout(node, isJson)) {
      if (!open) {
        open = { words: '', first: lineOf(node.getStart()), last: 0 };
        phrases.push(open);
      }
      const isString = ts.isStringLiteralLike(node);
      open.words += `${isString ? JSON.stringify(node.text) : node.getText()} `;
      open.last = lineOf(node.end);
    }
    if (standsAlone) open = undefined;
  }
  visit(source);
  return phrases;
}

/** Punctuation that a formatter may add or remove. */
function isLayout(token: ts.Node, isJson: boolean): boolean {
  const { parent } = token;
  switch (token.kind) {
    case ts.SyntaxKind.EndOfFileToken:
      return true;
    case ts.SyntaxKind.SemicolonToken:
      // But not the one in `if (blocked);`, or in the head of a `for`.
      return ts.isEmptyStatement(parent)
        ? ts.isBlock(parent.parent) || ts.isSourceFile(parent.parent)
        : !ts.isForStatement(parent);
    case ts.SyntaxKind.CommaToken:
      return isJson || endsList(token);
    case ts.SyntaxKind.OpenBraceToken:
    case ts.SyntaxKind.CloseBraceToken:
      return isNeedlessBlock(parent);
    case ts.SyntaxKind.OpenParenToken:
    case ts.SyntaxKind.CloseParenToken:
      return ts.isArrowFunction(parent) || wrapsWholeValue(parent);
    default:
      return false;
  }
}

/** As in `if (a) { b(); }`. Round another `if`, braces may matter. */
function isNeedlessBlock(node: ts.Node): boolean {
  return (
    ts.isBlock(node) &&
    node.statements.length === 1 &&
    !ts.isIfStatement(node.statements[0]) &&
    (ts.isIfStatement(node.parent) ||
      ts.isIterationStatement(node.parent, false))
  );
}

/** As in `return (a && b);`, where the brackets only allow a line break. */
function wrapsWholeValue(node: ts.Node): boolean {
  return (
    ts.isParenthesizedExpression(node) &&
    (ts.isStatement(node.parent) || ts.isVariableDeclaration(node.parent))
  );
}

function endsList(comma: ts.Node): boolean {
  return comma.parent
    .getChildren()
    .some((list) => list.getChildren().at(-1) === comma);
}

/** A phrase of HTML or CSS ends at a tag, a brace or a semicolon. */
function ofMarkup(text: string): Phrase[] {
  const bare = text.replace(/<!--.*?-->|\/\*.*?\*\//gs, (comment) =>
    comment.replace(/[^\n]/g, ' '),
  );
  const pieces = /<[^<>]*>?|[^\s<;{}][^<;{}]*(?<!\s)|[{}]/g;
  return [...bare.matchAll(pieces)].map(({ 0: piece, index }) => ({
    words: piece
      .replace(/\s|\/(?=>)/g, '')
      .replaceAll("'", '"')
      .replace(/^<!doctype/i, '<!doctype'),
    first: lineAt(bare, index),
    last: lineAt(bare, index + piece.length),
  }));
}
