import * as v from 'valibot';
import { sameFiles, withStarter } from '../../checker/answerFiles';
import type { Exercise, Files } from '../../checker/Course';
import { idOfItem, itemOf, mayBeSameItem } from '../shared/storage/areas';
import type { SavedFiles } from '../shared/storage/StoredEntry';
import type { StudentWork, Version } from '../shared/storage/StudentWork';

/** Work on an exercise of the same id, which had another starter. */
export interface OtherStarterWork {
  saved: SavedFiles;
  /** That starter, if it was seen in this browser. */
  starter?: Files;
}

const filesShape = v.record(v.string(), v.string());

/** A student's work in the lab, exercise by exercise. */
export class SavedAnswers {
  constructor(readonly work: StudentWork) {}

  of(exercise: Exercise): SavedFiles | undefined {
    return this.work.present(...this.itemsOf(exercise));
  }

  /** The required files come first, in the starter's order. */
  files(exercise: Exercise): Files {
    return withStarter(exercise, this.of(exercise)?.files);
  }

  isStarted(exercise: Exercise): boolean {
    return !sameFiles(this.files(exercise), exercise.starter);
  }

  edit(exercise: Exercise, files: Files): void {
    this.keepStarter(exercise);
    this.work.edit(itemOf(exercise), files);
  }

  /** Puts other work in an exercise's place, and keeps what was there. */
  replace(exercise: Exercise, saved: SavedFiles, reason: string): void {
    const present = this.of(exercise);
    if (present && this.isStarted(exercise)) {
      this.work.keep(itemOf(exercise), present, reason);
    }
    this.keepStarter(exercise);
    this.work.replace(itemOf(exercise), saved);
  }

  versions(exercise: Exercise): Version[] {
    return this.work
      .versions(...this.itemsOf(exercise))
      .filter(({ files }) => !sameFiles(files, exercise.starter));
  }

  /** The latest, unless it is no more than its starter. */
  onOtherStarter(exercise: Exercise): OtherStarterWork | undefined {
    const own = this.itemsOf(exercise);
    for (const item of this.itemsWithId(exercise.id)) {
      const saved = own.includes(item) ? undefined : this.work.present(item);
      const noted = this.work.note(`starter.${item}`);
      const starter = v.is(filesShape, noted) ? noted : undefined;
      if (saved && !sameFiles(saved.files, starter ?? {})) {
        return { saved, starter };
      }
    }
  }

  hintsShown({ id }: Exercise): number {
    return Number(this.work.note(`hints.${id}`)) || 0;
  }

  showHint(exercise: Exercise): void {
    this.work.setNote(`hints.${exercise.id}`, this.hintsShown(exercise) + 1);
  }

  /** Work whose starter nobody recorded counts, if it has the right files. */
  private itemsOf(exercise: Exercise): string[] {
    const { id, starter } = exercise;
    return this.itemsWithId(id).filter((item) => {
      if (item !== id) return mayBeSameItem(item, itemOf(exercise));
      const files = this.work.present(id)?.files ?? starter;
      return Object.keys(starter).some((path) => path in files);
    });
  }

  private itemsWithId(id: string): string[] {
    return this.work.items().filter((item) => idOfItem(item) === id);
  }

  /** So that, if the teacher changes it, the student can see how. */
  private keepStarter(exercise: Exercise): void {
    const name = `starter.${itemOf(exercise)}`;
    if (!this.work.note(name)) this.work.setNote(name, exercise.starter);
  }
}
