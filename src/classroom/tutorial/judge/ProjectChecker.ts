import ts from 'typescript';
import {
  complete,
  describeCompletion,
  hover,
} from '../../checker/compiler/assist';
import type {
  Completion,
  Cursor,
  Description,
  Hover,
} from '../../checker/compiler/assist';
import { Compiler } from '../../checker/compiler/Compiler';
import { compilerOptions } from '../../checker/compiler/options';
import { typeErrors } from '../../checker/compiler/typeErrors';
import type { Files } from '../../checker/Course';
import { findFix } from '../../checker/fixes/findFix';
import type { Fix, TypeProblem } from '../../checker/Verdict';
import { gamePage } from './gamePage';
import type { BuiltPage } from './gamePage';
import { judgeProject, lackedBy } from './judge';
import { codeIn } from './project';
import type { Judgement, ProjectKit, Step } from './project';
import { ProjectRunner } from './ProjectRunner';

/** Where the tutorial's tsconfig.json is stricter than the exercises'. */
const settings = {
  ...compilerOptions,
  isolatedModules: true,
  allowImportingTsExtensions: false,
};

const lostImport =
  'There is no such file yet. The path starts from this file, with ./ or ' +
  '../, and capital letters count.';

/** As a Checker is for an exercise, so this is for a reader's project. */
export class ProjectChecker {
  private readonly compiler: Compiler;
  private readonly runner: ProjectRunner;
  /** As in `tsc --watch`: it checks again only what an edit can affect. */
  private builder?: ts.SemanticDiagnosticsBuilderProgram;

  constructor(private readonly kit: ProjectKit) {
    const library = { types: '' };
    this.compiler = new Compiler(
      { standardTypes: kit.types, library },
      settings,
    );
    this.runner = new ProjectRunner(kit.scripts.sandbox);
  }

  /** What `npm run check` would say. */
  typeErrors(files: Files): TypeProblem[] {
    const code = codeIn(files, 'src', 'spec');
    const program = this.compiler.open(code, Object.keys(code));
    this.builder = ts.createSemanticDiagnosticsBuilderProgram(
      program,
      {},
      this.builder,
    );
    const all = this.builder.getSemanticDiagnostics();
    const getSemanticDiagnostics = (source?: ts.SourceFile): ts.Diagnostic[] =>
      all.filter(({ file }) => file?.fileName === source?.fileName);
    return typeErrors({ ...program, getSemanticDiagnostics }, code).map(
      (error) =>
        error.code === 2307 ? { ...error, plain: lostImport } : error,
    );
  }

  fix(files: Files): Fix | undefined {
    const code = codeIn(files, 'src', 'spec');
    return findFix(this.compiler, code, Object.keys(code));
  }

  judge(files: Files, step: Step, errors?: TypeProblem[]): Promise<Judgement> {
    return judgeProject(
      this.runner,
      files,
      step,
      errors ?? this.typeErrors(files),
    );
  }

  /** A quick way to rule a step out. */
  lacks(files: Files, step: Step): boolean {
    return lackedBy(files, step.files).length > 0;
  }

  gamePage(files: Files, query = ''): BuiltPage {
    return gamePage(files, this.kit.scripts.guest, query);
  }

  complete(cursor: Cursor): Completion[] {
    return complete(this.compiler, inCode(cursor));
  }

  describeCompletion(cursor: Cursor, name: string): Description | undefined {
    return describeCompletion(this.compiler, inCode(cursor), name);
  }

  hover(cursor: Cursor): Hover | undefined {
    return hover(this.compiler, inCode(cursor));
  }
}

function inCode(cursor: Cursor): Cursor {
  return { ...cursor, files: codeIn(cursor.files, 'src', 'spec') };
}
