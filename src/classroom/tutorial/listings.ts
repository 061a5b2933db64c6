import { diffArrays } from 'diff';
import type { Files } from '../checker/Course';
import { applyHunk, parseHunks } from './hunks';
import type { StepListing } from './StepListing';
import { edited } from './steps';
import type { StepPlan } from './steps';
import { changeIn, findIn, isBegunIn, isMadeIn, squash, undoIn } from './spots';

export function listingsOf({ edits }: StepPlan, start: Files): StepListing[] {
  let files = start;
  return edits.flatMap((edit): StepListing[] => {
    const { path, isChallenge } = edit;
    let text = files[path];
    files = edited(files, edit);
    if (edit.verb !== 'Change') {
      return [{ path, isChallenge, before: text, after: files[path] }];
    }
    return parseHunks(edit.code).map((hunk) => {
      const before = text;
      text = applyHunk(before, hunk);
      return { path, isChallenge, hunk, before, after: text };
    });
  });
}

/** Which of a step's listings are in the reader's files, in any layout. */
export function whichAreMade(yours: Files, listings: StepListing[]): boolean[] {
  // Backwards, taking each one out again, as it may hide an earlier one.
  const files = { ...yours };
  const made = [...listings].reverse().map((listing) => {
    const { path, hunk, after } = listing;
    const text = files[path];
    if (after === undefined || text === undefined) return text === after;
    if (!hunk) return hasEveryLine(text, after);
    const isMade = isMadeIn(text, listing);
    if (isMade) files[path] = undoIn(text, listing);
    return isMade;
  });
  made.reverse();

  // A change that is later taken back looks made before the step is begun.
  listings.forEach(({ path, after }, last) => {
    const first = listings.findIndex((other) => other.path === path);
    const isRoundTrip = made[last] && listings[first].before === after;
    if (!isRoundTrip || !made.slice(first, last).includes(false)) return;
    made[first] = made[last] = false;
  });
  return made;
}

/** Where the listing is, or belongs, in the reader's file. */
export function lineOf(yours: Files, listing: StepListing): number {
  return listing.hunk ? findIn(yours[listing.path] ?? '', listing) + 1 : 1;
}

/** Nothing, if that cannot be done without overwriting the reader's work. */
export function withListing(
  yours: Files,
  listing: StepListing,
): Files | undefined {
  const { path, hunk, before = '', after } = listing;
  const text = yours[path] ?? '';
  if (!hunk) {
    const isOurs = squash(text) === squash(before) || !text.trim();
    return isOurs ? withProjectFile(yours, path, after) : undefined;
  }
  if (isBegunIn(text, listing)) return;
  try {
    return withProjectFile(yours, path, applyHunk(text, hunk));
  } catch {
    const changed = changeIn(text, listing);
    return changed === undefined
      ? changed
      : withProjectFile(yours, path, changed);
  }
}

/** With no text, the file is removed. */
export function withProjectFile(
  files: Files,
  path: string,
  text?: string,
): Files {
  const changed = { ...files, [path]: text ?? '' };
  if (text === undefined) delete changed[path];
  return changed;
}

function hasEveryLine(text: string, listing: string): boolean {
  const all = squash(text);
  let from = 0;
  return listing.split('\n').every((line) => {
    const at = all.indexOf(squash(line), from);
    from = at + squash(line).length;
    return at >= 0;
  });
}

/** False if it changes only comments. */
export function changesCode({ before, after }: StepListing): boolean {
  return after === undefined || squash(before ?? '') !== squash(after);
}

/**
 * The reader's own lines in a listing's file: those that the tutorial's file
 * has neither before the listing nor after it. Whoever replaces the file
 * shows these, to be put back.
 */
export function ownLines(yours: Files, listing: StepListing): string[] {
  const { path, before = '', after = '' } = listing;
  const theirs = (yours[path] ?? '').split('\n');
  const isOwnBeside = (ours: string): boolean[] =>
    diffArrays(ours.split('\n').map(squash), theirs.map(squash))
      .filter(({ removed }) => !removed)
      .flatMap(({ added, value }) => value.map(() => added));
  const [old, fresh] = [before, after].map(isOwnBeside);
  return theirs.filter((line, at) => old[at] && fresh[at] && squash(line));
}
