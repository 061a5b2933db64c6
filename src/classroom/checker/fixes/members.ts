// Typos in how a class declares what it inherits.
import ts from 'typescript';
import { habit, splice } from './Proposal';
import type { Proposal } from './Proposal';
import { meant } from './spelling';
import type { ErrorSite } from './ErrorSite';

const lacksOverride = [4114, 4116];
const hasNoParent = 4112;
const notInInterface = 1070;
const lacksType = 7006;
const overridesNothing = [4113, 4117];
/** A member is lacking, or what a constructor does is not done in one. */
const lacksSomething = [2420, 2515, 2654, 2337, 2564];

export function* memberProposals(site: ErrorSite): Generator<Proposal> {
  const { checker, error, node, text } = site;
  if (
    error.code === notInInterface &&
    /^(public|abstract)$/.test(node.getText())
  ) {
    const words = `a member of an interface has no ${node.getText()} in front`;
    yield { text: without(text, node), words, kind: habit };
  }
  const inClass = ts.findAncestor(node, ts.isClassLike);
  const named = inClass?.heritageClauses?.[0].types[0];
  if (!inClass) return;
  const parent = named
    ? checker.getTypeAtLocation(named)
    : checker.getUnknownType();
  const member = ts.findAncestor(node, ts.isClassElement);
  const inherited = member && declarationIn(parent, member);

  if (/@[Oo]verride$/.test(text.slice(0, node.end))) {
    // Java also puts it on what only implements an interface.
    const word = text.includes(' extends ') ? 'override ' : '';
    const annotation =
      /@[Oo]verride( *\n\s*)((?:public|protected|private) )?(?:override )?/g;
    const words = 'override is a plain word, in front of the name';
    yield { text: text.replace(annotation, `$1$2${word}`), words, kind: habit };
  }
  if (error.code === hasNoParent && inherited && ts.canHaveModifiers(member)) {
    const word = member.modifiers?.find(
      ({ kind }) => kind === ts.SyntaxKind.OverrideKeyword,
    );
    const words = "an interface's method is implemented with no override";
    if (word) yield { text: without(text, word), words, kind: habit };
  }
  if (lacksOverride.includes(error.code) && member?.name) {
    // A method with no type gets its parent's, to show the whole form.
    const body = ts.isMethodDeclaration(member) && !member.type && member.body;
    const end = body ? text.lastIndexOf(')', body.getStart()) + 1 : 0;
    const type = inherited?.type?.getText() ?? '';
    const isPlain = end > 0 && /^(boolean|number|string|void)$/.test(type);
    const typed = isPlain ? splice(text, end, end, `: ${type}`) : text;
    const name = member.name.getStart();
    const at = text
      .slice(0, name)
      .replace(/(readonly|async|get|set) +$/, '').length;
    const words = 'a member that replaces an inherited one is marked override';
    yield { text: splice(typed, at, at, 'override '), words, kind: habit };
  }
  if (error.code === lacksType && ts.isParameter(node.parent)) {
    const index = node.parent.parent.parameters.indexOf(node.parent);
    const { type, questionToken } = inherited?.parameters?.[index] ?? {};
    const typed = `${node.getText()}${questionToken ? '?' : ''}: ${type?.getText()}`;
    if (type)
      yield site.replace([node], typed, 'a parameter needs its type', habit);
  }
  const isAbout = (each: ts.ClassElement): boolean =>
    overridesNothing.includes(error.code)
      ? each === member
      : lacksSomething.includes(error.code);
  const known = [...site.membersOf(parent), 'constructor'];
  for (const { name } of inClass.members.filter(isAbout)) {
    const typed = name?.getText() ?? '';
    if (!name || known.includes(typed)) continue;
    yield* site.respellDeclared(typed, parent.getProperties());
    const right =
      typed === inClass.name?.text ? 'constructor' : meant(typed, known);
    // A misspelling that the starter has is what the exercise is about.
    if (
      right === 'constructor' ||
      (right && !site.starterInfo.starterWords.includes(typed))
    )
      yield site.respell([name], right);
  }
}

function without(text: string, word: ts.Node): string {
  return (
    text.slice(0, word.getStart()) + text.slice(word.end).replace(/^ +/, '')
  );
}

function declarationIn(
  parent: ts.Type,
  member: ts.ClassElement,
): Partial<ts.SignatureDeclarationBase> | undefined {
  const symbol = member.name
    ? parent.getProperty(member.name.getText())
    : parent.symbol?.members?.get(ts.InternalSymbolName.Constructor);
  const [found] = symbol?.declarations ?? [];
  return found && ts.isFunctionLike(found) ? found : undefined;
}
