import type { Exercise, Files } from '../../../checker/Course';
import { withExercise } from '../../../coursework/authoring/ids';
import { hasFault, prove } from '../../../coursework/authoring/prove';
import type { Finding } from '../../../coursework/authoring/prove';
import { readExercise } from '../../../coursework/authoring/readExercise';
import { fingerprint } from '../../../coursework/fingerprint';
import { InputError } from '../../../coursework/InputError';
import type { Desk } from '../Desk';
import { erase, isSaved, keysFrom, loadValue, save } from '../storage';

/** An exercise as its author has it. A lab gets only what has been proved. */
export interface Manuscript {
  folder: Files;
  /** Set if it has work in it that no file of the teacher's has. */
  isEdited?: boolean;
  /** `of` is the fingerprint of the folder that was proved. */
  proof?: { of: string; findings: Finding[] };
}

const start = 'exercise/';
const keyOf = (id: string): string => `${start}${id}/`;

/** The teacher's own exercises, kept in the browser. */
export class Manuscripts {
  byId = new Map<string, Manuscript>();
  private changes = 0;

  constructor(private readonly desk: Desk) {}

  isAdded(id: string): boolean {
    return this.desk.added.some((each) => each.id === id);
  }

  /** What was proved of it, unless it has changed since. */
  findings(id: string): Finding[] | undefined {
    const { folder, proof } = this.byId.get(id) ?? {};
    return folder && proof?.of === printOf(folder) ? proof.findings : undefined;
  }

  /** Takes up what another tab wrote. Answers whether there was anything. */
  async refresh(): Promise<boolean> {
    const { changes, desk } = this;
    const stored = new Map<string, Manuscript>();
    for (const key of await keysFrom(start)) {
      const found = await loadValue<Manuscript>(key);
      if (found) stored.set(key.slice(start.length, -1), found);
    }
    const added = (await loadValue<Exercise[]>('added')) ?? [];
    if (changes !== this.changes || !isSaved()) return false;
    if (JSON.stringify(added) !== JSON.stringify(desk.added)) {
      desk.added = added;
      desk.grade();
    }
    const before = JSON.stringify([...this.byId].sort());
    this.byId = stored;
    return before !== JSON.stringify([...stored].sort());
  }

  /** The change is made to the stored copy too, whatever tab wrote that. */
  change(id: string, how: (old: Manuscript) => Partial<Manuscript>): void {
    const known = this.byId.get(id) ?? { folder: {} };
    this.changes += 1;
    this.byId.set(id, { ...known, ...how(known) });
    save<Manuscript>(keyOf(id), (old = known) => ({ ...old, ...how(old) }));
  }

  async remove(id: string): Promise<void> {
    this.changes += 1;
    this.byId.delete(id);
    await Promise.all([erase(keyOf(id)), this.desk.setAdded(this.others(id))]);
  }

  /** One with no fault joins the desk's exercises, in place of its old self. */
  async prove(id: string, folder: Files): Promise<void> {
    const { desk } = this;
    const [checker] = desk.checkers;
    let findings: Finding[];
    try {
      const exercise = await readExercise(id, folder, checker);
      findings = await prove(exercise, checker);
      if (!this.byId.has(id)) return;
      const others = [...desk.published.exercises, ...this.others(id)];
      const { exercises } = withExercise(
        { ...desk.published, exercises: others },
        exercise,
      );
      if (!hasFault(findings)) {
        const { exercises: published } = desk.published;
        desk.setAdded(exercises.filter((each) => !published.includes(each)));
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      findings = [{ tone: 'fault', text: error.message }];
    }
    const proof = { of: printOf(folder), findings };
    if (this.byId.has(id)) this.change(id, () => ({ proof }));
  }

  private others(id: string): Exercise[] {
    return this.desk.added.filter((each) => each.id !== id);
  }
}

function printOf(folder: Files): string {
  return fingerprint(JSON.stringify(Object.entries(folder).sort()));
}
