// Tells an attempt at an exercise from an answer that does nothing new.
// marks.ts gives an attempt the benefit of the doubt, and nothing else.
import ts from 'typescript';
import { studentFilesOf } from './compiler/Compiler';
import { nameOf } from './compiler/declarations';
import { nodesIn, parse, syntaxFingerprint } from './compiler/syntax';
import type { Exercise, Files } from './Course';
import type { CheckResult, Findings } from './Verdict';
import { withoutWhyAnswer } from './why';

/** A function, method, constructor or accessor, or a field that holds one. */
interface Routine {
  name: string;
  body: ts.Node;
}

/** Has the answer new code, which leaves no part as the starter does it? */
export function isAttempt(
  exercise: Exercise,
  program: ts.Program,
  { checks, error }: Findings,
): boolean {
  if (exercise.predictions || exercise.isProject) return false;
  if (error && error.kind !== 'steps') return false;
  const isUntried = (result: CheckResult, index: number): boolean => {
    const { earns, starterFailure } = exercise.checks[index];
    if (!earns || !result.failure) return false;
    if (result.failure.kind === 'missing') return true;
    return failureKey(result) === starterFailure;
  };
  if (checks.some(isUntried)) return false;

  const { needsCode = [], starter } = exercise;
  const routines = routinesIn([...studentFilesOf(program).values()]);
  const needed = routines.filter(({ name }) => needsCode.includes(name));
  const tried = needsCode.length > 0 ? needed : routines;
  return !needed.some(isStub) && newRoutines(tried, starter).length > 0;
}

/** The names of the methods that the solution writes, and none as a stub. */
export function needsCode(starter: Files, solution: Files): string[] {
  const routines = routinesIn(parsed(solution));
  const stubs = routines.filter(isStub).map(({ name }) => name);
  const written = newRoutines(routines, starter).map(({ name }) => name);
  return [...new Set(written)].filter(
    (name) => name !== 'constructor' && !stubs.includes(name),
  );
}

/** Equal for two answers that fail a check in just the same way. */
export function failureKey({ failure }: CheckResult): string | undefined {
  if (!failure) return;
  const { behaviour, headline, picture } = failure;
  return behaviour ?? JSON.stringify([headline, picture]);
}

function parsed(files: Files): ts.SourceFile[] {
  return Object.values(files).map((text) => parse(withoutWhyAnswer(text)));
}

function routinesIn(sources: ts.SourceFile[]): Routine[] {
  return sources.flatMap(nodesIn).flatMap((node) => {
    const isHolder =
      ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node);
    const value = isHolder ? node.initializer : node;
    const body = ts.isFunctionLike(value) && 'body' in value && value.body;
    const name = nameOf(node);
    return body && name ? [{ name, body }] : [];
  });
}

/** Those that are no stubs, and more than the starter's with parts deleted. */
function newRoutines(routines: Routine[], starter: Files): Routine[] {
  const given = routinesIn(parsed(starter));
  return routines.filter(
    (routine) =>
      !isStub(routine) &&
      !given.some(
        ({ name, body }) =>
          name === routine.name && isPartOf(routine.body, body),
      ),
  );
}

/** Could deleting from `whole` make `part`? */
function isPartOf(part: ts.Node, whole: ts.Node): boolean {
  const wanted = labelsIn(part);
  let found = 0;
  for (const label of labelsIn(whole)) if (label === wanted[found]) found += 1;
  return found === wanted.length;
}

/** For each node, what it is apart from its children. */
function labelsIn(body: ts.Node): string[] {
  return withoutPrinting(body).map((node) => {
    const { text, operator } = node as { text?: string; operator?: number };
    return [node.kind, text, operator].join();
  });
}

/** Does it only ever return one constant, or only throw? */
function isStub({ body }: Routine): boolean {
  const actions = ts.isBlock(body)
    ? withoutPrinting(body).flatMap(actionOf)
    : [body];
  const isIdle = (action: ts.Node): boolean =>
    ts.isThrowStatement(action)
      ? action.parent === body
      : ts.isReturnStatement(action) || isConstant(action);
  const different = new Set(actions.map((node) => syntaxFingerprint(node)));
  return different.size <= 1 && actions.every(isIdle);
}

/** What a node gives back or changes, if anything. */
function actionOf(node: ts.Node): ts.Node[] {
  if (ts.isReturnStatement(node)) return [node.expression ?? node];
  if (ts.isExpressionStatement(node)) return [node.expression];
  return ts.isThrowStatement(node) || ts.isCallExpression(node) ? [node] : [];
}

function isConstant(node: ts.Node): boolean {
  if (ts.isPrefixUnaryExpression(node)) return isConstant(node.operand);
  if (ts.isArrayLiteralExpression(node)) return node.elements.length === 0;
  if (ts.isIdentifier(node)) return node.text === 'undefined';
  const { TrueKeyword, FalseKeyword, NullKeyword } = ts.SyntaxKind;
  return (
    ts.isLiteralExpression(node) ||
    [TrueKeyword, FalseKeyword, NullKeyword].includes(node.kind)
  );
}

/** Every node, except those of statements such as `console.log(…);`. */
function withoutPrinting(node: ts.Node): ts.Node[] {
  const isPrinting =
    ts.isExpressionStatement(node) &&
    nodesIn(node).find(ts.isIdentifier)?.text === 'console';
  if (isPrinting) return [];
  const nodes = [node];
  ts.forEachChild(node, (child) => void nodes.push(...withoutPrinting(child)));
  return nodes;
}
