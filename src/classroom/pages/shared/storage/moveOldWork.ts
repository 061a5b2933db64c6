// Gives the work of earlier releases to authors. Pages of those releases may
// still be in use, so their keys stay, and are read again when they change.
import type { Files } from '../../../checker/Course';
import { fingerprint } from '../../../coursework/fingerprint';
import { newAuthorId } from '../../../coursework/handIn';
import { nameKey } from '../../../coursework/names';
import { paperNumber } from '../../../coursework/papers/Paper';
import type { Paper, Test } from '../../../coursework/papers/Paper';
import { parseJson } from '../../../coursework/stored';
import { testArea } from './areas';
import { entryFormat, indexKey } from './StoredEntry';
import type { StoredEntry } from './StoredEntry';
import { oldKeys, readOldWork } from './readOldWork';
import type { OldWork } from './readOldWork';
import type { Store } from './Store';

/** With more characters than this, the journal needs their room. */
const mostToLeave = 3_000_000;

/** `test` is the page's own. An old paper does not say which test it is of. */
export async function moveOldWork(store: Store, test?: Test): Promise<void> {
  const { journal: storage } = store;
  const texts = oldKeys(storage).map((key) => key + storage.get(key));
  if (texts.length === 0) return;
  const doneKey = indexKey('moved', 'all', test ? testArea(test) : 'course');
  const state = fingerprint(texts.join());
  if (store.get(doneKey)?.data === state) return;

  const all = readOldWork(storage, store.unreadable).filter(
    ({ answers, notes }) => answers.length + Object.keys(notes).length > 0,
  );
  store.add(all.flatMap((old) => entriesOf(old, authorFor(store, old), test)));
  if (!(await store.flush())) return;
  store.set(doneKey, state);
  if (texts.join('').length <= mostToLeave) return;
  for (const key of all.flatMap(({ keys }) => keys)) {
    if (/\.(aside|earlier)\./.test(key)) storage.remove(key);
  }
}

/** When an author is removed, no copy may stay behind. */
export function removeOldWork(store: Store, authorId: string): void {
  for (const old of readOldWork(store.journal, new Set())) {
    if (store.get(authorKey(old))?.data !== authorId) continue;
    for (const key of old.keys) store.journal.remove(key);
  }
}

/** One name is one author. Work with no name is nobody else's. */
function authorKey({ name, changeover }: OldWork): string {
  return indexKey('moved', fingerprint(nameKey(name) || String(changeover)));
}

function authorFor(store: Store, old: OldWork): string {
  const known = store.get(authorKey(old))?.data;
  if (typeof known === 'string' && !store.get(indexKey('removed', known))) {
    return known;
  }
  const id = newAuthorId();
  store.set(authorKey(old), id);
  return id;
}

/** The same work always gives the same entries, which newer ones outdate. */
function entriesOf(old: OldWork, authorId: string, test?: Test): StoredEntry[] {
  const paper = paperOf(old, test);
  const area = paper ? testArea(paper) : old.place.replace('.', '-');
  const prefix = `${authorId}/${area}`;
  const lastTime = Math.max(1, ...old.answers.map(({ time }) => time));
  const entry = (key: string, data: unknown, time = lastTime): StoredEntry => {
    const tab = fingerprint(JSON.stringify(data));
    return { format: entryFormat, key, time, tab, data };
  };

  const answers = old.answers.map(({ id, saved, time }) => {
    const about = noteOf(old, `files.${filesFingerprint(saved.files)}`);
    const name = fingerprint(JSON.stringify([saved, time]));
    return entry(`${prefix}/work/${id}/${name}`, { ...saved, about }, time);
  });
  const hints = Object.entries(old.notes).filter(([name]) =>
    name.startsWith('hints.'),
  );
  const others = { paper, progress: noteOf(old, 'journey') };
  const notes = [...hints, ...Object.entries(others)]
    .filter(([, data]) => data !== undefined)
    .map(([name, data]) => entry(`${prefix}/note/${name}`, data));
  return [
    ...answers,
    ...notes,
    entry(indexKey('used', authorId, area), true),
    // The earliest time, so that a correction is never undone.
    entry(indexKey('name', authorId), old.name, 0),
  ];
}

function paperOf({ place, notes }: OldWork, test?: Test): Paper | undefined {
  if (!test) return;
  const paper = { ...test, name: String(notes['note.paper']) };
  return place === `test.${paperNumber(paper)}` ? paper : undefined;
}

/** The tutorial's notes were JSON inside JSON. */
function noteOf({ notes }: OldWork, name: string): unknown {
  return parseJson(String(notes[`note.${name}`]));
}

function filesFingerprint(files: Files): string {
  return fingerprint(JSON.stringify(Object.entries(files).sort()));
}
