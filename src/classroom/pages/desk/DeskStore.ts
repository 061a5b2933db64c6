import { Emitter } from '../../../ui/Emitter';
import type { Course } from '../../checker/Course';
import type { MarkingChange } from '../../grading/marking/Decision';
import { Marking } from '../../grading/marking/Marking';
import { mergeDecisions } from './model/classes';
import {
  changedRecords,
  emptyDesk,
  inTurn,
  newId,
  put,
  withoutOrphans,
} from './model/DeskData';
import type { DeskEdit } from './model/DeskData';
import type { DeskDatabase } from './storage/DeskDatabase';
import { fromFirstFormat } from './storage/firstFormat';

/**
 * The desk's state. An edit shows at once, and waits in a list until it is
 * stored. If another tab has written meanwhile, or the database is unlocked,
 * the waiting edits are run again on what is there.
 */
export class DeskStore {
  data = emptyDesk;
  /** The last change, if it can be undone. Any other change ends that. */
  undoable?: { text: string; edit: DeskEdit };
  /** Why the database could not be read or written, the last time. */
  failure?: unknown;
  /** The teacher wants no passphrase, so nothing is stored. */
  isDeclined = false;
  readonly changed = new Emitter();
  /** Other tabs should hear of this. */
  readonly written = new Emitter();
  private waiting: DeskEdit[] = [];
  /** The database's data that `data` was made from. */
  private base = emptyDesk;
  private marker = newId();
  private syncing = Promise.resolve();

  constructor(readonly database: DeskDatabase) {}

  get hasUnstored(): boolean {
    return this.waiting.length > 0;
  }

  /** Rejects if an earlier desk's data cannot be read. That is left alone. */
  async open(course: Course): Promise<void> {
    await this.sync();
    if (this.failure) return;
    const edit = await this.database.readFirstFormat((entries) =>
      fromFirstFormat(entries, course),
    );
    if (edit) this.change(edit);
  }

  /** With a `text` that says what it does, it can be undone. */
  change(edit: DeskEdit, text?: string): void {
    const before = this.data;
    const whole = inTurn([edit, withoutOrphans]);
    this.data = whole(before);
    this.waiting.push(whole);
    const restore = changedRecords(before, this.data).map(([table, id]) =>
      put(table, id, before[table][id]),
    );
    this.undoable = text ? { text, edit: inTurn(restore) } : undefined;
    this.changed.emit();
    this.sync();
  }

  undo(): void {
    // The old marker's count of edits goes back, and must not be used twice.
    this.marker = newId();
    if (this.undoable) this.change(this.undoable.edit);
  }

  decide(assignmentId: string, changes: MarkingChange[], text?: string): void {
    const marking = new Marking(this.data.markings[assignmentId], this.marker);
    this.change(mergeDecisions(assignmentId, marking.apply(changes)), text);
  }

  async usePassphrase(passphrase: string): Promise<void> {
    await this.database.usePassphrase(passphrase);
    this.isDeclined = false;
    await this.sync();
  }

  decline(): void {
    this.isDeclined = true;
    this.changed.emit();
  }

  async erase(): Promise<void> {
    await this.database.erase();
    this.written.emit();
    await this.sync();
  }

  /** Takes up what other tabs have stored, and stores the edits that wait. */
  sync(): Promise<void> {
    this.syncing = this.syncing.then(async () => {
      try {
        await this.exchange();
        this.failure = undefined;
      } catch (error) {
        this.failure = error;
      }
      this.changed.emit();
    });
    return this.syncing;
  }

  private async exchange(): Promise<void> {
    const { database } = this;
    await database.load();
    if (this.base !== database.data) {
      this.base = database.data;
      this.data = inTurn(this.waiting)(this.base);
      this.undoable = undefined;
    }
    if (!this.hasUnstored || database.access !== 'open') return;
    const { data } = this;
    const stored = this.waiting.length;
    if (!(await database.save(data))) return this.exchange();
    this.base = data;
    this.waiting = this.waiting.slice(stored);
    this.written.emit();
  }
}
