export type Method = (this: object, ...args: unknown[]) => unknown;

/** Where JavaScript looks for a member, in order, leaving out Object. */
export function prototypesOf(object: object): object[] {
  const parent = Object.getPrototypeOf(object);
  const isTop = parent === null || parent === Object.prototype;
  return isTop ? [] : [parent, ...prototypesOf(parent)];
}

/** The name of an object's class, or of the class that a prototype serves. */
export function className(object: object): string {
  return object.constructor?.name || '(unnamed class)';
}

/** The methods that are written on this very object or prototype. */
export function ownMethods(holder: object): [string, Method][] {
  return Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(([name, { value }]) => name !== 'constructor' && isMethod(value))
    .map(([name, { value }]) => [name, value]);
}

/** A field may hold a class, such as the piece that was dealt last. */
function isMethod(value: unknown): boolean {
  if (typeof value !== 'function') return false;
  const prototype = Object.getOwnPropertyDescriptor(value, 'prototype');
  const isClass = prototype?.writable === false;
  return !isClass;
}

export type Relation = 'own' | 'inherited' | 'overriding' | 'super';

/** How the method that ran, which `holder` has, came to run on `receiver`. */
export function relationsOf(
  receiver: object,
  holder: object,
  name: string,
): Relation[] {
  const chain = [receiver, ...prototypesOf(receiver)];
  const holders = chain.filter((link) => Object.hasOwn(link, name));
  // An ordinary call would have stopped at the first.
  if (holder !== holders[0]) return ['super'];
  const relations: Relation[] = [];
  if (chain.indexOf(holder) > 1) relations.push('inherited');
  if (holders.length > 1) relations.push('overriding');
  return relations.length > 0 ? relations : ['own'];
}
