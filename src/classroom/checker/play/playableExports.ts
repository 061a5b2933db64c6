import ts from 'typescript';
import { isTestFile } from '../answerFiles';
import { libraryEntry, studentFilesOf } from '../compiler/Compiler';
import {
  exportedSymbols,
  hasModifier,
  isAbstract,
} from '../compiler/declarations';
import type { Playable, PlayableKind } from './Playable';

/** What the page can play, in the order of the files and of their lines. */
export function playableExports(program: ts.Program): Playable[] {
  const checker = program.getTypeChecker();
  const position = (symbol: ts.Symbol): number =>
    symbol.declarations?.[0].pos ?? 0;
  return inOrder(program).flatMap(([path, source]) =>
    exportedSymbols(checker, source)
      .sort((a, b) => position(a) - position(b))
      .flatMap((symbol) => {
        const type = checker.getTypeOfSymbol(symbol);
        const declarations = type.symbol?.declarations ?? [];
        if (declarations.some(isAbstract)) return [];
        if (declarations.some(isLibraryClass)) return [];
        const maker = makerOf(program, type);
        if (!maker) return [];
        const argumentCount = countArguments(program, maker);
        if (argumentCount === undefined) return [];
        return { path, name: symbol.name, kind: maker.kind, argumentCount };
      }),
  );
}

/** The names of the classes that are pieces, whether they can be played or not. */
export function declaredPieces(program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  return [...studentFilesOf(program)]
    .flatMap(([path, source]) => (isTestFile(path) ? [] : source.statements))
    .filter(ts.isClassDeclaration)
    .filter((node) => !isAbstract(node))
    .filter((node) => inherits(checker.getTypeAtLocation(node), 'Tetrimino'))
    .flatMap(({ name }) => name?.text ?? []);
}

const usualCalls: Record<PlayableKind, (name: string) => string> = {
  piece: (name) => `makes a piece with new ${name}(board)`,
  game: (name) => `starts a game with new ${name}(options)`,
  dealer: (name) => `makes a dealer with new ${name}(pieces, seed)`,
  function: (name) => `starts a game with ${name}(options)`,
};

/** For the student, when `playableExports` finds none. */
export function whyNothingToPlay(program: ts.Program): string {
  const checker = program.getTypeChecker();
  const declared = inOrder(program)
    .flatMap(([, source]) => [...source.statements])
    .filter(
      (node) => ts.isClassDeclaration(node) || ts.isFunctionDeclaration(node),
    );
  const candidates = declared.flatMap((node) => {
    const symbol = node.name && checker.getSymbolAtLocation(node.name);
    const maker = symbol && makerOf(program, checker.getTypeOfSymbol(symbol));
    return maker ? { node, name: node.name?.text ?? '', kind: maker.kind } : [];
  });
  const nearest =
    candidates.find(({ node }) => !isAbstract(node)) ?? candidates.at(0);
  if (!nearest) {
    const node = declared.find(ts.isClassDeclaration);
    if (!node) return 'Your code has no class.';
    const name = node.name?.text ?? 'Your class';
    return `${name} does not extend Tetrimino or Game, and has no next() that returns a PieceClass, as a Randomizer has.`;
  }
  const { node, name, kind } = nearest;
  if (isAbstract(node)) return `${name} is abstract, so new cannot make one.`;
  if (!hasModifier(node, ts.ModifierFlags.Export)) {
    const word = kind === 'function' ? 'function' : 'class';
    return `${name} is not exported. Write export before the word ${word}.`;
  }
  const advice =
    kind === 'piece'
      ? ''
      : ' To play it, export a function that takes only the options and returns a Game.';
  return `The page ${usualCalls[kind](name)}, and that does not fit.${advice}`;
}

/** The starter's files in their own order, then those that they import. */
function inOrder(program: ts.Program): [string, ts.SourceFile][] {
  const roots = program.getRootFileNames();
  const rank = ({ fileName }: ts.SourceFile): number =>
    roots.includes(fileName) ? roots.indexOf(fileName) : roots.length;
  return [...studentFilesOf(program)].sort(([, a], [, b]) => rank(a) - rank(b));
}

/** A constructor or a function, and what the page would use it as. */
interface Maker {
  kind: PlayableKind;
  signature: ts.Signature;
}

function makerOf(program: ts.Program, type: ts.Type): Maker | undefined {
  const checker = program.getTypeChecker();
  const [call] = type.getCallSignatures();
  if (call && inherits(call.getReturnType(), 'Game')) {
    return { kind: 'function', signature: call };
  }
  const [signature] = type.getConstructSignatures();
  if (!signature) return;
  const made = signature.getReturnType();
  if (inherits(made, 'Tetrimino')) return { kind: 'piece', signature };
  if (inherits(made, 'Game')) return { kind: 'game', signature };
  const isDealer =
    made.getProperty('next') &&
    checker.isTypeAssignableTo(made, libraryType(program, 'Randomizer'));
  return isDealer ? { kind: 'dealer', signature } : undefined;
}

/** Undefined if it needs an argument that the page does not have. */
function countArguments(
  program: ts.Program,
  { kind, signature }: Maker,
): number | undefined {
  const checker = program.getTypeChecker();
  const takes = (given: ts.Type) => (parameter: ts.Type) =>
    checker.isTypeAssignableTo(given, parameter);
  const takesOptions = takes(libraryType(program, 'GameOptions'));
  const takesPiece = takes(libraryType(program, 'PieceClass'));
  const takesPieces = (parameter: ts.Type): boolean =>
    takesPiece(parameter.getNumberIndexType() ?? checker.getNeverType());
  const tests = {
    piece: [takes(libraryType(program, 'Board'))],
    game: [takesOptions],
    function: [takesOptions],
    dealer: [takesPieces, takes(checker.getNumberType())],
  }[kind];

  const { parameters } = signature;
  const firstUnmet = parameters.findIndex((_, index) => {
    const type = signature.getTypeParameterAtPosition(index);
    const isUntyped = (type.flags & ts.TypeFlags.Any) !== 0;
    const test = tests.at(index);
    return !test || !(isUntyped || test(checker.getNonNullableType(type)));
  });
  if (firstUnmet < 0) return tests.length;
  const isOptional = ({ valueDeclaration: node }: ts.Symbol): boolean =>
    !!node && ts.isParameter(node) && checker.isOptionalParameter(node);
  return parameters.slice(firstUnmet).every(isOptional)
    ? firstUnmet
    : undefined;
}

function libraryType(program: ts.Program, name: string): ts.Type {
  const checker = program.getTypeChecker();
  const symbol = exportedSymbols(
    checker,
    program.getSourceFile(libraryEntry),
  ).find((each) => each.name === name);
  if (!symbol) throw new Error(`The library does not export ${name}.`);
  return checker.getDeclaredTypeOfSymbol(symbol);
}

/** By its members, so that a mixin or a wrongly typed override counts too. */
function inherits(type: ts.Type, name: string): boolean {
  return type.getProperties().some(({ valueDeclaration }) => {
    const owner = valueDeclaration?.parent;
    return owner && isLibraryClass(owner) && owner.name?.text === name;
  });
}

function isLibraryClass(node: ts.Node): node is ts.ClassDeclaration {
  const { fileName } = node.getSourceFile();
  return ts.isClassDeclaration(node) && fileName === libraryEntry;
}
