// Code that compiles, so that no fix may touch it, and yet cannot mean what
// it seems to. Each gets a note.
import ts from 'typescript';
import { studentFilesOf } from './compiler/Compiler';
import { nodesIn } from './compiler/syntax';
import { lineNumberAt, marginAt } from './lines';
import { setsForCompares } from './fixes/operators';

const mostNotes = 5;

const traps: [words: string, isIn: (node: ts.Node) => boolean][] = [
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
    'in looks among the positions of a list. For its values, write list.includes(value).',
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
];

export function trapNotes(program: ts.Program): string[] {
  const notes = [...studentFilesOf(program)].flatMap(([file, source]) =>
    nodesIn(source).flatMap((node) =>
      traps
        .filter(([, isIn]) => isIn(node))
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
