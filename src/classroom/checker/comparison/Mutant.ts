// A mutant is plain data, and needs no compiler to apply or to show.
type Texts = Record<string, string>;

/** One small change to one expression or statement. Lines count from 1. */
export interface Mutant {
  file: string;
  line: number;
  start: number;
  end: number;
  /** What stands there instead. */
  text: string;
  /** Set if it takes a whole statement away. */
  isDeletion?: boolean;
}

export function withMutant(files: Texts, mutant: Mutant): Texts {
  const { file, start, end, text } = mutant;
  const old = files[file];
  return { ...files, [file]: old.slice(0, start) + text + old.slice(end) };
}

/** The lines that it changes, with - and + in front. */
export function mutantDiff(files: Texts, mutant: Mutant): string {
  const { file, start, end, text } = mutant;
  const old = files[file];
  const head = old.slice(old.lastIndexOf('\n', start - 1) + 1, start);
  const [tail] = old.slice(end).split('\n', 1);
  const marked = (sign: string, middle: string): string[] =>
    (head + middle + tail)
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => `${sign} ${line.trim()}`);
  return [...marked('-', old.slice(start, end)), ...marked('+', text)].join(
    '\n',
  );
}

/** No more than `most` of them, evenly spread. */
export function spreadOut<Item>(items: Item[], most: number): Item[] {
  const length = Math.min(items.length, most);
  return Array.from(
    { length },
    (_, index) => items[Math.floor((index * items.length) / length)],
  );
}
