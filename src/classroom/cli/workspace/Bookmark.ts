import { writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Exercise, Files } from '../../checker/Course';
import { jsonText, readShape } from '../../coursework/stored';
import { dotFolder } from '../../coursework/workspaceSettings';
import { readJson } from './layout';
import { readChoices, withFirstPredictions } from '../../coursework/choices';

const path = `${dotFolder}/progress.json`;

const choicesShape = v.record(
  v.string(),
  v.union([v.string(), v.number(), v.boolean()]),
);
const savedShape = v.object({
  current: v.optional(v.string()),
  hints: v.optional(v.record(v.string(), v.number())),
  firstPredictions: v.optional(v.record(v.string(), choicesShape)),
});

type Saved = v.InferOutput<typeof savedShape>;

/**
 * The student's place, hints and first predictions. What passes is never
 * stored: it is worked out from the answers, so it cannot go stale.
 * Nothing here is worth an error, so a damaged file or a locked disk is not.
 */
export class Bookmark {
  private saved: Saved = {};

  constructor(private readonly root: string) {
    this.reload();
  }

  get current(): string | undefined {
    return this.saved.current;
  }

  moveTo({ id }: Exercise): void {
    if (id !== this.current) this.change(() => ({ current: id }));
  }

  hintsSeen({ id, hints }: Exercise): number {
    const seen = Math.floor(this.saved.hints?.[id] ?? 0);
    return Math.max(0, Math.min(seen, hints.length));
  }

  openHint(exercise: Exercise): void {
    this.change(({ hints }) => ({
      hints: { ...hints, [exercise.id]: this.hintsSeen(exercise) + 1 },
    }));
  }

  /** Keeps the first whole set of predictions that is checked. */
  notePredictions({ id, predictions }: Exercise, files: Files): void {
    if (!predictions) return;
    const chosen = readChoices(predictions, files);
    if (Object.keys(chosen).length < predictions.length) return;
    this.change(({ firstPredictions }) => ({
      firstPredictions: { [id]: chosen, ...firstPredictions },
    }));
  }

  /** The files as they are handed in. The student's own are never changed. */
  withFirstPredictions({ id, predictions }: Exercise, files: Files): Files {
    const first = this.saved.firstPredictions?.[id];
    if (!predictions || !first) return files;
    return withFirstPredictions(predictions, files, first);
  }

  private change(changes: (saved: Saved) => Saved): void {
    // `hint` may have run in another terminal while `watch` was open.
    this.reload();
    this.saved = { ...this.saved, ...changes(this.saved) };
    try {
      mkdirSync(join(this.root, dotFolder), { recursive: true });
      writeFileSync(join(this.root, path), jsonText(this.saved));
    } catch {
      // It is still remembered until the command ends.
    }
  }

  private reload(): void {
    try {
      this.saved = readShape(path, savedShape, readJson(join(this.root, path)));
    } catch {
      // There is no file before the first change.
    }
  }
}
