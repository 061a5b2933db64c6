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
import { stepVerdictOf } from '../StepVerdict';
import type { Goal, StepVerdict } from '../StepVerdict';
import { changedFiles } from './differences';
import { gamePage } from './gamePage';
import type { BuiltPage } from './gamePage';
import { checkGoals } from './checkGoals';
import type { GoalReport } from './checkGoals';
import { codeIn } from './project';
import type { ProjectKit, Step } from './project';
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

  async judge(
    files: Files,
    step: Step,
    typeErrors = this.typeErrors(files),
  ): Promise<StepVerdict> {
    const all = [...step.earlierGoals, ...step.goals];
    const { goals, tests } = await this.checkGoals(files, all, typeErrors);
    return {
      ...stepVerdictOf(step.number, goals),
      typeErrors,
      tests,
      differences: changedFiles(files, step.files),
    };
  }

  checkGoals(
    files: Files,
    goals: Goal[],
    typeErrors = this.typeErrors(files),
  ): Promise<GoalReport> {
    return checkGoals(this.runner, files, goals, typeErrors);
  }

  gamePage(files: Files, query = ''): BuiltPage {
    return gamePage(files, this.kit.scripts.page, query);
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
