// Makes nearly right code from right code, to see whether checks notice.
import ts from 'typescript';
import { hasModifier, nameOf } from '../compiler/declarations';
import { nodesIn, parse } from '../compiler/syntax';
import type { Files } from '../Course';
import { lineAt } from '../lines';
import type { Mutant } from './Mutant';

// prettier-ignore
const operators: Record<string, string[]> = {
  '<': ['<=', '>'], '<=': ['<', '==='], '>': ['>=', '<'], '>=': ['>', '==='],
  '===': ['!=='], '!==': ['==='], '==': ['!='], '!=': ['=='],
  '&&': ['||'], '||': ['&&'], '+': ['-'], '-': ['+'], '*': ['/'], '/': ['*'],
  '%': ['*'], '+=': ['-=', '='], '-=': ['+='], '*=': ['/='],
};
/** Either side of one of these may be forgotten. */
const joiners = ['&&', '||', '+', '-', '*'];

// prettier-ignore
const opposites = new Map([
  ['some', 'every'], ['min', 'max'], ['floor', 'ceil'], ['push', 'unshift'],
  ['pop', 'shift'], ['startsWith', 'endsWith'], ['indexOf', 'lastIndexOf'],
  ['find', 'findLast'], ['findIndex', 'findLastIndex'],
  ['toLowerCase', 'toUpperCase'], ['left', 'right'], ['up', 'down'],
  ['clockwise', 'anticlockwise'], ['checkAndMoveToLeft', 'checkAndMoveToRight'],
  ['moveToLeft', 'moveToRight'], ['moveToLeftIfClear', 'moveToRightIfClear'],
].flatMap(([a, b]) => [[a, b], [b, a]]));

/** Each returns something much like what it was called on, or was given. */
const refiners = /^(slice|trim|sort|reverse|filter|to(Lower|Upper)Case)$/;
const rounders = /^Math\.(abs|round|floor|ceil|trunc)$/;

/** In the order of the text. Not every one of them will compile. */
export function mutantsOf(files: Files): Mutant[] {
  return Object.entries(files).flatMap(([file, text]) => {
    const source = parse(text);
    const ownCalls = callsOfOverrides(source);
    const mutants: Mutant[] = [];
    const visit = (node: ts.Node, parent: ts.Node): void => {
      if (isLeftAlone(node, parent, source)) return;
      const start = node.getStart(source);
      const place = {
        file,
        line: lineAt(text, start) + 1,
        start,
        end: node.end,
      };
      if (isDeletable(node)) {
        const rest = 'statements' in parent ? '' : '{}';
        mutants.push({ ...place, text: rest, isDeletion: true });
      }
      const texts = isCondition(node, parent) ? ['true', 'false'] : [];
      if (ownCalls.includes(node))
        texts.push(node.getText(source).replace('this', 'super'));
      for (const each of new Set([...texts, ...variantsOf(node, source)])) {
        if (each !== node.getText(source))
          mutants.push({ ...place, text: each });
      }
      ts.forEachChild(node, (child) => visit(child, node));
    };
    source.statements.forEach((statement) => visit(statement, source));
    return mutants;
  });
}

/** Each `this.fall()` in a class that overrides `fall`. */
function callsOfOverrides(source: ts.SourceFile): ts.Node[] {
  return source.statements.filter(ts.isClassDeclaration).flatMap((owner) => {
    const callees = owner.members
      .filter((member) => hasModifier(member, ts.ModifierFlags.Override))
      .map((member) => `this.${nameOf(member)}`);
    return nodesIn(owner)
      .filter(ts.isCallExpression)
      .filter(({ expression }) => callees.includes(expression.getText(source)));
  });
}

/** Declarations of types, names, what is printed, and the words of an error. */
function isLeftAlone(
  node: ts.Node,
  parent: ts.Node,
  source: ts.SourceFile,
): boolean {
  const isKept =
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isVariableStatement(node);
  return (
    (parent === source && !isKept) ||
    ts.isTypeNode(node) ||
    ts.isThrowStatement(parent) ||
    (parent as ts.NamedDeclaration).name === node ||
    (ts.isExpressionStatement(node) &&
      node.getText(source).startsWith('console.'))
  );
}

function isDeletable(node: ts.Node): boolean {
  if (!ts.isExpressionStatement(node)) return ts.isBreakStatement(node);
  const { expression } = node;
  return !(
    ts.isCallExpression(expression) &&
    expression.expression.kind === ts.SyntaxKind.SuperKeyword
  );
}

function isCondition(node: ts.Node, parent: ts.Node): boolean {
  return (
    (ts.isIfStatement(parent) && parent.expression === node) ||
    (ts.isConditionalExpression(parent) && parent.condition === node)
  );
}

function variantsOf(node: ts.Node, source: ts.SourceFile): string[] {
  const textOf = (part: ts.Node): string => part.getText(source);
  if (node.kind === ts.SyntaxKind.TrueKeyword) return ['false'];
  if (node.kind === ts.SyntaxKind.FalseKeyword) return ['true'];
  if (ts.isNumericLiteral(node)) return [`${Number(node.text) + 1}`];
  if (ts.isStringLiteral(node)) {
    const other = opposites.get(node.text) ?? (node.text ? '' : 'x');
    return [`'${other}'`];
  }
  if (ts.isBinaryExpression(node)) {
    const [left, sign, right] = [node.left, node.operatorToken, node.right].map(
      textOf,
    );
    return [
      ...(operators[sign] ?? []).map((other) => `${left} ${other} ${right}`),
      ...(joiners.includes(sign) ? [left, right] : []),
    ];
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const operand = textOf(node.operand);
    if (node.operator === ts.SyntaxKind.PlusPlusToken) return [`${operand}--`];
    if (node.operator === ts.SyntaxKind.MinusMinusToken)
      return [`${operand}++`];
    return [operand];
  }
  if (ts.isArrayLiteralExpression(node) && node.elements.length === 1) {
    const [only] = node.elements;
    return ts.isSpreadElement(only) ? [textOf(only.expression)] : [];
  }
  const isCall = ts.isCallExpression(node) && !ts.isOptionalChain(node);
  return isCall ? callVariants(node, textOf) : [];
}

function callVariants(
  call: ts.CallExpression,
  textOf: (part: ts.Node) => string,
): string[] {
  const { expression: callee } = call;
  if (!ts.isPropertyAccessExpression(callee)) return [];
  const [owner, name] = [textOf(callee.expression), callee.name.text];
  const given = call.arguments.map(textOf);
  const written = (method: string, values: string[]): string =>
    `${owner}.${method}(${values.join(', ')})`;
  const variants: string[] = [];
  const opposite = opposites.get(name);
  if (opposite) variants.push(written(opposite, given));
  if (refiners.test(name) && owner !== 'super') variants.push(owner);
  if (rounders.test(textOf(callee))) variants.push(...given);
  given.forEach((value, index) => {
    const instead = (...others: string[]): string =>
      written(name, [
        ...given.slice(0, index),
        ...others,
        ...given.slice(index + 1),
      ]);
    if (/^\.\.\.[\w.]+$/.test(value))
      variants.push(instead(`${value}.slice(1)`));
    else if (/^(this\.)?(s[1-4]|turn)$/.test(value)) variants.push(instead());
  });
  return variants;
}
