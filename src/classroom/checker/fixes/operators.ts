// Typos that parse, and whose error may be on another line.
import ts from 'typescript';
import { nodesIn } from '../compiler/syntax';
import { wordsOf } from '../compiler/typeErrors';
import { habit, splice } from './Proposal';
import type { Proposal } from './Proposal';
import type { ErrorSite } from './ErrorSite';

const badSpread = 2556;

export function* operatorProposals(site: ErrorSite): Generator<Proposal> {
  const { nodes, text, error, checker } = site;
  const inBlock = ts.findAncestor(site.node, ts.isFunctionLike) ?? error.file;
  for (const node of nodes) {
    if (
      ts.isTypeReferenceNode(node) &&
      /^(Boolean|Number|String)$/.test(node.getText())
    ) {
      yield site.respell([node], node.getText().toLowerCase());
    }
    if (ts.isImportClause(node) && !node.namedBindings) {
      const words = 'what is imported by name goes in { }';
      yield site.replace([node], `{ ${node.getText()} }`, words, habit);
    }
    if (
      ts.isOmittedExpression(node) &&
      ts.isArrayLiteralExpression(node.parent)
    ) {
      const words = 'there is one comma too many';
      yield {
        text: text.slice(0, node.pos) + text.slice(node.pos).replace(',', ''),
        words,
      };
    }
    if (
      ts.isElementAccessExpression(node) &&
      ts.isArrayLiteralExpression(node.expression) &&
      node.argumentExpression.getText().includes(',')
    ) {
      const { end } = node.expression;
      const comma = text[end] === '[' ? ', ' : ',';
      yield {
        text: splice(text, end, end, comma),
        words: 'a comma is missing',
      };
    }
    if (node.pos < inBlock.pos || node.end > inBlock.end) continue;
    if (setsForCompares(node)) {
      const words = '= sets a value, and === compares two';
      yield site.replace([node.operatorToken], '===', words);
    }
    if (
      ts.isForInStatement(node) &&
      checker.isArrayLikeType(checker.getTypeAtLocation(node.expression))
    ) {
      const words = 'in gives the positions of a list, and of gives its values';
      const { initializer, expression } = node;
      yield {
        text: splice(text, initializer.end, expression.pos, ' of'),
        words,
        kind: habit,
      };
    }
  }
  const inside = nodesIn(inBlock);
  yield* pairProposals(site);
  const wanted = /'string' is not .* type '(Direction|Turn)\b/.exec(
    wordsOf(error),
  );
  for (const node of wanted ? inside.filter(ts.isVariableDeclaration) : []) {
    const { name, type, initializer } = node;
    if (type || !initializer || !ts.isStringLiteral(initializer)) continue;
    const words = 'not any text will do, so the variable needs its type';
    yield site.replace(
      [name],
      `${name.getText()}: ${wanted?.[1]}`,
      words,
      habit,
    );
  }
  const kept = inside.filter(
    (node) => node.parent && ts.isVariableDeclaration(node.parent),
  );
  for (const node of [...site.nodesOnLine(), ...kept]) {
    if (!ts.isPropertyAccessExpression(node)) continue;
    const [name, call] = [node.getText(), node.parent];
    const type = checker.getTypeAtLocation(node);
    const isMethod = type.getCallSignatures().length > 0;
    if (isMethod && !ts.isCallExpression(call)) {
      yield site.replace([node], `${name}()`, 'a call needs its ( )');
    } else if (!isMethod && call.getText() === `${name}()`) {
      yield site.replace([call], name, 'only a method is called with ( )');
    }
  }
}

/** In a variable, [3, 0] is a list of any length unless its type says so. */
function* pairProposals({
  nodes,
  text,
  error,
}: ErrorSite): Generator<Proposal> {
  if (!wordsOf(error).includes('Target requires 2') && error.code !== badSpread)
    return;
  const isPair = (node: ts.Node): boolean =>
    ts.isArrayLiteralExpression(node) &&
    /^\[[^[,]+,[^[,]+\]$/.test(node.getText());
  let typed = text;
  for (const node of nodes.filter(ts.isVariableDeclaration).reverse()) {
    const { name, type, initializer: list } = node;
    if (type || !list || !ts.isArrayLiteralExpression(list)) continue;
    if (!isPair(list) && !list.elements.some(isPair)) continue;
    const pairs = `: [number, number]${isPair(list) ? '' : '[]'}`;
    typed =
      error.code === badSpread && !isPair(list)
        ? splice(typed, list.end, list.end, ' as const')
        : splice(typed, name.end, name.end, pairs);
  }
  const words = 'the type of a variable has to say that it holds pairs';
  yield { text: typed, words, kind: habit };
}

/** Is this an assignment whose value is used, as a comparison's would be? */
export function setsForCompares(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { parent, operatorToken } = node;
  const isStatement =
    ts.isExpressionStatement(parent) ||
    ts.isArrowFunction(parent) ||
    (ts.isBinaryExpression(parent) &&
      !/[&|]/.test(parent.operatorToken.getText())) ||
    (ts.isForStatement(parent) && parent.condition !== node);
  return operatorToken.kind === ts.SyntaxKind.EqualsToken && !isStatement;
}
