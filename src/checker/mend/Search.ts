import type ts from 'typescript';
import type { Compiler } from '../compiler/Compiler';
import type { Draft } from './Draft';
import { exporting, exportsOf } from './imports';
import { faultOf } from './Lesson';
import type { Lesson } from './Lesson';
import { forSyntaxError, forTypeError } from './proposals';
import { Reader } from './Reader';
import type { Compiled, Reading, Unparsed } from './Reader';
import { Suspect } from './Suspect';

const mostSlips = 3;
/** How many drafts that parse are compiled, for one syntax error. */
const mostRivals = 12;
/** How many of the best drafts are taken further, at each step. */
const mostBranches = 3;
/** How many of a draft's type errors are looked into. */
const mostSuspects = 6;

/**
 * Mends the first error in each way that may work, and goes on from the
 * drafts that the compiler likes best. Only the compiler is ever asked.
 */
export class Search {
  private readonly reader: Reader;

  constructor(
    compiler: Compiler,
    roots: string[],
    private readonly lesson: Lesson,
  ) {
    this.reader = new Reader(compiler, roots, lesson.faults);
  }

  run(typed: Draft): Draft | undefined {
    const found = this.finish(this.reader.compile(typed))?.draft;
    return found === typed ? undefined : found;
  }

  /** The best draft that comes of this one, which may be this one. */
  private finish(reading: Reading): Compiled | undefined {
    if (reading.draft.slipCount > mostSlips || this.reader.isSpent) return;
    const next = reading.parses
      ? this.afterTypeErrors(reading)
      : this.afterSyntaxError(reading);
    if (next.length === 0 && reading.parses) {
      return reading.isSound && !this.reader.isSpent ? reading : undefined;
    }
    let best: Compiled | undefined;
    for (const each of next.slice(0, mostBranches)) {
      const found = this.finish(each);
      if (found?.errors.length === 0) return found;
      best ??= found;
    }
    return best;
  }

  private afterSyntaxError({ draft, file, error, left }: Unparsed): Reading[] {
    if (this.lesson.faults.includes(faultOf(error))) return [];
    const parsed: Reading[] = [];
    const further: Unparsed[] = [];
    for (const proposal of forSyntaxError(draft.files[file], error.start)) {
      if (parsed.length === mostRivals || this.reader.isSpent) break;
      const reading = this.reader.read(draft.with(proposal, file), file);
      if (!reading) continue;
      if (reading.parses && reading.errors.length === 0) return [reading];
      if (reading.parses || reading.file !== file) parsed.push(reading);
      else if (reading.left < left) further.push(reading);
    }
    further.sort((a, b) => a.left - b.left);
    return [...byFewestErrors(parsed), ...further];
  }

  private afterTypeErrors(reading: Compiled): Reading[] {
    const { draft, program, errors } = reading;
    const exported = this.afterExports(reading);
    if (exported) return [exported];
    for (const { file, error } of errors.slice(0, mostSuspects)) {
      const inFile = errors.filter((e) => e.file === file).map((e) => e.error);
      const suspect = new Suspect(
        program,
        draft.files,
        file,
        error,
        inFile,
        this.lesson.starterWords,
      );
      const better: Compiled[] = [];
      for (const proposal of forTypeError(suspect, this.lesson)) {
        const next = this.reader.read(
          draft.with(proposal, file),
          proposal.file ?? file,
          reading,
        );
        if (!next?.parses || !hasFewer(next, reading, error)) continue;
        if (next.isSound && next.errors.length < errors.length) return [next];
        better.push(next);
      }
      if (better.length > 0) return byFewestErrors(better);
    }
    return [];
  }

  /** A file may compile, and yet not export what its starter did. */
  private afterExports(reading: Compiled): Reading | undefined {
    const { draft, program, sources } = reading;
    for (const [file, source] of sources) {
      const has = exportsOf(program.getTypeChecker(), source);
      for (const name of this.lesson.exports[file] ?? []) {
        const proposal =
          !has.includes(name) && exporting(source, draft.files[file], name);
        const next =
          proposal &&
          this.reader.read(draft.with(proposal, file), file, reading);
        if (next) return next;
      }
    }
  }
}

/** Are there fewer errors like this one than there were? */
function hasFewer(
  now: Compiled,
  before: Compiled,
  like: ts.Diagnostic,
): boolean {
  const count = ({ errors }: Compiled): number =>
    errors.filter(({ error }) => error.code === like.code).length;
  return count(now) < count(before);
}

function byFewestErrors<Each extends Reading>(readings: Each[]): Each[] {
  const count = (each: Reading): number =>
    each.parses ? each.errors.length : 0;
  return readings.sort((a, b) => count(a) - count(b));
}
