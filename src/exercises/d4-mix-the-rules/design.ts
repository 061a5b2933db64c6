// What the lesson needs of a design, whatever its names and its layout.
import { Game } from 'falling-classes';
import { fail, must } from 'falling-classes/checks';
import type { SyntaxNode, Work } from 'falling-classes/checks';
import { mixes, newGame, playThrough, ruleNames, titleOf } from './play';

const ruleNumbers = ['4', '0.25', '500', '30'];

export function hasOneClass(work: Work): void {
  const [first, ...others] = mixes.filter((names) => names.length > 0);
  const Class = newGame(work, first).constructor;
  for (const names of others) {
    const Other = newGame(work, names).constructor;
    if (Other === Class) continue;
    fail({
      headline: `${titleOf(first)} and ${titleOf(names)} make games of different classes`,
      mistake: 'Different mixes need different classes',
      advice: 'How could one class be handed the part that differs?',
    });
  }
}

export function hasInterface(work: Work): void {
  const kinds = [
    'InterfaceDeclaration',
    'TypeAliasDeclaration',
    'AbstractKeyword',
  ];
  must(
    work.syntax().some(({ kind }) => kinds.includes(kind)),
    'Your code has no interface for a rule',
    'What does the game need to ask a rule, without knowing which it is?',
  );
}

/** Its class and that class's parents, as far as they are the student's. */
function ownClasses(object: object): object[] {
  const parent = Object.getPrototypeOf(object);
  const isOwn = parent && ![Object, Game].includes(parent.constructor);
  return isOwn ? [parent, ...ownClasses(parent)] : [];
}

/** The fields that the student's class adds to those of Game. */
function addedFields(game: Game): [string, unknown][] {
  const usual = Object.keys(new Game());
  return Object.entries(game).filter(([key]) => !usual.includes(key));
}

/** Every object that these values lead to, through lists and fields. */
function objectsIn(values: unknown[], found = new Set<object>()): Set<object> {
  for (const value of values) {
    if (typeof value !== 'object' || !value || value instanceof Game) continue;
    if (found.has(value)) continue;
    found.add(value);
    const isCollection = value instanceof Map || value instanceof Set;
    objectsIn(isCollection ? [...value.values()] : Object.values(value), found);
  }
  return found;
}

/**
 * How many different rules the game calls as it is played. Objects of one
 * class are one rule, and an object literal is a rule of its own.
 */
function countCalledRules(game: Game): number {
  const called = new Set<unknown>();
  for (const object of objectsIn(addedFields(game).map(([, value]) => value))) {
    // The language's own classes are frozen, and the student's are not.
    const classes = ownClasses(object).filter((each) => !Object.isFrozen(each));
    for (const holder of [object, ...classes]) {
      const rule = holder === object ? object : classes[0];
      const members = Object.getOwnPropertyDescriptors(holder);
      for (const [key, { value: method }] of Object.entries(members)) {
        if (typeof method !== 'function' || key === 'constructor') continue;
        // In a list of plain functions, each is a rule.
        const owner = Array.isArray(object) ? method : rule;
        const isWatched = Reflect.set(
          object,
          key,
          watched(Reflect.get(object, key), () => called.add(owner)),
        );
        if (!isWatched) called.add(owner);
      }
    }
  }
  playThrough(game);
  return called.size;
}

function watched(method: () => unknown, note: () => void): () => unknown {
  return function (this: object, ...args: []) {
    note();
    return method.apply(this, args);
  };
}

function nodesOf(work: Work, game: Game): SyntaxNode[] {
  const names = ownClasses(game).map(({ constructor }) => constructor.name);
  return work.syntax().filter(({ within }) => names.includes(within[0]));
}

function typesHeld(work: Work, game: Game): string[] {
  return work
    .structure()
    .filter(({ kind }) => kind === 'holds')
    .filter(({ owner }) => owner === game.constructor.name)
    .map(({ name }) => name);
}

/** The compiler calls a type that has no name of its own `__type`. */
function holdsOwnType(work: Work, game: Game): boolean {
  const own = ['__type', ...work.structure().map(({ owner }) => owner)];
  return typesHeld(work, game).some((name) => own.includes(name));
}

/** `least` is how many of the three rules must be objects. */
export function holdsRules(work: Work, least: number): void {
  const game = newGame(work, ruleNames);
  // No code can look into a #field, so its type has to speak for it.
  const isSealed = nodesOf(work, game).some(({ name }) => name?.[0] === '#');
  if (isSealed && holdsOwnType(work, game)) return;
  const called = countCalledRules(game);
  if (called >= least) return;
  fail({
    headline:
      called === 0
        ? 'The game with all three rules calls no rule object'
        : 'The game with all three rules does not call three different kinds of object',
    advice:
      'Give each rule a class of its own. The game keeps the objects in a field, and calls their methods.',
  });
}

export function knowsNoRule(work: Work): void {
  const game = newGame(work, ruleNames);
  const { name } = game.constructor;
  const advice = 'Could it ask every rule the same question instead?';
  const heldTypes = typesHeld(work, game);
  for (const rule of ruleNames) {
    const withOne = new Map(addedFields(newGame(work, [rule])));
    for (const [key, value] of addedFields(game)) {
      const isFlag = typeof value === 'boolean' && withOne.get(key) === !value;
      must(!isFlag, `${name} has a flag for a rule: ${key}`, advice);
      if (!(value instanceof Object)) continue;
      const className = value.constructor.name;
      must(
        withOne.get(key) || !heldTypes.includes(className),
        `${name} knows a rule: its field ${key} has the type ${className}`,
        'Could its fields have the type of your interface instead?',
      );
    }
  }

  // Where the rules are made, they have to be named.
  const nodes = nodesOf(work, game);
  const makers = nodes
    .filter(({ kind }) => kind === 'NewExpression')
    .map(({ within }) => within[1]);
  for (const { kind, text = '', within, file, line } of nodes) {
    if (makers.includes(within[1])) continue;
    const isTest = kind === 'InstanceOfKeyword';
    if (!isTest && ![...ruleNames, ...ruleNumbers].includes(text)) continue;
    fail({
      headline: isTest
        ? `${name} asks what class a rule is`
        : `${name} knows a rule: '${text}' belongs in the rule's own class`,
      mistake: 'The game knows a rule',
      place: { file, line },
      advice,
    });
  }
}
