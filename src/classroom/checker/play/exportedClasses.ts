import ts from 'typescript';
import { workOf } from '../compiler/Compiler';
import {
  exportedSymbols,
  hasModifier,
  isAbstract,
} from '../compiler/declarations';

/** Exports that are not abstract, and that `new` can make from a board. */
export function exportedClasses(program: ts.Program): [string, string][] {
  const checker = program.getTypeChecker();
  const isWhole = (symbol: ts.Symbol): boolean => {
    const type = checker.getTypeOfSymbol(symbol);
    const takesBoard = type.getConstructSignatures().some(({ parameters }) =>
      parameters.slice(1).every(({ valueDeclaration: node }) => {
        const isParameter = node && ts.isParameter(node);
        return isParameter && checker.isOptionalParameter(node);
      }),
    );
    return takesBoard && !type.symbol?.declarations?.some(isAbstract);
  };
  return [...workOf(program)].flatMap(([path, source]) =>
    exportedSymbols(checker, source)
      .filter(isWhole)
      .map(({ name }): [string, string] => [path, name]),
  );
}

/** What to tell the student, should it turn out that there is no piece. */
export function whyNoPiece(program: ts.Program): string {
  const checker = program.getTypeChecker();
  const classes = [...workOf(program).values()].flatMap((source) =>
    source.statements.filter(ts.isClassDeclaration),
  );
  const pieces = classes.filter(
    (node) =>
      checker.getTypeAtLocation(node).getProperty('squares') &&
      node.heritageClauses,
  );
  const whole = pieces.find((node) => !isAbstract(node));
  const node = whole ?? pieces[0] ?? classes[0];
  if (!node) return 'Your code has no class.';
  const name = node.name?.text ?? 'Your class';
  if (pieces.length === 0) {
    return `${name} does not extend Tetrimino, or a piece such as L.`;
  }
  if (!whole) return `${name} is abstract, so new cannot make one.`;
  return hasModifier(whole, ts.ModifierFlags.Export)
    ? `The game makes a piece with new ${name}(board), and that does not fit.`
    : `${name} is not exported. Write export before the word class.`;
}
