import ts from 'typescript';
import type { Place } from '../../../../contract/Failure';
import { extendsClause, nameOf } from '../../../checker/compiler/declarations';
import { nodesIn } from '../../../checker/compiler/syntax';
import type { Files } from '../../../checker/Course';
import { Memo } from '../../../checker/Memo';
import type { TypeProblem } from '../../../checker/Verdict';
import { codeIn } from '../../judge/project';
import type { GoalFailure, TestResults } from '../../StepVerdict';

/** By a goal's id. A check returns nothing if the goal is met. */
export type SourceChecks = Record<
  string,
  (source: ProjectSource) => GoalFailure | undefined
>;

const parsed = new Memo<ts.Node[]>(200);

/** What can be known of a project without checking a goal in the sandbox. */
export class ProjectSource {
  /** Every node of every file in src. */
  readonly nodes: ts.Node[];

  constructor(
    readonly files: Files,
    readonly typeErrors: TypeProblem[],
    readonly tests?: TestResults,
  ) {
    this.nodes = Object.entries(codeIn(files, 'src')).flatMap(([path, text]) =>
      parsed.get([path, text], () =>
        nodesIn(ts.createSourceFile(path, text, ts.ScriptTarget.ES2022, true)),
      ),
    );
  }

  /** If two files declare it, the one that is named after it counts. */
  classNamed(name: string): ts.ClassDeclaration | undefined {
    const all = this.nodes
      .filter(ts.isClassDeclaration)
      .filter((node) => nameOf(node) === name);
    const isAtHome = (node: ts.Node): boolean =>
      node.getSourceFile().fileName.endsWith(`/${name}.ts`);
    return all.find(isAtHome) ?? all[0];
  }

  /** The class, its parent, and so on up. */
  withAncestors(name: string): ts.ClassDeclaration[] {
    const line: ts.ClassDeclaration[] = [];
    let node = this.classNamed(name);
    while (node && !line.includes(node)) {
      line.push(node);
      const parent = extendsClause(node)?.types[0]?.expression;
      node = parent && this.classNamed(parent.getText());
    }
    return line;
  }

  /** The declaration that an object of the class would use. */
  memberOf(className: string, name: string): ts.ClassElement | undefined {
    return this.withAncestors(className)
      .flatMap(({ members }) => [...members])
      .find((member) => nameOf(member) === name);
  }

  placeOf(className: string, member?: string): Place | undefined {
    const found = member ? this.memberOf(className, member) : undefined;
    const node = found ?? this.classNamed(className);
    return node && placeOfNode(node);
  }
}

export function failureAt(node: ts.Node, message: string): GoalFailure {
  return { message, place: placeOfNode(node) };
}

function placeOfNode(node: ts.Node): Place {
  const source = node.getSourceFile();
  const { line } = source.getLineAndCharacterOfPosition(node.getStart());
  return { file: source.fileName, line: line + 1 };
}
