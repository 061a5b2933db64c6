// Chooses arguments for a function, from the types of its parameters.
import ts from 'typescript';
import { Dice } from '../../../game/Dice';
import type { Argument } from './Recording';

const deepest = 2;

/** A class that can be made, when a parameter wants an object. */
export interface Candidate {
  name: string;
  signature: ts.Signature;
}

export class Sampler {
  private readonly dice = new Dice(1);
  private readonly numbers: number[];
  private readonly strings: string[];

  /** `mentioned` are what the solution compares things with. */
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly candidates: Candidate[],
    mentioned: (string | number)[],
  ) {
    const near = mentioned.flatMap((n) =>
      typeof n === 'number' ? [n, n + 1, Math.max(n - 1, 0)] : [],
    );
    const words = mentioned.filter((each) => typeof each === 'string');
    this.numbers = [...new Set([2, 5, 1, 3, 0, 14, ...near])].slice(0, 18);
    this.strings = [...new Set(['Ada', 'two words', ...words])].slice(0, 10);
  }

  /** Lists of arguments. There are none if a parameter's type is beyond it. */
  casesFor({ parameters }: ts.Signature, depth = 0): Argument[][] {
    const { checker } = this;
    const options = parameters.map((symbol) => {
      const node = symbol.valueDeclaration;
      if (!node || !ts.isParameter(node) || node.dotDotDotToken) return [];
      const type = checker.getTypeOfSymbol(symbol);
      if (!checker.isOptionalParameter(node)) return this.valuesOf(type, depth);
      return [...this.valuesOf(checker.getNonNullableType(type), depth), {}];
    });
    return this.mixes(options).map((values) => {
      while (JSON.stringify(values.at(-1)) === '{}') values.pop();
      return values;
    });
  }

  private valuesOf(type: ts.Type, depth: number): Argument[] {
    const { checker } = this;
    const plain = (all: Argument['plain'][]): Argument[] =>
      all.map((each) => ({ plain: each }));
    const inner = (each: ts.Type): Argument[] => this.valuesOf(each, depth);
    const name = checker.typeToString(type);
    if (type.isUnion()) return type.types.flatMap(inner);
    if (type.isStringLiteral() || type.isNumberLiteral()) {
      return plain([type.value]);
    }
    if (['true', 'false', 'null'].includes(name))
      return plain([JSON.parse(name)]);
    if (name === 'undefined') return [{}];
    if (name === 'number') return plain(this.numbers);
    if (name === 'string') return plain(this.strings);
    if (name === 'Board') return [{ tool: 'board' }];
    if (name === 'Painter') return [{ tool: 'painter' }];
    if (!(type.flags & ts.TypeFlags.Object) || depth >= deepest) return [];

    if (checker.isTupleType(type) || checker.isArrayType(type)) {
      const parts = checker
        .getTypeArguments(type as ts.TypeReference)
        .map((each) => this.valuesOf(each, depth + +checker.isArrayType(each)));
      if (checker.isTupleType(type)) {
        return this.mixes(parts).map((list) => ({ list }));
      }
      const [items] = parts;
      if (items.length === 0) return [];
      const lists = items.slice(0, 6).map((item) => [item]);
      lists.push(
        items.slice(0, 6),
        [items[0], ...items.slice(0, 3).reverse()],
        [],
      );
      return lists.map((list) => ({ list }));
    }
    if (type.getCallSignatures().length > 0) return [];
    return type.getConstructSignatures().length > 0
      ? []
      : this.objectsOf(type, depth + 1);
  }

  /** Objects of the classes that fit, or else plain ones. */
  private objectsOf(type: ts.Type, depth: number): Argument[] {
    const { checker } = this;
    const properties = type.getProperties().map((symbol) => ({
      name: symbol.name,
      type: checker.getTypeOfSymbol(symbol),
      isOptional: !!(symbol.flags & ts.SymbolFlags.Optional),
    }));
    const hasMethods = properties.some((p) => p.type.getCallSignatures()[0]);
    if (type.isClass() || hasMethods) {
      return this.candidates
        .filter(({ signature }) =>
          checker.isTypeAssignableTo(signature.getReturnType(), type),
        )
        .flatMap(({ name, signature }) =>
          this.casesFor(signature, depth)
            .slice(0, 2)
            .map((given) => ({ make: name, given })),
        );
    }
    const wanted = properties
      .map((each) => ({ ...each, values: this.valuesOf(each.type, depth) }))
      .filter(({ isOptional, name }) => !isOptional || name === 'board');
    const options = wanted.map(({ values, isOptional }) =>
      isOptional ? values.slice(-1) : values,
    );
    return this.mixes(options).map((values) => ({
      fields: Object.fromEntries(values.map((v, i) => [wanted[i].name, v])),
    }));
  }

  /** Every option of each is used once, and then come some random mixes. */
  private mixes(options: Argument[][]): Argument[][] {
    if (options.some(({ length }) => length === 0)) return [];
    const longest = Math.max(1, ...options.map(({ length }) => length));
    const all = Array.from({ length: longest + 6 }, (_, index) =>
      options.map((each, place) => {
        // Equal arguments would hide a mix-up between two of them.
        const twins = options
          .slice(0, place)
          .filter((o) => o[0].plain === each[0].plain && 'plain' in o[0]);
        const at =
          index < longest ? index + twins.length : this.dice.roll(each.length);
        return each[at % each.length];
      }),
    );
    return [...new Map(all.map((mix) => [JSON.stringify(mix), mix])).values()];
  }
}
