import * as v from 'valibot';
import { hexText } from '../fingerprint';
import { InputError } from '../InputError';
import { SeededRandom } from './version1/SeededRandom';
import { simplified } from './version1/text';

/** What a teacher sets. `version` says which generator makes its papers. */
export interface Test {
  version: number;
  /** A one-way digest of its word. In an old test it is the word itself. */
  seed: string;
}

/** All that it takes to make one student's paper again. */
export interface Paper extends Test {
  /** As it was first typed. Correcting a name does not change the paper. */
  name: string;
}

export const newestVersion = 1;

/** Shorter than a digest, so that a digest cannot be given as a word. */
const longestWord = 40;

/** The test that a word makes, or an InputError. */
export async function testOf(word: string): Promise<Test> {
  return { version: newestVersion, seed: await digestOf(checkedWord(word)) };
}

/** The test that a word made when pages held the word itself. */
export function oldTestOf(word: string): Test {
  return { version: 1, seed: checkedWord(word) };
}

/** Ask this before marking a test's papers, or printing its keys. */
export async function isWordOf(word: string, { seed }: Test): Promise<boolean> {
  const checked = checkedWord(word);
  if (simplified(seed) === simplified(checked)) return true;
  return seed === (await digestOf(checked));
}

/** Equal for the papers of one test. */
export function testKey(test: Test): string {
  return paperKey({ ...test, name: '' });
}

function checkedWord(typed: string): string {
  const word = typed.normalize().replace(/\s+/g, ' ').trim();
  const isWord = simplified(word) !== '' && !/\p{Cc}/u.test(word);
  if (isWord && word.length <= longestWord) return word;
  throw new InputError(
    `A test needs a word of up to ${longestWord} letters or digits, such as maple.`,
  );
}

/** It is slow on purpose, to hold up anyone who tries a list of words. */
async function digestOf(word: string): Promise<string> {
  const { subtle } = crypto;
  if (!subtle) {
    throw new InputError(
      'A test’s word can be used only on a page opened from disk or by https.',
    );
  }
  const [secret, salt] = [simplified(word), 'falling-classes test'].map(
    (text) => new TextEncoder().encode(text),
  );
  const key = await subtle.importKey('raw', secret, 'PBKDF2', false, [
    'deriveBits',
  ]);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: 200_000 };
  return hexText(new Uint8Array(await subtle.deriveBits(method, key, 256)));
}

const common = { version: v.pipe(v.number(), v.integer()), name: v.string() };
const paperShape = v.union([
  v.object({ ...common, seed: v.string() }),
  v.pipe(
    v.object({ ...common, word: v.string() }),
    v.transform(({ version, word, name }) => ({ version, seed: word, name })),
  ),
]);

/** The value of the key `paper` in hand-in.json, if it has the right form. */
export function readPaper(json: unknown): Paper | undefined {
  const result = v.safeParse(paperShape, json);
  return result.success ? result.output : undefined;
}

/** Equal for two papers exactly when they have the same questions. */
export function paperKey(paper?: Paper): string {
  if (!paper) return '';
  const { version, seed, name } = paper;
  return [version, simplified(seed), simplified(name)].join('/');
}

/** The same as a number, which gives no name away. */
export function paperNumber(paper: Paper): number {
  return new SeededRandom(paperKey(paper)).between(0, 2 ** 32 - 1);
}
