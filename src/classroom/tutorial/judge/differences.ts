import { diffArrays } from 'diff';
import type { Files } from '../../checker/Course';
import { Memo } from '../../checker/Memo';
import { phrasesOf } from './phrases';
import type { Phrase } from './phrases';
import { remark } from './project';
import type { Remark } from './project';

/** Take out `removed`, which begins at this index, and put in `added`. */
interface Change {
  at: number;
  removed: string[];
  added: string[];
}

const known = new Memo<string[]>(200);

export function changedFiles(yours: Files, ours: Files): Remark[] {
  const nameOf = (path: string): string =>
    path.replace(/.*\//, '').toLowerCase();
  const extra = Object.keys(yours).filter((path) => !(path in ours));
  const missing = Object.keys(ours)
    .filter((path) => !(path in yours))
    .map((path) => {
      const like = extra.find((file) => nameOf(file) === nameOf(path));
      return like ? `${path} (is it your ${like}?)` : path;
    });
  const changed = Object.keys(ours)
    .filter((path) => path in yours && yours[path] !== ours[path])
    .flatMap((path) => {
      const question = [path, yours[path], ours[path]] as const;
      const lines = known.get(question, () => differences(...question));
      return remark(`${path} (- is yours, + is the tutorial's)`, lines);
    });
  return [
    ...remark('Files that you lack', missing),
    ...remark('Files that the step does not have', extra),
    ...changed,
  ];
}

/**
 * How to turn the reader's file into the tutorial's, marked as the
 * tutorial marks a change. Empty if only layout and comments differ.
 */
export function differences(
  path: string,
  yours: string,
  ours: string,
): string[] {
  const wordsOf = (text: string): string =>
    phrasesOf(path, text)
      .map(({ words }) => words)
      .join('\n');
  if (wordsOf(yours) === wordsOf(ours)) return [];

  // Going by phrases passes over the reader's own layout, but that can leave
  // a stray brace or comma. Going by lines never does.
  let changes = changesBy((text) => unshared(phrasesOf(path, text)));
  const followed = yours.split('\n');
  for (const { at, removed, added } of [...changes].reverse()) {
    followed.splice(at, removed.length, ...added);
  }
  const isWhole = wordsOf(followed.join('\n')) === wordsOf(ours);
  if (!isWhole || path.endsWith('.json')) changes = changesBy(linesOf);

  return changes.flatMap(({ at, removed, added }) => {
    const gap = at === 0 ? 'at the top' : `after your line ${at}`;
    return [
      `@@ ${removed.length > 0 ? `at your line ${at + 1}` : gap}`,
      ...removed.map((line) => `-${line}`),
      ...added.map((line) => `+${line}`),
    ];
  });

  function changesBy(cut: (text: string) => Phrase[]): Change[] {
    const [yourParts, ourParts] = [yours, ours].map(cut);
    const runs = diffArrays(
      yourParts.map(({ words }) => words),
      ourParts.map(({ words }) => words),
    );
    const found: Change[] = [];
    let at = 0;
    runs.forEach(({ added, removed, count }, index) => {
      const yourRun = added ? [] : yourParts.splice(0, count);
      const ourRun = removed ? [] : ourParts.splice(0, count);
      const lines = quote(ours, ourRun);
      if (removed) {
        const { first } = yourRun[0];
        found.push({ at: first, removed: quote(yours, yourRun), added: [] });
      } else if (added && runs[index - 1]?.removed) {
        found[found.length - 1].added = lines;
      } else if (added) {
        found.push({ at, removed: [], added: lines });
      }
      if (!added) at = yourRun[count - 1].last + 1;
    });
    return found;
  }
}

/** Joins the phrases that share a line, since a reader edits whole lines. */
function unshared(phrases: Phrase[]): Phrase[] {
  const joined: Phrase[] = [];
  for (const phrase of phrases) {
    const before = joined.at(-1);
    if (before?.last !== phrase.first) joined.push({ ...phrase });
    else Object.assign(before, { last: phrase.last }).words += phrase.words;
  }
  return joined;
}

function linesOf(text: string): Phrase[] {
  return text
    .split('\n')
    .map((line, at) => ({ words: line.trim(), first: at, last: at }))
    .filter(({ words }) => words);
}

function quote(text: string, phrases: Phrase[]): string[] {
  if (phrases.length === 0) return [];
  const { last } = phrases[phrases.length - 1];
  return text.split('\n').slice(phrases[0].first, last + 1);
}
