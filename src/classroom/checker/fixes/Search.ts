import type ts from 'typescript';
import type { Compiler } from '../compiler/Compiler';
import { wordsOf } from '../compiler/typeErrors';
import type { Revision } from './Revision';
import { exportedNames } from '../compiler/declarations';
import { exporting, isTestName, uncalledTests } from './imports';
import { faultOf } from './StarterInfo';
import type { StarterInfo } from './StarterInfo';
import { forSyntaxError, forTypeError } from './proposals';
import { RevisionCompiler } from './RevisionCompiler';
import type { Parsed, CompileResult, Unparsed } from './RevisionCompiler';
import { ErrorSite } from './ErrorSite';

const mostTypos = 3;
/** How many revisions that parse are compiled, for one syntax error. */
const mostCandidates = 12;
/** How many of the best revisions are taken further, at each step. */
const mostBranches = 3;
/** How many of a revision's type errors are looked into. */
const mostErrorSites = 6;

/**
 * Fixes the first error in each way that may work, and goes on from the
 * revisions that the compiler likes best. Only the compiler is ever asked.
 */
export class Search {
  private readonly compiler: RevisionCompiler;
  private hasTooMany = false;

  constructor(
    typescript: Compiler,
    roots: string[],
    private readonly starterInfo: StarterInfo,
  ) {
    this.compiler = new RevisionCompiler(typescript, roots, starterInfo.faults);
  }

  run(typed: Revision): Revision | undefined {
    const found = this.finish(this.compiler.compile(typed))?.revision;
    return found === typed ? undefined : found;
  }

  /** The best revision that comes of this one, which may be this one. */
  private finish(result: CompileResult): Parsed | undefined {
    if (result.revision.typoCount > mostTypos) {
      this.hasTooMany ||= result.parses && result.isSound;
      return;
    }
    if (this.compiler.isSpent) return;
    const next = result.parses
      ? this.afterTypeErrors(result)
      : this.afterSyntaxError(result);
    let best: Parsed | undefined;
    for (const each of next.slice(0, mostBranches)) {
      const found = this.finish(each);
      if (found?.errors.length === 0) return found;
      best ??= found;
    }
    if (best || this.hasTooMany || this.compiler.isSpent) return best;
    // What is left is more than a typo, and is for the student.
    return result.parses && result.isSound ? result : undefined;
  }

  private afterSyntaxError({
    revision,
    file,
    error,
    left,
  }: Unparsed): CompileResult[] {
    if (this.starterInfo.faults.includes(faultOf(error))) return [];
    const parsed: CompileResult[] = [];
    const further: Unparsed[] = [];
    for (const proposal of forSyntaxError(revision.files[file], error.start)) {
      if (parsed.length === mostCandidates || this.compiler.isSpent) break;
      const result = this.compiler.tryEdit(revision.with(proposal, file), file);
      if (!result) continue;
      if (result.parses && result.errors.length === 0) {
        if (result.isSound) return [result];
        continue;
      }
      if (result.parses || result.file !== file) parsed.push(result);
      else if (result.left < left) further.push(result);
    }
    further.sort((a, b) => a.left - b.left);
    return [...byFewestErrors(parsed), ...further];
  }

  private afterTypeErrors(result: Parsed): CompileResult[] {
    const { revision, program, errors } = result;
    const exported = this.afterExports(result);
    if (exported) return [exported];
    for (const { file, error } of errors.slice(0, mostErrorSites)) {
      const inFile = errors.filter((e) => e.file === file).map((e) => e.error);
      const site = new ErrorSite(
        program,
        revision.files,
        file,
        error,
        inFile,
        this.starterInfo,
      );
      const better: Parsed[] = [];
      for (const proposal of forTypeError(site)) {
        const next = this.compiler.tryEdit(
          revision.with(proposal, file),
          proposal.file ?? file,
          result,
        );
        if (!next?.parses || !hasFewer(next, result, error)) continue;
        if (next.isSound && next.errors.length < errors.length) return [next];
        better.push(next);
      }
      if (better.length > 0) return byFewestErrors(better);
    }
    return [];
  }

  /** A file may compile, and yet not export what its starter did, or a test. */
  private afterExports(result: Parsed): CompileResult | undefined {
    const { revision, program, sources } = result;
    for (const [file, source] of sources) {
      const has = exportedNames(program.getTypeChecker(), source);
      const given = this.starterInfo.exports[file] ?? [];
      const tests = given.some(isTestName) ? uncalledTests(source) : [];
      for (const name of [...given, ...tests]) {
        const proposal =
          !has.includes(name) && exporting(source, revision.files[file], name);
        const next =
          proposal &&
          this.compiler.tryEdit(revision.with(proposal, file), file, result);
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

function byFewestErrors<Each extends CompileResult>(results: Each[]): Each[] {
  const count = (each: CompileResult): number =>
    each.parses ? each.errors.length : 0;
  return results.sort((a, b) => count(a) - count(b));
}
