import { InputError } from '../InputError';
import { SeededRandom } from './version1/SeededRandom';
import { simplified } from './version1/text';

/** What a teacher sets. `version` says which generator makes its papers. */
export interface Test {
  version: number;
  word: string;
}

/** All that it takes to make one student's paper again. */
export interface Paper extends Test {
  /** As it was first typed. Correcting a name does not change the paper. */
  name: string;
}

export const newestVersion = 1;

export function testOf(typed: string): Test {
  const word = typed.normalize().replace(/\s+/g, ' ').trim();
  if (simplified(word) === '' || word.length > 40 || /\p{Cc}/u.test(word)) {
    throw new InputError(
      'A test needs a word of up to 40 letters or digits, such as maple.',
    );
  }
  return { version: newestVersion, word };
}

/** The value of the key `paper` in hand-in.json, if it has the right form. */
export function readPaper(json: unknown): Paper | undefined {
  const { version, word, name } = Object(json);
  const isWhole =
    Number.isInteger(version) &&
    typeof word === 'string' &&
    typeof name === 'string';
  return isWhole ? { version, word, name } : undefined;
}

/** Equal for two papers exactly when they have the same questions. */
export function paperKey(paper?: Paper): string {
  if (!paper) return '';
  const { version, word, name } = paper;
  return [version, simplified(word), simplified(name)].join('/');
}

/** The same as a number, which gives no name away. */
export function paperNumber(paper: Paper): number {
  return new SeededRandom(paperKey(paper)).between(0, 2 ** 32 - 1);
}
