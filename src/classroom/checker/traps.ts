// Code that compiles, so that no fix may touch it, and yet cannot mean what
// it seems to. Each gets a note.
import ts from 'typescript';
import { studentFilesOf } from './compiler/Compiler';
import { inListWords, isList } from './compiler/listErrors';
import { nodesIn } from './compiler/syntax';
import { lineNumberAt, marginAt } from './lines';
import { setsForCompares } from './fixes/operators';

const mostNotes = 5;

type IsIn = (node: ts.Node, checker: ts.TypeChecker) => boolean;

const traps: [words: string, isIn: IsIn][] = [
  [
    'this condition sets a value with =. To compare two, write ===.',
    (node) => setsForCompares(node) && ts.isIfStatement(node.parent),
  ],
  [
    '=+ replaces the value. To add to it, write +=.',
    (node) =>
      hasOperator(node, '=') &&
      node.operatorToken.end === node.right.getStart() &&
      node.right.getText().startsWith('+'),
  ],
  [
    "text by itself after || is always true. Compare again: a === 'x' || a === 'y'.",
    (node) =>
      hasOperator(node, '||') &&
      ts.isStringLiteral(node.right) &&
      ts.isBinaryExpression(node.left),
  ],
  [
    inListWords,
    (node) =>
      hasOperator(node, 'in') && ts.isArrayLiteralExpression(node.right),
  ],
  [
    '${…} is filled in only between backticks, `like this`, and not between quotes.',
    (node) => ts.isStringLiteral(node) && node.text.includes('${'),
  ],
  [
    'this line does nothing. To call a method, write ( ) after its name.',
    (node) =>
      ts.isExpressionStatement(node) &&
      ts.isPropertyAccessExpression(node.expression),
  ],
  [
    'only one statement belongs to this, however the next is indented. Put them all in { }.',
    seemsToHoldMore,
  ],
  [
    'a list has nothing at a position below 0. Its last item is list[list.length - 1].',
    (node, checker) =>
      ts.isElementAccessExpression(node) &&
      /^-\d+$/.test(node.argumentExpression.getText()) &&
      isList(node.expression, checker),
  ],
  [
    'two lists are equal only if they are the very same list. Compare their items, or their lengths.',
    (node, checker) =>
      ts.isBinaryExpression(node) &&
      ['==', '===', '!=', '!=='].includes(node.operatorToken.getText()) &&
      isList(node.left, checker) &&
      isList(node.right, checker),
  ],
  [
    'even an empty list counts as true. To see if it is empty, write list.length === 0.',
    (node, checker) => isCondition(node) && isList(node, checker),
  ],
  [
    '// begins a comment, so the rest of the line is left out. To divide and round down, write Math.floor(a / b).',
    (node) =>
      (ts.isIdentifier(node) || ts.isNumericLiteral(node)) &&
      /^ *\/\/ *\d+ *([-+*;)]|\n)/.test(
        node.getSourceFile().text.slice(node.end),
      ),
  ],
];

export function trapNotes(program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const notes = [...studentFilesOf(program)].flatMap(([file, source]) =>
    nodesIn(source).flatMap((node) =>
      traps
        .filter(([, isIn]) => isIn(node, checker))
        .map(([words]) => {
          const line = lineNumberAt(source.text, node.getStart());
          return `${file}, line ${line}: ${words}`;
        }),
    ),
  );
  return [...new Set(notes)].slice(0, mostNotes);
}

function hasOperator(node: ts.Node, sign: string): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.getText() === sign;
}

/** Is it all that an if or a while asks, or all that follows a `!`? */
function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent)) {
    return parent.expression === node;
  }
  return (
    ts.isPrefixUnaryExpression(parent) &&
    parent.operator === ts.SyntaxKind.ExclamationToken
  );
}

/** An if or a loop with no braces, and a second statement indented under it. */
function seemsToHoldMore(node: ts.Node): boolean {
  const hasBody =
    ts.isIfStatement(node) || ts.isIterationStatement(node, false);
  if (!hasBody || !ts.isBlock(node.parent)) return false;
  const { statements } = node.parent;
  const next = statements[statements.indexOf(node) + 1];
  const { text } = node.getSourceFile();
  const margin = (each: ts.Node): number =>
    marginAt(text, each.getStart()).length;
  return !!next && text[node.end - 1] !== '}' && margin(next) > margin(node);
}
