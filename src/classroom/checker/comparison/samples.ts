// Chooses arguments for a function, from the types of its parameters.
import ts from 'typescript';
import { Dice } from '../../../game/Dice';
import { libraryEntry } from '../compiler/Compiler';
import { formulasFor, listenersFor } from './callbacks';
import { isHidden } from './changes';
import type { Constants } from './constants';
import { startingLevels } from './gameRuns';
import type { Range } from './ranges';
import type { Argument, Callback } from './Recording';

const deepest = 2;
const randomMixes = 6;
const absent: Argument = {};

/** A class that can be made, when a parameter wants an object. */
export interface Candidate {
  name: string;
  type: ts.Type;
  signature: ts.Signature;
  isPiece: boolean;
}

export class Sampler {
  private readonly dice = new Dice(1);

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly candidates: Candidate[],
    private readonly constants: Constants,
  ) {}

  /** Lists of arguments. There are none if a parameter's type is beyond it. */
  casesFor(signature: ts.Signature, depth = 0): Argument[][] {
    return this.mixes(this.optionsFor(signature, depth)).map(withoutAbsentEnd);
  }

  private optionsFor(
    { parameters }: ts.Signature,
    depth: number,
  ): Argument[][] {
    const { checker } = this;
    return parameters.map((symbol) => {
      const node = symbol.valueDeclaration;
      if (!node || !ts.isParameter(node)) return [];
      const type = checker.getTypeOfSymbol(symbol);
      const isOptional = checker.isOptionalParameter(node);
      const values = this.valuesOf(
        isOptional ? checker.getNonNullableType(type) : type,
        depth,
        this.constants.ranges.get(symbol.name),
      );
      if (node.dotDotDotToken)
        return values.map((each) => ({ ...each, as: 'arguments' }));
      if (!isOptional) return values;
      return values[0]?.fields ? [absent, ...values] : [...values, absent];
    });
  }

  private valuesOf(type: ts.Type, depth: number, range?: Range): Argument[] {
    const { checker, constants } = this;
    const free = (all: Argument['plain'][]): Argument[] =>
      all.map((plain) => ({ plain, isFree: true }));
    const name = checker.typeToString(type);
    if (type.isUnion()) {
      const isEmpty = (each: ts.Type): number =>
        +!!(each.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined));
      return [...type.types]
        .sort((a, b) => isEmpty(a) - isEmpty(b))
        .flatMap((each) => this.valuesOf(each, depth, range));
    }
    if (type.isStringLiteral() || type.isNumberLiteral())
      return [{ plain: type.value }];
    if (['true', 'false', 'null'].includes(name))
      return [{ plain: JSON.parse(name) }];
    if (name === 'undefined') return [absent];
    if (name === 'string') return free(constants.strings);
    if (['number', 'unknown', 'any'].includes(name))
      return range
        ? numbersIn(range, constants.numbers)
        : free(constants.numbers);
    if (name === 'Board' && isOfLibrary(type.symbol))
      return [{ tool: 'board' }];
    if (name === 'Painter' && isOfLibrary(type.symbol))
      return [{ tool: 'painter' }];
    if (type.flags & ts.TypeFlags.TypeParameter) {
      const limit = checker.getBaseConstraintOfType(type);
      return limit ? this.valuesOf(limit, depth) : free(constants.numbers);
    }
    if (!(type.flags & ts.TypeFlags.Object) || depth > deepest) return [];
    const [call] = type.getCallSignatures();
    if (call) return this.callbacksFor(call).map((callback) => ({ callback }));
    if (type.getConstructSignatures().length > 0) {
      return this.candidates
        .filter((each) => checker.isTypeAssignableTo(each.type, type))
        .map((each) => ({ type: each.name }));
    }
    return (
      this.collectionsOf(type, depth, range) ?? this.objectsOf(type, depth + 1)
    );
  }

  private callbacksFor(signature: ts.Signature): Callback[] {
    const { checker } = this;
    const result = signature.getReturnType();
    const types = signature.parameters.map((each) =>
      checker.getTypeOfSymbol(each),
    );
    if (result.flags & ts.TypeFlags.Void) return listenersFor(types.length);
    // Where any type will do, numbers are what is handed over.
    const nameOf = (type: ts.Type): string =>
      type.isTypeParameter() && !type.getConstraint()
        ? 'number'
        : checker.typeToString(type);
    const [first] = types;
    const fields =
      first?.isClassOrInterface() || first?.aliasSymbol
        ? first.getProperties()
        : [];
    const ofFields = fields
      .filter(({ valueDeclaration: node }) => node && !isHidden(node))
      .flatMap((field) => {
        const name = nameOf(checker.getTypeOfSymbol(field));
        const takes = types.map((each) => (each === first ? name : ''));
        return formulasFor(takes, nameOf(result), field.name);
      });
    return [...ofFields, ...formulasFor(types.map(nameOf), nameOf(result))];
  }

  private collectionsOf(
    type: ts.Type,
    depth: number,
    range?: Range,
  ): Argument[] | undefined {
    const { checker } = this;
    const parts = (): Argument[][] =>
      checker
        .getTypeArguments(type as ts.TypeReference)
        .map((each) =>
          this.valuesOf(each, depth + +checker.isArrayType(each), range),
        );
    const pairs = (options: Argument[][]): Argument[] =>
      this.mixes(options).map((list) => ({ list }));
    if (checker.isTupleType(type)) return pairs(parts());
    if (checker.isArrayType(type)) {
      const [items] = parts();
      const [itemType] = checker.getTypeArguments(type as ts.TypeReference);
      if (!checker.isArrayType(itemType)) return listsOf(items);
      const ragged = this.constants.needsEqualRows ? [] : listsOf(items);
      return [...tablesOf(items.flatMap(({ list = [] }) => list)), ...ragged];
    }
    const kind = /^(?:Readonly)?(Map|Set)$/.exec(type.symbol?.name)?.[1];
    if (kind === 'Map' || kind === 'Set') {
      const items = kind === 'Map' ? pairs(parts()) : parts()[0];
      return listsOf(items).map(({ list }) => ({ list, as: kind }));
    }
    const valueType = type.getStringIndexType();
    if (!valueType) return;
    const entries = pairs([
      this.valuesOf(checker.getStringType(), depth),
      this.valuesOf(valueType, depth + 1),
    ]);
    return listsOf(entries).map(({ list = [] }) => ({
      fields: Object.fromEntries(
        list.map(({ list: [key, value] = [] }) => [key.plain, value]),
      ),
    }));
  }

  /** Objects of the classes that fit, or else plain ones. */
  private objectsOf(type: ts.Type, depth: number): Argument[] {
    const { checker } = this;
    if (depth > deepest) return [];
    const properties = type.getProperties();
    const hasMethods = properties.some(
      (each) => checker.getTypeOfSymbol(each).getCallSignatures().length > 0,
    );
    if (type.isClass() || hasMethods) return this.instancesOf(type, depth);
    const options = properties.map((each) => this.propertyValues(each, depth));
    return [...withTies(options), ...this.mixes(options)].map((values) => ({
      fields: Object.fromEntries(
        values.flatMap((value, i) =>
          value === absent ? [] : [[properties[i].name, value]],
        ),
      ),
    }));
  }

  private instancesOf(type: ts.Type, depth: number): Argument[] {
    const fitting = this.candidates.filter(({ signature }) => {
      const made = signature.getReturnType();
      return (
        made.symbol === type.symbol ||
        this.checker.isTypeAssignableTo(made, type)
      );
    });
    const byClass = fitting.map(({ name, signature, isPiece }) =>
      withTies(this.optionsFor(signature, depth))
        .slice(0, isPiece ? 2 : undefined)
        .map((given) => ({ make: name, given: withoutAbsentEnd(given) })),
    );
    // One of each class comes first.
    return [
      ...byClass.flatMap((all) => all.slice(0, 1)),
      ...byClass.flatMap((all) => all.slice(1)),
    ];
  }

  private propertyValues(property: ts.Symbol, depth: number): Argument[] {
    const { checker } = this;
    const type = checker.getTypeOfSymbol(property);
    if (!(property.flags & ts.SymbolFlags.Optional))
      return this.valuesOf(type, depth);
    const values = isOfLibrary(property)
      ? gameOption(property.name)
      : this.valuesOf(checker.getNonNullableType(type), depth);
    return [...values, absent];
  }

  /** Every option of each is used once, and then come some random mixes. */
  private mixes(options: Argument[][]): Argument[][] {
    if (options.some(({ length }) => length === 0)) return [];
    const longest = Math.max(1, ...options.map(({ length }) => length));
    return distinct(
      Array.from(
        { length: longest + randomMixes * options.length },
        (_, index) =>
          index < longest
            ? mixAt(options, index)
            : options.map((each) => each[this.dice.roll(each.length)]),
      ),
    );
  }
}

/** The task's own numbers come early enough to be in lists and in series. */
function numbersIn({ allowed, limits }: Range, usual: number[]): Argument[] {
  const inside = usual.filter((n) => limits[0] <= n && n <= limits[1]);
  const all = new Set([...inside.slice(0, 3), ...allowed, ...inside]);
  return [...all].map((plain) => ({ plain, isFree: true, limits }));
}

/** Equal arguments would hide a mix-up between two of them. */
function mixAt(options: Argument[][], index: number): Argument[] {
  return options.map((each, place) => {
    const textOf = (first: Argument): string =>
      JSON.stringify(first.plain ?? first);
    const alike = options
      .slice(0, place)
      .filter(([first]) => textOf(first) === textOf(each[0]));
    return each[(index + alike.length) % each.length];
  });
}

/** A few mixes, and after the second those that differ from it in one place. */
function withTies(options: Argument[][]): Argument[][] {
  if (options.some(({ length }) => length === 0)) return [];
  const [first, second, third, fourth] = [0, 1, 2, 3].map((i) =>
    mixAt(options, i),
  );
  const tied = (mix: Argument[], other: Argument[]): Argument[][] =>
    mix.map((_, place) =>
      mix.map((each, i) => (i === place ? other[i] : each)),
    );
  return distinct([
    first,
    second,
    ...tied(second, fourth),
    third,
    ...tied(first, fourth),
  ]);
}

/** Unsorted, of one, empty, with repeats, with ties, and in both orders. */
function listsOf(items: Argument[]): Argument[] {
  if (items.length === 0) return [];
  const at = (...indexes: number[]): Argument[] =>
    indexes.map((index) => items[index % items.length]);
  const lists = [
    at(0, 1, 2),
    ...items.slice(0, 6).map((item) => [item]),
    items.slice(0, 8),
    at(0, 2, 1, 0),
    [],
    at(3, 0, 2, 1),
    items.slice(0, 8).reverse(),
    ...[at(1, 1), at(1, 2), at(3, 1), at(2, 0, 3, 4, 1), at(1, 3, 0)],
    items.slice(0, 8).sort((a, b) => Number(a.plain) - Number(b.plain) || 0),
  ];
  return distinct(lists).map((list) => ({ list, isFree: true }));
}

/** Wide, tall, square, of one row, and of one column. */
function tablesOf(items: Argument[]): Argument[] {
  if (items.length === 0) return [];
  const table = (height: number, width: number): Argument => ({
    list: Array.from({ length: height }, (_, row) => ({
      list: Array.from(
        { length: width },
        (_, column) => items[(row * width + column) % items.length],
      ),
    })),
  });
  return [table(2, 3), table(3, 2), table(3, 3), table(1, 4), table(4, 1)];
}

/** A game's board and its dealer are left to the game. */
function gameOption(name: string): Argument[] {
  if (name === 'level')
    return startingLevels.map((plain) => ({ plain, isFree: true }));
  if (name === 'seed') return [{ plain: 7 }];
  return name === 'preview' ? [{ plain: 2 }] : [];
}

function isOfLibrary(symbol?: ts.Symbol): boolean {
  return symbol?.declarations?.[0].getSourceFile().fileName === libraryEntry;
}

function withoutAbsentEnd(values: Argument[]): Argument[] {
  return values.at(-1) === absent
    ? withoutAbsentEnd(values.slice(0, -1))
    : values;
}

function distinct<Item>(items: Item[]): Item[] {
  return [
    ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
  ];
}
