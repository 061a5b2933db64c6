// The browser's database. A class's downloads are too big for localStorage.
import * as idb from 'idb-keyval';
import { notify } from '../../../ui/notices';
import { messageOf } from '../shared/controls';

const name = 'falling-classes-desk';
const format = 1;
const otherTabs = new BroadcastChannel(name);
let store: idb.UseStore | undefined;
let writing = 0;
/** The keys whose last write failed. */
const unsaved = new Set<string>();

interface Stored<Value> {
  format: number;
  value: Value;
}

function database(): idb.UseStore {
  return (store ??= idb.createStore(name, 'desk'));
}

function opened<Value>(stored?: Stored<Value>): Value | undefined {
  if (!stored || stored.format === format) return stored?.value;
  throw new Error('What it holds is from a newer Falling Classes.');
}

/** Undefined if there is none, or, after a notice, if it cannot be had. */
export async function loadValue<Value>(
  key: string,
): Promise<Value | undefined> {
  try {
    return opened<Value>(await idb.get(key, database()));
  } catch (error) {
    return complain(error);
  }
}

export async function keysFrom(start: string): Promise<string[]> {
  try {
    const keys = await idb.keys<string>(database());
    return keys.filter((key) => key.startsWith(start));
  } catch (error) {
    return complain(error) ?? [];
  }
}

/**
 * Reads and writes in one step, so that no other tab comes between. Answers
 * whether it is stored.
 */
export async function save<Value>(
  key: string,
  change: (stored?: Value) => Value,
): Promise<boolean> {
  writing += 1;
  try {
    await idb.update<Stored<Value>>(
      key,
      (stored) => ({ format, value: change(opened(stored)) }),
      database(),
    );
    unsaved.delete(key);
    otherTabs.postMessage(key);
  } catch (error) {
    unsaved.add(key);
    complain(error);
  } finally {
    writing -= 1;
  }
  return !unsaved.has(key);
}

export async function erase(start: string): Promise<void> {
  for (const key of unsaved) if (key.startsWith(start)) unsaved.delete(key);
  const keys = await keysFrom(start);
  if (keys.length > 0) await idb.delMany(keys, database());
  otherTabs.postMessage(start);
}

export function isSaved(): boolean {
  return writing === 0 && unsaved.size === 0;
}

/** From disk, some browsers pass no messages between tabs. */
export function whenOtherTabsWrite(listener: () => void): void {
  otherTabs.addEventListener('message', listener);
  addEventListener('focus', listener);
}

function complain(error: unknown): undefined {
  notify(
    'This browser cannot keep your work, so press “Save my marking” before ' +
      `you leave. ${messageOf(error)}`,
  );
}
