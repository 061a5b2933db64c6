// Reads what releases 1.0.0 and 9870106 kept in localStorage.
import * as v from 'valibot';
import { InputError } from '../../../coursework/InputError';
import { parseJson, readShape, refuseNewer } from '../../../coursework/stored';
import { savedShape, timeShape } from './StoredEntry';
import type { SavedFiles } from './StoredEntry';
import type { TextStorage } from './TextStorage';

const oldKey = /^falling-classes\.(lab|tutorial|test\.\d+)\.(.+)$/;

const asideShape = v.object({
  keptAt: timeShape,
  entries: v.record(v.string(), v.unknown()),
});
const versionShape = v.object({ ...savedShape.entries, keptAt: timeShape });

/** What one student had in the lab, the tutorial or one test paper. */
export interface OldWork {
  /** `lab`, `tutorial`, or `test.` and the paper's number. */
  place: string;
  name: string;
  /** When the student before was cleared away, or this one set aside. */
  changeover: number;
  /** The keys of localStorage that hold it. */
  keys: string[];
  answers: { id: string; saved: SavedFiles; time: number }[];
  /** By their old keys, such as `hints.05-leading-squares`. */
  notes: Record<string, unknown>;
}

export function oldKeys(storage: TextStorage): string[] {
  return storage
    .keys('falling-classes.')
    .filter((key) => oldKey.test(key) && !key.includes('.damaged.'))
    .sort();
}

/** What cannot be read is left out, and `problems` says why. */
export function readOldWork(
  storage: TextStorage,
  problems: Set<string>,
): OldWork[] {
  const present = new Map<string, OldWork>();
  const setAside: OldWork[] = [];
  for (const key of oldKeys(storage)) {
    const [, place, name] = oldKey.exec(key) ?? [];
    try {
      const data = dataOf(storage.get(key) ?? '');
      if (name.startsWith('aside.')) {
        setAside.push(readAside(place, key, data));
      } else {
        const work = present.get(place) ?? emptyWork(place);
        present.set(place, work);
        addPart(work, name, data);
        work.keys.push(key);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.add(error.message);
    }
  }
  return [...setAside, ...present.values()];
}

const what = 'Some older work in this browser';

function dataOf(text: string): unknown {
  const stored = parseJson(text);
  refuseNewer(what, Object(stored).version, 1);
  return readShape(what, v.object({ data: v.unknown() }), stored).data;
}

function emptyWork(place: string): OldWork {
  return { place, name: '', changeover: 0, keys: [], answers: [], notes: {} };
}

function readAside(place: string, key: string, data: unknown): OldWork {
  const { keptAt, entries } = readShape(what, asideShape, data);
  // Less one, since the student who came next has the same time.
  const work = { ...emptyWork(place), changeover: keptAt - 1, keys: [key] };
  for (const [name, part] of Object.entries(entries)) addPart(work, name, part);
  return work;
}

function addPart(work: OldWork, name: string, data: unknown): void {
  const [kind, id] = name.split('.');
  if (kind === 'name') {
    work.name = readShape(what, v.string(), data);
  } else if (kind === 'cleared') {
    work.changeover = readShape(what, timeShape, data);
  } else if (kind === 'work') {
    const saved = readShape(what, savedShape, data);
    work.answers.push({ id, saved, time: saved.changedAt });
  } else if (kind === 'earlier') {
    const { keptAt, ...saved } = readShape(what, versionShape, data);
    work.answers.push({ id, saved, time: keptAt });
  } else {
    work.notes[name] = data;
  }
}
