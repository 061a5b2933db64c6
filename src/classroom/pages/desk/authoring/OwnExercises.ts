import { Emitter } from '../../../../ui/Emitter';
import type { Course, Exercise, Files } from '../../../checker/Course';
import type { CheckerClient } from '../../../checker/worker/CheckerClient';
import { refuseName } from '../../../coursework/authoring/ids';
import { hasFault, prove } from '../../../coursework/authoring/prove';
import type { Finding } from '../../../coursework/authoring/prove';
import { readExercise } from '../../../coursework/authoring/readExercise';
import { fingerprint } from '../../../coursework/fingerprint';
import { InputError } from '../../../coursework/InputError';
import type { DeskStore } from '../DeskStore';
import { patch } from '../model/DeskData';

/** Reads and proves the teacher's own exercises. The store has their files. */
export class OwnExercises {
  readonly changed = new Emitter();
  /** Both are by `versionKey`. */
  private readonly proofs = new Map<string, Finding[] | 'proving'>();
  private readonly exercises = new Map<string, Promise<Exercise>>();

  constructor(
    private readonly store: DeskStore,
    private readonly course: Course,
    private readonly checker: CheckerClient,
  ) {}

  /** The ids that an exercise's number must differ from. */
  takenIds(except: string): string[] {
    const own = Object.keys(this.store.data.exercises);
    const ours = this.course.exercises.map(({ id }) => id);
    return [...ours, ...own.filter((id) => id !== except)];
  }

  read(id: string, folder: Files): Promise<Exercise> {
    const key = versionKey(id, folder);
    const exercise =
      this.exercises.get(key) ?? readExercise(id, folder, this.checker);
    this.exercises.set(key, exercise);
    exercise.catch(() => this.exercises.delete(key));
    return exercise;
  }

  /** Of its files as they are now, if they were proved in this sitting. */
  proofOf(id: string): Finding[] | 'proving' | undefined {
    return this.proofs.get(
      versionKey(id, this.store.data.exercises[id].folder),
    );
  }

  /** One with no fault becomes the version that can be set. */
  async prove(id: string): Promise<void> {
    const { folder } = this.store.data.exercises[id];
    const key = versionKey(id, folder);
    if (this.proofs.get(key) === 'proving') return;
    this.proofs.set(key, 'proving');
    this.changed.emit();
    try {
      refuseName(id, this.takenIds(id));
      const findings = await prove(await this.read(id, folder), this.checker);
      this.proofs.set(key, findings);
      const known = this.store.data.exercises[id]?.proved;
      if (!hasFault(findings) && !isSameFolder(folder, known)) {
        this.store.change(patch('exercises', id, { proved: folder }));
      }
    } catch (error) {
      this.proofs.delete(key);
      if (!(error instanceof InputError)) throw error;
      this.proofs.set(key, [{ tone: 'fault', text: error.message }]);
    } finally {
      this.changed.emit();
    }
  }
}

export function isSameFolder(a: Files, b: Files = {}): boolean {
  return versionKey('', a) === versionKey('', b);
}

function versionKey(id: string, folder: Files): string {
  return id + fingerprint(JSON.stringify(Object.entries(folder).sort()));
}
