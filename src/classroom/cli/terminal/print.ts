import { createInterface } from 'node:readline';
import { printable } from '../../checker/verdictText';
import { wrap } from './wrap';

/** Prose is hard to read in lines much longer than this. */
export function proseWidth(): number {
  return Math.max(20, Math.min(process.stdout.columns || 80, 100));
}

/** Prints text that may hold a user's own words, such as a path. */
export function printPlain(text: string): void {
  console.log(printable(text));
}

/** Prints text that is painted already, wrapped if a person is reading. */
export function print(text: string): void {
  const { isTTY } = process.stdout;
  console.log(isTTY ? wrap(text, proseWidth()).join('\n') : text);
}

/** No answer, as from an empty pipe, means no. */
export async function askYesNo(question: string): Promise<boolean> {
  process.stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stderr.write('\n');
  return /^y(es)?$/i.test(value.trim());
}
