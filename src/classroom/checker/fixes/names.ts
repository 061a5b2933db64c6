// Typos in what is used: variables, members, types and strings.
import ts from 'typescript';
import { importProposals } from './imports';
import { habit, splice } from './Proposal';
import type { Proposal } from './Proposal';
import { insertions } from './punctuation';
import { differInCapitals, keywords, meant } from './spelling';
import type { ErrorSite } from './ErrorSite';
import { wordsIn } from './tokens';

const notCallable = 2348;
const { Value, Type, Alias } = ts.SymbolFlags;

export function* nameProposals(suspect: ErrorSite): Generator<Proposal> {
  const { node, error, text } = suspect;
  if (error.code === notCallable) {
    const words = 'an object is made with new';
    yield {
      text: splice(text, error.start, error.start, 'new '),
      words,
      kind: habit,
    };
  }
  yield* stringProposals(suspect);
  if (!ts.isIdentifier(node)) return;
  const { parent } = node;
  const isMember =
    ts.isPropertyAccessExpression(parent) && parent.name === node;
  const pattern = ts.isBindingElement(parent) && parent.parent;
  const owner = isMember ? parent.expression : pattern;
  if (!owner) return yield* looseNameProposals(suspect, node);
  const type = suspect.checker.getTypeAtLocation(owner);
  const members = suspect.membersOf(type);
  if (members.includes(node.text)) return;
  yield* suspect.respellDeclared(node.text, type.getProperties());
  const right = meant(node.text, members);
  if (right) yield suspect.respell(suspect.namesakes(node), right);
  if (ts.isIdentifier(owner)) yield* looseNameProposals(suspect, owner);
}

/** For a name with no dot in front. */
function* looseNameProposals(
  suspect: ErrorSite,
  name: ts.Identifier,
): Generator<Proposal> {
  const { checker, text } = suspect;
  const scope = checker.getSymbolsInScope(name, Value | Type | Alias);
  const known = [...scope.map((symbol) => symbol.name), ...keywords];
  const isKnown = known.includes(name.text);
  const inClass = ts.findAncestor(name, ts.isClassLike);
  const members =
    inClass && !isBeforeSuper(name)
      ? suspect.membersOf(checker.getTypeAtLocation(inClass))
      : [];
  const own = ts.findAncestor(name, ts.isMethodDeclaration);
  // Inside its own override, a name may as well lack `super.` as `this.`.
  const isLocal = scope.some(
    (symbol) =>
      symbol.name === name.text &&
      symbol.valueDeclaration?.getSourceFile() === name.getSourceFile(),
  );
  if (
    members.includes(name.text) &&
    !isLocal &&
    own?.name.getText() !== name.text
  ) {
    const words = 'write "this." in front of a member';
    yield suspect.replace(
      suspect.namesakes(name),
      `this.${name.text}`,
      words,
      habit,
    );
  }
  if (isKnown) {
    const twin = [...known, ...wordsIn(text)].find((word) =>
      differInCapitals(word, name.text),
    );
    if (twin) yield suspect.respell([name], twin);
    return;
  }
  yield* importProposals(suspect, name.text);
  yield* suspect.respellDeclared(name.text, scope);
  const right = meant(name.text, known);
  if (right) yield suspect.respell(suspect.namesakes(name), right);
  const member = meant(name.text, members);
  if (member) yield suspect.respell(suspect.namesakes(name), `this.${member}`);
  const token = { text: name.text, from: name.getStart(), to: name.end };
  for (const sign of '. ') yield* [...insertions(text, token, sign)].slice(1);
  const above = text.slice(0, token.from);
  const isSet =
    /^ *=[^=]/.test(text.slice(token.to)) && /(\n\s*|for \()$/.test(above);
  if (isSet && !members.includes(name.text)) {
    const words = 'a variable is declared with let or const';
    const sets = text.split(
      new RegExp(`\\b${name.text} *(?:[-+*]?=[^=]|\\+\\+|--)`),
    );
    const word = sets.length > 2 ? 'let' : 'const';
    yield suspect.replace([name], `${word} ${name.text}`, words, habit);
  }
}

/** There is no `this` yet, so the name cannot be a member's. */
function isBeforeSuper(name: ts.Node): boolean {
  const body = ts.findAncestor(name, ts.isConstructorDeclaration)?.body;
  return !!body?.statements.some(
    (each) => /^super\(/.test(each.getText()) && name.end <= each.end,
  );
}

/** Where only some strings will do: 'Left' or left for 'left'. */
function* stringProposals(suspect: ErrorSite): Generator<Proposal> {
  for (const node of suspect.nodesOnLine()) {
    const isBare = node === suspect.node && ts.isIdentifier(node);
    if (!isBare && !ts.isStringLiteral(node)) continue;
    const type = expectedType(suspect.checker, node);
    const strings = (type?.isUnion() ? type.types : [type]).flatMap((each) =>
      each?.isStringLiteral() ? [each.value] : [],
    );
    const isLetter =
      type?.flags === ts.TypeFlags.String && /^[A-Z]$/.test(node.text);
    const isChoice = suspect.givens.choices.includes(node.text);
    if (isBare && (strings.includes(node.text) || isLetter || isChoice)) {
      yield suspect.replace([node], `'${node.text}'`, 'text goes in quotes');
    }
    if (isBare || strings.includes(node.text)) continue;
    const right = meant(node.text, strings);
    if (right) yield suspect.respell([node], `'${right}'`);
    if (/^(true|false|-?\d+)$/.test(node.text)) {
      yield suspect.replace([node], node.text, 'only text goes in quotes');
    }
  }
}

function expectedType(
  checker: ts.TypeChecker,
  node: ts.Expression,
): ts.Type | undefined {
  const { parent } = node;
  if (ts.isCaseClause(parent)) {
    return checker.getTypeAtLocation(parent.parent.parent.expression);
  }
  if (
    ts.isBinaryExpression(parent) &&
    /^[=!]=/.test(parent.operatorToken.getText())
  ) {
    return checker.getTypeAtLocation(
      parent.left === node ? parent.right : parent.left,
    );
  }
  return checker.getContextualType(node);
}
