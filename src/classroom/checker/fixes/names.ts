// Typos in what is used: variables, members, types and strings.
import ts from 'typescript';
import { importProposals } from './imports';
import { habit, splice } from './Proposal';
import type { Proposal } from './Proposal';
import { insertions } from './punctuation';
import { differInCapitals, keywords, meant } from './spelling';
import type { ErrorSite } from './ErrorSite';
import { wordsIn } from './tokens';
import { isBeforeSuper } from '../compiler/declarations';

const notCallable = 2348;
const { Value, Type, Alias } = ts.SymbolFlags;

export function* nameProposals(site: ErrorSite): Generator<Proposal> {
  const { node, error, text } = site;
  if (error.code === notCallable) {
    const words = 'an object is made with new';
    yield {
      text: splice(text, error.start, error.start, 'new '),
      words,
      kind: habit,
    };
  }
  yield* stringProposals(site);
  if (!ts.isIdentifier(node)) return;
  const { parent } = node;
  const isMember =
    ts.isPropertyAccessExpression(parent) && parent.name === node;
  const pattern = ts.isBindingElement(parent) && parent.parent;
  const owner = isMember ? parent.expression : pattern;
  if (!owner) return yield* looseNameProposals(site, node);
  const type = site.checker.getTypeAtLocation(owner);
  const members = site.membersOf(type);
  if (members.includes(node.text)) return;
  yield* site.respellDeclared(node.text, type.getProperties());
  const right = meant(node.text, members);
  if (right) yield site.respell(site.namesakes(node), right);
  if (ts.isIdentifier(owner)) yield* looseNameProposals(site, owner);
}

/** For a name with no dot in front. */
function* looseNameProposals(
  site: ErrorSite,
  name: ts.Identifier,
): Generator<Proposal> {
  const { checker, text } = site;
  const scope = checker.getSymbolsInScope(name, Value | Type | Alias);
  const known = [...scope.map((symbol) => symbol.name), ...keywords];
  const isKnown = known.includes(name.text);
  const inClass = ts.findAncestor(name, ts.isClassLike);
  const members =
    inClass && !isBeforeSuper(name)
      ? site.membersOf(checker.getTypeAtLocation(inClass))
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
    yield site.replace(site.namesakes(name), `this.${name.text}`, words, habit);
  }
  if (isKnown) {
    const twin = [...known, ...wordsIn(text)].find((word) =>
      differInCapitals(word, name.text),
    );
    if (twin) yield site.respell([name], twin);
    return;
  }
  yield* importProposals(site, name.text);
  yield* site.respellDeclared(name.text, scope);
  const right = meant(name.text, known);
  if (right) yield site.respell(site.namesakes(name), right);
  const member = meant(name.text, members);
  if (member) yield site.respell(site.namesakes(name), `this.${member}`);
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
    yield site.replace([name], `${word} ${name.text}`, words, habit);
  }
}

/** Where only some strings will do: 'Left' or left for 'left'. */
function* stringProposals(site: ErrorSite): Generator<Proposal> {
  for (const node of site.nodesOnLine()) {
    const isBare = node === site.node && ts.isIdentifier(node);
    if (!isBare && !ts.isStringLiteral(node)) continue;
    const type = expectedType(site.checker, node);
    const strings = (type?.isUnion() ? type.types : [type]).flatMap((each) =>
      each?.isStringLiteral() ? [each.value] : [],
    );
    const isLetter =
      type?.flags === ts.TypeFlags.String && /^[A-Z]$/.test(node.text);
    const isChoice = site.starterInfo.choices.includes(node.text);
    if (isBare && (strings.includes(node.text) || isLetter || isChoice)) {
      yield site.replace([node], `'${node.text}'`, 'text goes in quotes');
    }
    if (isBare || strings.includes(node.text)) continue;
    const right = meant(node.text, strings);
    if (right) yield site.respell([node], `'${right}'`);
    if (/^(true|false|-?\d+)$/.test(node.text)) {
      yield site.replace([node], node.text, 'only text goes in quotes');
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
