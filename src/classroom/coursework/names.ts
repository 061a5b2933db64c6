// The forms of a person's name, and when two names are the same.
import { diffChars } from 'diff';
import { InputError } from './InputError';

/** The name as it is shown and stored, or an InputError. */
export function studentName(typed: string): string {
  const name = typed.normalize().replace(/\s+/g, ' ').trim();
  if (!/\p{L}|\p{N}/u.test(name) || /\p{Cc}/u.test(name)) {
    throw new InputError('Give your name, so that your teacher knows it.');
  }
  if (name.length <= 100) return name;
  throw new InputError('A name may have 100 characters.');
}

/** A name or a title as part of a file's name, on any system: "Zoë-Adams". */
export function nameForFile(name: string, longest = 50): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, longest).join('');
}

/** Equal for two names exactly when `isSameName` is true of them. */
export function nameKey(name: string): string {
  return parseName(name).words.join(' ');
}

/**
 * Capitals, extra spaces and punctuation do not count. Accents and the breaks
 * between words do: Hà is not Hạ, and Li Na is not Lina.
 */
export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** How alike two names are. The first three may be one person's. */
export const likeness = {
  /** The same words in the same order. Case and punctuation never count. */
  exact: 0,
  /** The same but for accents. */
  plain: 1,
  /** The same words in another order, or run together. */
  loose: 2,
  /** Perhaps a misspelling, or a part of the name. Someone must be asked. */
  near: 3,
  none: 4,
};

/** A name taken apart once, to be compared many times. */
export interface Name {
  /** Given names first, in lower case. */
  words: string[];
  /** The same with no accents. */
  plain: string[];
  /** All of those letters in the alphabet's order. */
  letters: string;
}

/** "Adams, Zoë" is Zoë Adams. */
export function parseName(text: string): Name {
  const [first, ...rest] = text.split(',');
  const words = nameWords([...rest, first].join(' '));
  const plain = words.map(withoutAccents);
  return { words, plain, letters: [...plain.join('')].sort().join('') };
}

export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Symbols are kept: in the wrong code page they stand for letters. */
export function nameWords(text: string): string[] {
  const lower = text
    .normalize()
    .toLowerCase()
    .replace(/['’ʼ`´]/g, '');
  return lower.match(/[^\s\p{Pd}\p{Cf}!-/:-@[-`{-~・·]+/gu) ?? [];
}

/** From `exact` to `loose`, or else `none`. */
export function compareNames(a: Name, b: Name): number {
  if (a.letters !== b.letters || a.letters === '') return likeness.none;
  if (a.words.join(' ') === b.words.join(' ')) return likeness.exact;
  if (haveOtherAccents(a, b)) return likeness.none;
  if (a.plain.join(' ') === b.plain.join(' ')) return likeness.plain;
  const isLoose =
    spell(a.plain, b.plain.join('')) || spell(b.plain, a.plain.join(''));
  return isLoose ? likeness.loose : likeness.none;
}

/** Ha may be Hà with the accent left off, but Hạ is somebody else. */
function haveOtherAccents(a: Name, b: Name): boolean {
  const accentedOnlyIn = (one: Name, other: Name): string[] =>
    one.plain.filter(
      (plain, at) =>
        plain !== one.words[at] && !other.words.includes(one.words[at]),
    );
  const inB = accentedOnlyIn(b, a);
  return accentedOnlyIn(a, b).some((word) => inB.includes(word));
}

/** Do all the words, in some order, make this text? */
function spell(words: string[], text: string): boolean {
  if (words.length === 0) return text === '';
  // Trying every order of more would take too long.
  if (words.length > 7) return words.join('') === text;
  return words.some(
    (word, at) =>
      text.startsWith(word) &&
      spell(
        words.filter((_, other) => other !== at),
        text.slice(word.length),
      ),
  );
}

export function isNear(a: Name, b: Name): boolean {
  if (!a.letters || !b.letters) return false;
  if (hasWordsOf(a, b) || hasWordsOf(b, a)) return true;
  // A changed letter counts as two edits: one goes, and one comes.
  const maxEditLength = a.letters.length < 10 ? 2 : 4;
  const turned = [...b.plain.slice(-1), ...b.plain.slice(0, -1)];
  return [b.plain, turned].some((words) =>
    diffChars(a.plain.join(''), words.join(''), { maxEditLength }),
  );
}

/** John Johnson is no part of Mary Johnson, nor Ann of Anna. */
function hasWordsOf(whole: Name, part: Name): boolean {
  const left = [...whole.plain];
  return part.plain.every((word) => {
    const at = left.indexOf(word);
    return at >= 0 && left.splice(at, 1);
  });
}

/** Could one be how a platform or a roster writes the other? */
export function isSpellingOf(a: string, b: string): boolean {
  return compareNames(parseName(a), parseName(b)) <= likeness.loose;
}

/** "Al Kim" is a part of "Al Kim, lab 1", and of "kimal". */
export function isPartOf(name: string, text: string): boolean {
  const part = parseName(name);
  if (!part.letters) return false;
  return isSpellingOf(name, text) || hasWordsOf(parseName(text), part);
}

/** For telling whether a name is worth a note. It never gives a mark. */
export function mayBeSameName(a: string, b: string): boolean {
  return isPartOf(a, b) || isPartOf(b, a);
}

/** Could one be the other put right, as "Sam" is by "Samantha Jones"? */
export function mayBeCorrection(a: string, b: string): boolean {
  const [first, second] = [parseName(a), parseName(b)];
  const beginAlike = first.plain.some((word) =>
    second.plain.some(
      (other) => word.startsWith(other) || other.startsWith(word),
    ),
  );
  return beginAlike || isNear(first, second);
}
