import ts from 'typescript';
import type { ClassMember } from '../../../diagram/ClassModel';
import { hasModifier, isAbstract } from '../compiler/declarations';

export type ClassNode = ts.ClassLikeDeclaration | ts.InterfaceDeclaration;

/** With those that a constructor's parameters declare. */
export function fieldsOf(node: ClassNode): ts.NamedDeclaration[] {
  return [...node.members].flatMap((member): ts.NamedDeclaration[] => {
    if (ts.isConstructorDeclaration(member)) {
      return member.parameters.filter((parameter) =>
        ts.isParameterPropertyDeclaration(parameter, member),
      );
    }
    const isField =
      ts.isPropertyDeclaration(member) || ts.isPropertySignature(member);
    return isField ? [member] : [];
  });
}

/** A getter and its setter are one field, and overloads are one method. */
export function membersOf(
  checker: ts.TypeChecker,
  node: ClassNode,
): ClassMember[] {
  const withCode = [...node.members].filter(
    (member) =>
      ts.isConstructorDeclaration(member) ||
      (ts.isFunctionLike(member) && member.name),
  );
  const members = [...fieldsOf(node), ...withCode].map((member) =>
    memberOf(checker, member),
  );
  const keys = members.map(({ name, isStatic }) => `${name} ${isStatic}`);
  return members.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function memberOf(
  checker: ts.TypeChecker,
  node: ts.NamedDeclaration,
): ClassMember {
  const member: ClassMember = {
    name: oneLine(node.name?.getText() ?? 'constructor'),
    visibility: visibilityOf(node),
    isStatic: hasModifier(node, ts.ModifierFlags.Static),
    isAbstract: isAbstract(node),
    type: ts.isConstructorDeclaration(node) ? '' : typeText(checker, node),
  };
  if (!isMethod(node)) return member;
  const parameters = node.parameters.map(({ name }) => oneLine(name.getText()));
  return { ...member, parameters };
}

function isMethod(node: ts.Node): node is ts.SignatureDeclaration {
  return ts.isFunctionLike(node) && !ts.isAccessor(node);
}

function visibilityOf(node: ts.NamedDeclaration): ClassMember['visibility'] {
  if (node.name && ts.isPrivateIdentifier(node.name)) return 'private';
  if (hasModifier(node, ts.ModifierFlags.Private)) return 'private';
  return hasModifier(node, ts.ModifierFlags.Protected) ? 'protected' : 'public';
}

/** As it is written, or else as the compiler works it out. */
function typeText(checker: ts.TypeChecker, node: ts.NamedDeclaration): string {
  const { type: written } = node as { type?: ts.TypeNode };
  if (written) return oneLine(written.getText());
  const signature = isMethod(node) && checker.getSignatureFromDeclaration(node);
  const type = signature
    ? signature.getReturnType()
    : checker.getTypeAtLocation(node);
  return checker.typeToString(checker.getBaseTypeOfLiteralType(type));
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}
