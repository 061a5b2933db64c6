// Reads from a solution's types what can be made, called and looked at.
import ts from 'typescript';
import { libraryEntry, workFolder, workOf } from '../compiler/Compiler';
import {
  exportedSymbols,
  hasModifier,
  isAbstract,
  nameOf,
} from '../compiler/declarations';
import { nodesIn } from '../compiler/syntax';
import { changedMembers, declarationsIn, isHidden } from './changes';
import type { Callable, Plan, Start } from './Plan';
import type { Subject } from './Recording';
import { Sampler } from './samples';
import type { Candidate } from './samples';

/** Where any piece will do, these are tried. */
const libraryPieces = ['T', 'I', 'L'];
/** A piece's pose is looked at anyway. */
const poseFields = ['s1', 's2', 's3', 's4', 'squares', 'direction', 'active'];
const repeats = { least: 12, most: 120 };

export function planOf(program: ts.Program, starter: ts.SourceFile[]): Plan {
  const checker = program.getTypeChecker();
  const sources = [...workOf(program).values()];
  const declared = declarationsIn(sources);
  const changed = changedMembers(declarationsIn(starter), declared);
  const exported = [...workOf(program)].flatMap(([file, source]) =>
    exportsOf(checker, source)
      .filter(({ symbol }) => isOwn(symbol.valueDeclaration))
      .map((each) => ({ ...each, file })),
  );
  const library = exportsOf(checker, program.getSourceFile(libraryEntry));
  const candidates = [
    ...libraryPieces
      .filter((name) => !exported.some((each) => each.name === name))
      .flatMap((name) => library.filter((each) => each.name === name)),
    ...exported,
  ].flatMap(({ name, maker }): Candidate[] =>
    maker ? [{ name, signature: maker }] : [],
  );
  const mentioned = literalsIn(sources);
  const sampler = new Sampler(checker, candidates, mentioned);
  const ifChanged = (...members: string[]): string | undefined =>
    members.find((member) => Object.hasOwn(changed, member));

  const callable = (name: string, signature: ts.Signature): Callable => ({
    how: 'call',
    name,
    cases: sampler.casesFor(signature),
    isVoid: !!(signature.getReturnType().flags & ts.TypeFlags.Void),
    isOwn: isOwn(signature.declaration),
  });

  const subjects: Record<string, Subject> = {};
  const starts: Start[] = [];
  for (const { name, file, type, maker } of exported) {
    const [signature] = type.getCallSignatures();
    if (!signature && type.getConstructSignatures().length === 0) continue;
    const subject: Subject = (subjects[name] = { file, fields: [] });
    if (signature) {
      starts.push({
        ...callable(name, signature),
        member: ifChanged(name),
        methods: [],
      });
    }
    if (!maker) continue;

    const types = ancestry(checker, maker.getReturnType());
    const line = types.map(({ symbol }) => symbol.name);
    const inLine = (key: string): string | undefined =>
      ifChanged(...line.map((each) => `${each}.${key}`));
    const isKnown = [...exported, ...library].some(
      (each) => each.name === line[1],
    );
    if (ifChanged(`${name}.extends`) && isKnown) subject.parent = line[1];
    const methods: Callable[] = [];
    for (const symbol of maker.getReturnType().getProperties()) {
      const node = symbol.valueDeclaration;
      const key = symbol.name;
      if (!node || isHidden(node) || key.startsWith('__')) continue;
      if (line.includes('Tetrimino') && poseFields.includes(key)) continue;
      const member = ifChanged(
        `${name}.${key}`,
        `${nameOf(node.parent)}.${key}`,
      );
      // An override may leave out parameters that its callers still pass.
      const [call] = types
        .flatMap((each) => each.getProperty(key) ?? [])
        .flatMap((each) =>
          checker.getTypeOfSymbol(each).getCallSignatures().slice(0, 1),
        )
        .sort((a, b) => b.parameters.length - a.parameters.length);
      if (call && (member || !onlyTells(node))) {
        methods.push({ ...callable(key, call), member, isOwn: isOwn(node) });
      } else if (ts.isGetAccessor(node) && member) {
        methods.push({
          how: 'get',
          name: key,
          cases: [[]],
          isOwn: true,
          member,
        });
      } else {
        subject.fields.push({ name: call ? `${key}()` : key, member });
      }
    }
    starts.push({
      ...callable(name, maker),
      how: 'new',
      member: inLine('constructor'),
      methods: methods.filter(({ cases }) => cases.length > 0),
    });
  }

  const numbers = literalsIn(sources, true).filter(
    (n) => typeof n === 'number',
  );
  return {
    subjects,
    starts: starts.filter(({ cases }) => cases.length > 0),
    changed,
    readsPositions: sources.some(({ text }) => /[hv]Position/.test(text)),
    readsPose: sources.some(({ text }) =>
      /\b(s[1-4]|squares|direction)\b/.test(text),
    ),
    repeats: Math.max(
      repeats.least,
      ...numbers.map((n) => Math.ceil(n) + 2).filter((n) => n <= repeats.most),
    ),
    hasSharedState:
      [...declared.values()].some(isShared) ||
      sources.some(({ text }) => text.includes('Math.random')),
  };
}

function isOwn(node?: ts.Node): boolean {
  return !!node?.getSourceFile().fileName.startsWith(workFolder);
}

interface Export {
  name: string;
  symbol: ts.Symbol;
  type: ts.Type;
  /** Its constructor, if it is a class that `new` can make. */
  maker?: ts.Signature;
}

function exportsOf(checker: ts.TypeChecker, source?: ts.SourceFile): Export[] {
  return exportedSymbols(checker, source).map((found) => {
    const isAlias = found.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(found) : found;
    const type = checker.getTypeOfSymbol(symbol);
    const node = symbol.valueDeclaration;
    const maker =
      node && isAbstract(node) ? undefined : type.getConstructSignatures()[0];
    return { name: found.name, symbol, type, maker };
  });
}

/** The class, and all above it. */
function ancestry(checker: ts.TypeChecker, type?: ts.Type): ts.Type[] {
  if (!type?.symbol) return [];
  const [parent] =
    checker.getDeclaredTypeOfSymbol(type.symbol).getBaseTypes() ?? [];
  return [type, ...ancestry(checker, parent)];
}

/** Is it like `fuelLeft() { return this.fuel; }`? */
function onlyTells(node: ts.Node): boolean {
  if (!ts.isMethodDeclaration(node) || node.parameters.length > 0) return false;
  const [first] = node.body?.statements ?? [];
  const told = first && ts.isReturnStatement(first) && first.expression;
  return !!told && ts.isPropertyAccessExpression(told);
}

function isShared(node: ts.Node): boolean {
  const { Static } = ts.ModifierFlags;
  return ts.isVariableDeclaration(node) || hasModifier(node, Static);
}

/** What the code compares things with, and perhaps what it starts fields at. */
function literalsIn(
  sources: ts.SourceFile[],
  withFields = false,
): (string | number)[] {
  const found: (string | number)[] = [];
  const note = (node: ts.Node): void => {
    const { parent } = node;
    if (!ts.isNumericLiteral(node) && !ts.isStringLiteral(node)) return;
    const isCompared =
      ts.isCaseClause(parent) ||
      (ts.isBinaryExpression(parent) &&
        /^([<>]=?|[!=]==?|%)$/.test(parent.operatorToken.getText()));
    const isStart =
      ts.isVariableDeclaration(parent) ||
      (withFields && ts.isPropertyDeclaration(parent));
    if (!isCompared && !isStart) return;
    if (ts.isStringLiteral(node)) found.push(node.text);
    else if (Number(node.text) <= 1000) found.push(Number(node.text));
  };
  sources.flatMap(nodesIn).forEach(note);
  return found;
}
