import { diffArrays } from 'diff';
import type { Files } from '../../checker/Course';
import { Memo } from '../../checker/Memo';
import type { FileDifference, LineChange } from '../StepVerdict';
import { phrasesOf } from './phrases';
import type { Phrase } from './phrases';

const known = new Memo<LineChange[]>(200);

export function changedFiles(yours: Files, ours: Files): FileDifference[] {
  const nameOf = (path: string): string =>
    path.replace(/.*\//, '').toLowerCase();
  const extra = Object.keys(yours).filter((path) => !(path in ours));
  const others = Object.keys(ours).flatMap((path): FileDifference[] => {
    if (!(path in yours)) {
      const similarPath = extra.find((file) => nameOf(file) === nameOf(path));
      return [{ path, state: 'missing', similarPath, changes: [] }];
    }
    if (yours[path] === ours[path]) return [];
    const question = [path, yours[path], ours[path]] as const;
    const changes = known.get(question, () => differences(...question));
    return changes.length > 0 ? [{ path, state: 'changed', changes }] : [];
  });
  return [
    ...others,
    ...extra.map((path): FileDifference => ({
      path,
      state: 'extra',
      changes: [],
    })),
  ];
}

/**
 * How to turn the reader's file into the tutorial's.
 * Empty if only layout and comments differ.
 */
export function differences(
  path: string,
  yours: string,
  ours: string,
): LineChange[] {
  const wordsOf = (text: string): string =>
    phrasesOf(path, text)
      .map(({ words }) => words)
      .join('\n');
  if (wordsOf(yours) === wordsOf(ours)) return [];

  // Going by phrases passes over the reader's own layout, but that can leave
  // a stray brace or comma. Going by lines never does.
  let changes = changesBy((text) => unshared(phrasesOf(path, text)));
  const followed = yours.split('\n');
  for (const { line, removed, added } of [...changes].reverse()) {
    followed.splice(line - 1, removed.length, ...added);
  }
  const isWhole = wordsOf(followed.join('\n')) === wordsOf(ours);
  if (!isWhole || path.endsWith('.json')) changes = changesBy(linesOf);

  return changes;

  function changesBy(cut: (text: string) => Phrase[]): LineChange[] {
    const [yourParts, ourParts] = [yours, ours].map(cut);
    const runs = diffArrays(
      yourParts.map(({ words }) => words),
      ourParts.map(({ words }) => words),
    );
    const found: LineChange[] = [];
    let at = 0;
    runs.forEach(({ added, removed, count }, index) => {
      const yourRun = added ? [] : yourParts.splice(0, count);
      const ourRun = removed ? [] : ourParts.splice(0, count);
      const lines = quote(ours, ourRun);
      if (removed) {
        const { first } = yourRun[0];
        found.push({
          line: first + 1,
          removed: quote(yours, yourRun),
          added: [],
        });
      } else if (added && runs[index - 1]?.removed) {
        found[found.length - 1].added = lines;
      } else if (added) {
        found.push({ line: at + 1, removed: [], added: lines });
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
