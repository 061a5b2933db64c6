import ts from 'typescript';
import { isBeforeSuper } from './declarations';
import { nodesIn } from './syntax';

/** Each is given the names that TypeScript's message has in quotes. */
const explanations: Record<number, (names: string[]) => string> = {
  2304: ([name]) =>
    `Nothing here is called ${name}. Check the spelling and the imports.`,
  2307: ([path]) =>
    path.startsWith('./')
      ? `There is no file ${path}. Is it misspelt, or was it renamed or deleted? Capital letters count.`
      : "An exercise may import only its own files, as './Name', and 'falling-classes'.",
  2339([member, type]) {
    if (type === 'Window & typeof globalThis') {
      return `self and window mean the browser's window, which has no ${member}. Inside a method, the object itself is this.`;
    }
    if (type?.endsWith('[]')) {
      return `This is a list, and a list has no ${member}. It has list[0], list.length, list.push(item) and list.includes(item). Or did you mean one of its items?`;
    }
    return `The compiler goes by the declared type, and ${type} has no ${member}. Is it misspelt, or does only a subclass have it?`;
  },
  2341: ([member, owner]) =>
    `${member} is private: only code inside ${owner} may use it. Not even a subclass may.`,
  2355: () => 'The method promises a value, but has no return statement.',
  2366: () =>
    'The compiler sees a way through this method that ends without a return. If every case is there, make the last one a plain else.',
  2377: () =>
    "A subclass's constructor must call super(...), which runs the parent's constructor.",
  2415: () =>
    'A subclass must be usable wherever its parent is, so it cannot hide a member or declare a private one again.',
  2416: ([member]) =>
    `Callers know ${member} from the parent class, so an override must take what that takes and return what that returns.`,
  2445: ([member, owner]) =>
    `${member} is protected: ${owner} and its subclasses may use it, but code outside them may not.`,
  2511: () =>
    'An abstract class is unfinished on purpose. Use new on one of its subclasses.',
  2513: ([member]) =>
    `The parent only declares ${member}. It has no code there for super to call.`,
  2515: ([child, ...rest]) =>
    `${rest.at(-1)} declares an abstract member: it has a name but no code. ${child} has to supply it.`,
  2540: ([member]) =>
    `${member} is readonly: only the constructor of the class that declares it may set it.`,
  2552: ([name]) =>
    `Nothing here is called ${name}, and the compiler only offers the nearest spelling. Inside a method, the object itself is this.`,
  2554: () =>
    'Count the arguments, and compare them with the parameters of what you call.',
  2564: ([field]) =>
    `${field} has a type, but may never get a value. Give it one with =, on this line or in the constructor.`,
  2654: ([child, parent]) =>
    `${parent} declares abstract members: they have names but no code. ${child} has to supply them, or be abstract itself.`,
  2663: ([name]) => `A member is reached through its object: this.${name}.`,
  2715: ([member]) =>
    `A subclass's fields are set after the parent's constructor has run, so ${member} has no value yet.`,
  4112: ([child]) =>
    `override is for a member of a parent class, and ${child} extends nothing.`,
  4113: ([, parent]) =>
    `override says that ${parent} has a member of exactly this name, and it has none.`,
  4114: ([, parent]) =>
    `This replaces a member of ${parent}. Write override in front of it to show that you mean to.`,
  4117: ([, parent]) =>
    `override says that ${parent} has a member of exactly this name, and it has none. Compare the spelling.`,
  17009: () =>
    "There is no this until super(...) has run the parent's constructor. Pass it the values themselves.",
};

/** A syntax error's own words are a guess, and so would ours be. */
export const lostWords =
  'The trouble starts here or a little above: from this place on, the code is not TypeScript that the compiler can read.';

export function plainWords(code: number, message: string): string | undefined {
  if (/Target requires 2 element/.test(message)) {
    return 'A list in a variable may have any length, and a pair is wanted. Write the pair inside the call, or give the variable the type [number, number]. Several pairs are separate arguments, and not one list.';
  }
  const names = [...message.matchAll(/'([^']*)'/g)].map((match) => match[1]);
  return explanations[code]?.(names);
}

/** "Cannot find name. Did you mean the instance member?" */
const suggestsThis = 2663;

/** Before `super(...)`, the compiler's own suggestion is another error. */
export function beforeSuperWords({
  file,
  start,
  code,
}: ts.Diagnostic): { message: string; plain: string } | undefined {
  if (!file || code !== suggestsThis) return;
  const name = nodesIn(file)
    .filter(ts.isIdentifier)
    .find((node) => node.getStart(file) === start);
  if (!name || !isBeforeSuper(name)) return;
  return {
    message: `Cannot find name '${name.text}'.`,
    plain: `Nothing here is called ${name.text}, and the object has no fields until super(...) has run. Pass the value itself, written out, or a parameter of this constructor.`,
  };
}
