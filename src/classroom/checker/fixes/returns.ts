// A method that ends by putting its result in a variable.
import ts from 'typescript';
import { marginAt } from '../lines';
import type { ErrorSite } from './ErrorSite';
import { newLine, splice } from './Proposal';
import type { Proposal } from './Proposal';

const lacksReturn = 2355;

export function* returnProposals(site: ErrorSite): Generator<Proposal> {
  const { error, node, text } = site;
  if (error.code !== lacksReturn) return;
  const method = ts.findAncestor(node, ts.isMethodDeclaration);
  const last = method?.body?.statements.at(-1);
  const name = last && variableSetBy(last);
  if (!name || !ts.isIdentifier(name)) return;
  const line = `${marginAt(text, last.getStart())}return ${name.text};`;
  const semicolon = last.getText().endsWith(';') ? '' : ';';
  yield {
    text: splice(text, last.end, last.end, semicolon + newLine + line),
    words: `${name.text} is worked out, but never returned`,
    kind: 'return',
  };
}

function variableSetBy(statement: ts.Statement): ts.Node | undefined {
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.at(-1)?.name;
  }
  if (!ts.isExpressionStatement(statement)) return;
  const { expression } = statement;
  const isAssignment =
    ts.isBinaryExpression(expression) &&
    /^[-+*/]?=$/.test(expression.operatorToken.getText());
  return isAssignment ? expression.left : undefined;
}
