// Puts probes into a solution, which report to a Coverage as it runs: the
// points that it reaches, and what it compares. Its mutants are built in, each
// behind a switch, so that it is compiled only once.
import ts from 'typescript';
import type { Compiled } from '../compiler/emit';
import { parse } from '../compiler/syntax';
import { transpile } from '../compiler/transpile';
import type { Files } from '../Course';
import { packageName } from '../modules';
import { memberAround } from './changes';
import type { Mutant } from './Mutant';
import type { Probes } from './Plan';
import { rewritten, withPoint } from './points';

const comparing = /^([<>]=?|[!=]==?|%)$/;

export function withProbes(
  files: Files,
  mutants: Mutant[],
): { modules: Map<string, Compiled>; probes: Probes } {
  const probes: Probes = {
    members: mutants.map(() => ''),
    mutants: [...mutants.keys()],
  };
  const modules = new Map<string, Compiled>();
  for (const [file, code] of Object.entries(files)) {
    if (file.endsWith('.d.ts')) continue;
    const source = parse(code);
    const probed = rewritten(source, (node, given, above) => {
      const newPoint = (): number =>
        probes.members.push(memberAround(above)) - 1;
      let text = given;
      mutants.forEach((mutant, point) => {
        if (mutant.file !== file || mutant.end !== node.end) return;
        if (mutant.start !== node.getStart(source)) return;
        text = withSwitch(node, text, mutant, point);
      });
      text = withOperandProbe(node, text, above, source, newPoint);
      if (ts.isThrowStatement(above[0])) text = `$probe.throwing(${text})`;
      if (given === 'Math.random') text = '$probe.random';
      if (given === 'console.assert') text = '$probe.assert';
      return withPoint(node, text, above, () => `$probe.reach(${newPoint()})`);
    });
    const whole = `import { $probe } from '${packageName}'; ${probed}`;
    modules.set(file, transpile(file, whole, { sourceMap: true }));
  }
  return { modules, probes };
}

function withSwitch(
  node: ts.Node,
  text: string,
  { text: other, isDeletion = false }: Mutant,
  point: number,
): string {
  if (isDeletion !== ts.isStatement(node)) return text;
  if (isDeletion) return `{ if (!$probe.isOn(${point})) ${text} }`;
  const oneLine = other.replace(/(\s\/\/.*)?\n/g, ' ');
  return `($probe.isOn(${point}) ? (${oneLine}) : ${text})`;
}

function withOperandProbe(
  node: ts.Node,
  text: string,
  above: ts.Node[],
  source: ts.SourceFile,
  newPoint: () => number,
): string {
  const [parent] = above;
  if (
    ts.isElementAccessExpression(parent) &&
    parent.argumentExpression === node
  ) {
    return ts.isLiteralExpression(node)
      ? text
      : `$probe.nearZero(${newPoint()}, ${text}, 0)`;
  }
  if (
    ts.isCallExpression(parent) &&
    parent.arguments[0] === node &&
    parent.expression.getText(source) === 'Math.abs'
  ) {
    return `$probe.nearZero(${newPoint()}, ${text}, -1)`;
  }
  const [left, right] = operandsOf(parent, source);
  if (node === left) return `$probe.left(${text})`;
  if (node !== right) return text;
  const isInLoop = ts.isIterationStatement(above[1], false);
  const lowest = lowestFixedBy(parent, source, isInLoop);
  return `$probe.right(${newPoint()}, ${text}, ${lowest})`;
}

/** What the node weighs against each other, if it does. */
export function operandsOf(node: ts.Node, source: ts.SourceFile): ts.Node[] {
  if (ts.isBinaryExpression(node)) {
    const sign = node.operatorToken.getText(source);
    return comparing.test(sign) ? [node.left, node.right] : [];
  }
  const isLimit =
    ts.isCallExpression(node) &&
    /^Math\.(min|max)$/.test(node.expression.getText(source)) &&
    node.arguments.length === 2 &&
    !node.arguments.some(ts.isSpreadElement);
  return isLimit ? [...node.arguments] : [];
}

/**
 * A task seldom says what 0 or less should do, unless its solution asks.
 * `n < 1` fixes what 0 does, and `n <= 0` what -1 does too.
 */
function lowestFixedBy(
  node: ts.Node,
  source: ts.SourceFile,
  isInLoop: boolean,
): number {
  if (!ts.isBinaryExpression(node)) return 1;
  const [left, right] = [node.left, node.right].map((side) =>
    Number(side.getText(source)),
  );
  const sign = node.operatorToken.getText(source);
  const isMirrored = Number.isNaN(right);
  const limit = isMirrored ? left : right;
  if (!(limit <= 1) || sign === '%') return 1;
  const splitsBelow = (isMirrored ? ['>', '<='] : ['<', '>=']).includes(sign);
  const isGuard = limit <= 0 && /[<>]/.test(sign) && !isInLoop;
  return splitsBelow || isGuard ? limit - 1 : limit;
}
