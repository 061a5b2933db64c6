// Runs inside the sandbox: checks how an answer's classes are declared.
import { must } from '../sandbox/Work';
import type { Check } from '../sandbox/Work';
import type { StructureRule } from './Recording';

/** To change the structure is the lesson, so to leave it earns at most half. */
export function structureCheck(rule: StructureRule): Check {
  const [name, headline] = wordsFor(rule);
  return {
    name,
    lesson: true,
    run(work) {
      const facts = work
        .structure()
        .filter(({ owner }) => owner === rule.owner);
      const isTrue = facts.some(
        (fact) => fact.kind === rule.kind && fact.name === rule.name,
      );
      // To delete the class is no way to make something untrue of it.
      must(
        rule.isWanted || facts.length > 0,
        `${rule.owner} is missing, or empty`,
      );
      must(isTrue === rule.isWanted, headline);
    },
  };
}

/** The name of the check, and what it says when it fails. */
function wordsFor({ kind, owner, name, isWanted }: StructureRule): string[] {
  switch (kind) {
    case 'extends':
      return isWanted
        ? [`${owner} extends ${name}`, `${owner} does not extend ${name}`]
        : [
            `${owner} no longer extends ${name}`,
            `${owner} still extends ${name}`,
          ];
    case 'implements':
      return [
        `${owner} implements ${name}`,
        `${owner} does not say that it implements ${name}`,
      ];
    case 'holds':
      return [
        `${owner} holds its ${name}`,
        `${owner} has no field that holds any ${name}`,
      ];
    case 'abstract':
      return [`${owner} is abstract`, `${owner} is not an abstract class`];
    case 'requires':
      return [
        `${owner} requires ${name}`,
        `${owner} does not make other classes supply ${name}`,
      ];
    case 'callsSuper':
      return [
        `${owner} calls super`,
        `${owner} never calls a method of its parent with super`,
      ];
    case 'declares':
      return [
        `${owner} inherits ${name}()`,
        `${owner} still has a ${name}() of its own`,
      ];
    case 'shows':
      return [
        `${owner} hides ${name}`,
        `Any code at all may still use ${owner}.${name}`,
      ];
    case 'allowsWriting':
      return [
        `${owner}.${name} cannot be set from outside`,
        `Any code at all may still set ${owner}.${name}`,
      ];
  }
}
