import type ts from 'typescript';
import type { Compiler } from '../compiler/Compiler';
import { wordsOf } from '../compiler/typeErrors';
import type { Revision } from './Revision';
import { exportedNames } from '../compiler/declarations';
import { exporting } from './imports';
import { faultOf } from './StarterInfo';
import type { StarterInfo } from './StarterInfo';
import { forSyntaxError, forTypeError } from './proposals';
import { RevisionCompiler } from './RevisionCompiler';
import type { Parsed, CompileResult, Unparsed } from './RevisionCompiler';
import { ErrorSite } from './ErrorSite';

const mostTypos = 3;
/** How many revisions that parse are compiled, for one syntax error. */
const mostRivals = 12;
/** How many of the best revisions are taken further, at each step. */
const mostBranches = 3;
/** How many of a revision's type errors are looked into. */
const mostSuspects = 6;

/**
 * Fixes the first error in each way that may work, and goes on from the
 * revisions that the compiler likes best. Only the compiler is ever asked.
 */
export class Search {
  private readonly reader: RevisionCompiler;
  private hasTooMany = false;

  constructor(
    compiler: Compiler,
    roots: string[],
    private readonly givens: StarterInfo,
  ) {
    this.reader = new RevisionCompiler(compiler, roots, givens.faults);
  }

  run(typed: Revision): Revision | undefined {
    const found = this.finish(this.reader.compile(typed))?.revision;
    return found === typed ? undefined : found;
  }

  /** The best revision that comes of this one, which may be this one. */
  private finish(appraisal: CompileResult): Parsed | undefined {
    if (appraisal.revision.typoCount > mostTypos) {
      this.hasTooMany ||= appraisal.parses && appraisal.isSound;
      return;
    }
    if (this.reader.isSpent) return;
    const next = appraisal.parses
      ? this.afterTypeErrors(appraisal)
      : this.afterSyntaxError(appraisal);
    let best: Parsed | undefined;
    for (const each of next.slice(0, mostBranches)) {
      const found = this.finish(each);
      if (found?.errors.length === 0) return found;
      best ??= found;
    }
    if (best || this.hasTooMany || this.reader.isSpent) return best;
    // What is left is more than a typo, and is for the student.
    return appraisal.parses && appraisal.isSound ? appraisal : undefined;
  }

  private afterSyntaxError({
    revision,
    file,
    error,
    left,
  }: Unparsed): CompileResult[] {
    if (this.givens.faults.includes(faultOf(error))) return [];
    const parsed: CompileResult[] = [];
    const further: Unparsed[] = [];
    for (const proposal of forSyntaxError(revision.files[file], error.start)) {
      if (parsed.length === mostRivals || this.reader.isSpent) break;
      const appraisal = this.reader.read(revision.with(proposal, file), file);
      if (!appraisal) continue;
      if (appraisal.parses && appraisal.errors.length === 0) {
        if (appraisal.isSound) return [appraisal];
        continue;
      }
      if (appraisal.parses || appraisal.file !== file) parsed.push(appraisal);
      else if (appraisal.left < left) further.push(appraisal);
    }
    further.sort((a, b) => a.left - b.left);
    return [...byFewestErrors(parsed), ...further];
  }

  private afterTypeErrors(appraisal: Parsed): CompileResult[] {
    const { revision, program, errors } = appraisal;
    const exported = this.afterExports(appraisal);
    if (exported) return [exported];
    for (const { file, error } of errors.slice(0, mostSuspects)) {
      const inFile = errors.filter((e) => e.file === file).map((e) => e.error);
      const suspect = new ErrorSite(
        program,
        revision.files,
        file,
        error,
        inFile,
        this.givens,
      );
      const better: Parsed[] = [];
      for (const proposal of forTypeError(suspect)) {
        const next = this.reader.read(
          revision.with(proposal, file),
          proposal.file ?? file,
          appraisal,
        );
        if (!next?.parses || !hasFewer(next, appraisal, error)) continue;
        if (next.isSound && next.errors.length < errors.length) return [next];
        better.push(next);
      }
      if (better.length > 0) return byFewestErrors(better);
    }
    return [];
  }

  /** A file may compile, and yet not export what its starter did. */
  private afterExports(appraisal: Parsed): CompileResult | undefined {
    const { revision, program, sources } = appraisal;
    for (const [file, source] of sources) {
      const has = exportedNames(program.getTypeChecker(), source);
      for (const name of this.givens.exports[file] ?? []) {
        const proposal =
          !has.includes(name) && exporting(source, revision.files[file], name);
        const next =
          proposal &&
          this.reader.read(revision.with(proposal, file), file, appraisal);
        if (next) return next;
      }
    }
  }
}

/** Are there fewer errors like this one than there were? */
function hasFewer(now: Parsed, before: Parsed, like: ts.Diagnostic): boolean {
  const count = ({ errors }: Parsed): number =>
    errors.filter(({ error }) => wordsOf(error) === wordsOf(like)).length;
  return count(now) < count(before);
}

function byFewestErrors<Each extends CompileResult>(
  appraisals: Each[],
): Each[] {
  const count = (each: CompileResult): number =>
    each.parses ? each.errors.length : 0;
  return appraisals.sort((a, b) => count(a) - count(b));
}
