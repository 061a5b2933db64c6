// The classes and functions that a file exports, and how each class is made.
import ts from 'typescript';
import { workFolder } from '../compiler/Compiler';
import { exportedSymbols, isAbstract } from '../compiler/declarations';
import { isHidden } from './changes';

/** Where any piece, dealer or game will do, these are tried. */
export const libraryClasses = ['T', 'I', 'L', 'BagRandomizer', 'Game'];

export interface Export {
  name: string;
  /** Not set for the library's. */
  file?: string;
  type: ts.Type;
  /** Its constructor or its factory, if it is a class that can be made. */
  maker?: ts.Signature;
  /** Such as `Fraction.of`, if the constructor is hidden behind that. */
  factory?: string;
}

/** Is it written in the solution, and not in the library? */
export function isOwn(node?: ts.Node): boolean {
  return !!node?.getSourceFile().fileName.startsWith(workFolder);
}

/** Of one of the solution's files, only what the solution itself declares. */
export function exportsOf(
  checker: ts.TypeChecker,
  source?: ts.SourceFile,
  file?: string,
): Export[] {
  return exportedSymbols(checker, source).flatMap((found) => {
    const { name } = found;
    const isAlias = found.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(found) : found;
    const node = symbol.valueDeclaration;
    if (!node || (file ? !isOwn(node) : !libraryClasses.includes(name)))
      return [];
    const type = checker.getTypeOfSymbol(symbol);
    const [maker] = isAbstract(node) ? [] : type.getConstructSignatures();
    const isClosed = maker?.declaration && isHidden(maker.declaration);
    const making = isClosed ? factoryOf(checker, type) : { maker };
    return { name, file, type, ...making };
  });
}

/** The first public static method that returns an object of its own class. */
function factoryOf(
  checker: ts.TypeChecker,
  type: ts.Type,
): Pick<Export, 'maker' | 'factory'> {
  for (const method of type.getProperties()) {
    const [maker] = checker.getTypeOfSymbol(method).getCallSignatures();
    if (!maker?.declaration || isHidden(maker.declaration)) continue;
    if (maker.getReturnType().symbol !== type.symbol) continue;
    return { maker, factory: `${type.symbol.name}.${method.name}` };
  }
  return {};
}
