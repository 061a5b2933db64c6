import type { Files } from '../Course';
import type { Fix, Typo } from '../Verdict';
import { withoutWhyAnswer } from '../why';
import { newLine } from './Proposal';
import type { Proposal } from './Proposal';

interface Step {
  file: string;
  /** The lines that it changed, counting from 0. */
  lines: number[];
  proposal: Proposal;
}

type Change = Omit<Typo, 'words'> & { words: Set<string> };

/** The student's files, with some edits made to a copy of them. */
export class Revision {
  static of(typed: Files): Revision {
    const entries = Object.entries(typed).map(([path, text]) => [
      path,
      withoutWhyAnswer(text),
    ]);
    return new Revision(typed, Object.fromEntries(entries), []);
  }

  /** `files` has the same line numbers as what was typed, and only its code. */
  private constructor(
    private readonly typed: Files,
    readonly files: Files,
    private readonly steps: Step[],
  ) {}

  get typoCount(): number {
    const kinds = this.steps.map(({ proposal }) => proposal.kind ?? proposal);
    return new Set(kinds).size;
  }

  /** How many of its edits were found only by trying signs. */
  get signCount(): number {
    return this.steps.filter(({ proposal }) => !proposal.kind).length;
  }

  with(proposal: Proposal, errorFile: string): Revision {
    const { text, file = errorFile } = proposal;
    const old = this.files[file].split('\n');
    const lines = text
      .split('\n')
      .flatMap((line, number) => (line === old[number] ? [] : [number]));
    const steps = [...this.steps, { file, lines, proposal }];
    return new Revision(this.typed, { ...this.files, [file]: text }, steps);
  }

  hasChanged(file: string, line: number): boolean {
    return this.stepsAt(file, line).length > 0;
  }

  toFix(): Fix {
    const changes: Change[] = [];
    const files: Files = {};
    for (const file of new Set(this.steps.map((step) => step.file))) {
      const fixed = this.files[file].split('\n');
      const lines = this.typed[file].split('\n').flatMap((before, number) => {
        const steps = this.stepsAt(file, number);
        if (steps.length === 0) return [before];
        const after = fixed[number].replaceAll(newLine, '\n').trimEnd();
        const words = new Set(steps.flatMap(({ proposal }) => proposal.words));
        add(changes, { file, line: number + 1, words, before, after });
        return after ? [after] : [];
      });
      files[file] = lines.join('\n');
    }
    const typos = changes.map((change) => ({
      ...change,
      words: [...change.words].join('; '),
    }));
    return { typos, files };
  }

  private stepsAt(file: string, line: number): Step[] {
    return this.steps.filter((s) => s.file === file && s.lines.includes(line));
  }
}

/** Lines that touch are shown as one, if they have a typo in common. */
function add(changes: Change[], next: Change): void {
  const last = changes.at(-1);
  const touches =
    last?.file === next.file &&
    last.line + last.before.split('\n').length === next.line;
  if (touches && [...next.words].some((words) => last.words.has(words))) {
    last.words = new Set([...last.words, ...next.words]);
    last.before += `\n${next.before}`;
    last.after = [last.after, next.after].filter(Boolean).join('\n');
  } else {
    changes.push(next);
  }
}
