import type { Files } from '../../../../../src/classroom/checker/Course';
import { exerciseAssignment } from '../../../../../src/classroom/coursework/Assignment';
import { writeHandIn } from '../../../../../src/classroom/coursework/handIn';
import { DeskStore } from '../../../../../src/classroom/pages/desk/DeskStore';
import { readDrop } from '../../../../../src/classroom/pages/desk/model/drop';
import { planDrop } from '../../../../../src/classroom/pages/desk/model/planDrop';
import { DeskDatabase } from '../../../../../src/classroom/pages/desk/storage/DeskDatabase';
import type {
  KeyValueStore,
  Transaction,
} from '../../../../../src/classroom/pages/desk/storage/KeyValueStore';
import { course, exercise } from '../../../checker/support/course';

/** A browser's database, which all its tabs share. */
export class MemoryStore implements KeyValueStore {
  isFull = false;

  constructor(readonly entries = new Map<string, unknown>()) {}

  keys = async () => [...this.entries.keys()];
  read = async (keys: string[]) => keys.map((key) => this.entries.get(key));

  async write({ onlyIf, put, remove }: Transaction) {
    if (onlyIf && !onlyIf.test(this.entries.get(onlyIf.key))) return false;
    if (this.isFull) throw new DOMException('', 'QuotaExceededError');
    for (const key of remove) this.entries.delete(key);
    for (const [key, value] of put) this.entries.set(key, value);
    return true;
  }

  /** All that another page could read. */
  text() {
    return [...this.entries]
      .flat()
      .map((each) =>
        each instanceof Uint8Array
          ? Buffer.from(each).toString()
          : JSON.stringify(each),
      )
      .join();
  }
}

export async function openTab(memory = new MemoryStore(), isFromDisk = false) {
  const store = new DeskStore(new DeskDatabase(memory, isFromDisk));
  await store.open(course);
  return store;
}

export const lab1 = exerciseAssignment('Lab 1', [exercise(5)]);
export const lab2 = exerciseAssignment('Lab 2', [exercise(2)]);

export function file(path: string, data: string | Uint8Array) {
  return { path, file: new File([Buffer.from(data)], path) };
}

let uploads = 90000;

/** `answers` are by an exercise's number. */
export async function canvasUpload(
  name: string,
  id: number,
  assignment?,
  answers: Record<number, Files> = { 5: exercise(5).solution },
) {
  const savedAt = ++uploads;
  const exercises = Object.fromEntries(
    Object.entries(answers).map(([number, files]) => [
      exercise(Number(number)).id,
      { files, changedAt: savedAt },
    ]),
  );
  return file(
    `${name.toLowerCase().replace(' ', '')}_${id}_${savedAt}_hand-in.zip`,
    await writeHandIn({ name, savedAt, exercises, assignment }),
  );
}

/** `targets` are the teacher's choices, in the order of the preview. */
export async function preview(
  store: DeskStore,
  files,
  targets: (string | undefined)[] = [],
  classId = '11b',
) {
  const { items, problems } = await readDrop(files, course);
  const choices = { classId, className: classId.toUpperCase(), targets: {} };
  planDrop(store.data, items, choices, course).lines.forEach(({ item }, at) => {
    choices.targets[item.id] = targets[at] === 'new' ? item.id : targets[at];
  });
  return { ...planDrop(store.data, items, choices, course), problems };
}

export async function add(
  store: DeskStore,
  ...drop: [unknown[], (string | undefined)[]?, string?]
) {
  const { edit } = await preview(store, ...drop);
  store.change(edit!, 'Added.');
  await store.sync();
}
