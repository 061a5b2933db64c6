import ts from 'typescript';
import {
  extendsClause,
  hasModifier,
  isAbstract,
  nameOf,
} from '../../checker/compiler/declarations';
import { parse } from '../../checker/compiler/syntax';
import type { Files } from '../../checker/Course';
import { Memo } from '../../checker/Memo';

type Classes = Map<string, ts.ClassDeclaration>;

const parsed = new Memo<ts.SourceFile>(200);

/**
 * Some steps change how the classes are related, and not how the game plays.
 * This says what the reader's lack. Both are the files that the page loads.
 */
export function lackedByClasses(yourFiles: Files, ourFiles: Files): string[] {
  const [yours, ours] = [yourFiles, ourFiles].map(classesOf);
  return [...ours].flatMap(([name, our]) => {
    const your = yours.get(name);
    if (!your) return `The page does not use a class ${name} yet.`;
    const [parent] = ancestorsOf(name, ours);
    if (parent && !ancestorsOf(name, yours).includes(parent)) {
      return `${name} does not extend ${parent}.`;
    }
    const isParent = [...ours.keys()].some((other) =>
      ancestorsOf(other, ours).includes(name),
    );
    return isParent ? lackedByParent(name, your, our) : [];
  });
}

function lackedByParent(
  name: string,
  your: ts.ClassDeclaration,
  our: ts.ClassDeclaration,
): string[] {
  const { Protected, Private } = ts.ModifierFlags;
  if (isAbstract(our) && !isAbstract(your)) {
    return [`${name} is not abstract.`];
  }
  return our.members.flatMap((member) => {
    const found = your.members.find((m) => nameOf(m) === nameOf(member));
    const subject = `${name}.${nameOf(member)}`;
    if (isAbstract(member) && !(found && isAbstract(found))) {
      return `${subject} is not an abstract method.`;
    }
    const isOpen = found && !hasModifier(found, Protected | Private);
    return hasModifier(member, Protected) && isOpen
      ? `${subject} is public.`
      : [];
  });
}

function classesOf(files: Files): Classes {
  return new Map(
    Object.values(files)
      .flatMap((text) => parsed.get(text, () => parse(text)).statements)
      .filter(ts.isClassDeclaration)
      .map((node) => [nameOf(node), node]),
  );
}

function ancestorsOf(name: string, classes: Classes): string[] {
  const line = [name];
  for (const child of line) {
    const parent = extendsClause(classes.get(child))?.types[0]?.expression;
    if (parent && ts.isIdentifier(parent) && !line.includes(parent.text)) {
      line.push(parent.text);
    }
  }
  return line.slice(1);
}
