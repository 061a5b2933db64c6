// Reads from a solution's types what can be made, called and looked at.
import ts from 'typescript';
import { libraryEntry, studentFilesOf } from '../compiler/Compiler';
import { hasModifier, nameOf } from '../compiler/declarations';
import { nodesIn } from '../compiler/syntax';
import { ancestry, changedMembers, declarationsIn, isHidden } from './changes';
import type { Task } from './changes';
import { constantsIn, lettersIn } from './constants';
import type { Constants } from './constants';
import { exportsOf, isOwn, libraryClasses } from './exported';
import type { Export } from './exported';
import { tickLengths } from './gameRuns';
import type { Callable, Plan, Start } from './Plan';
import type { Field } from './Recording';
import { reportersIn } from './reporters';
import { Sampler } from './samples';

/** A piece's pose is looked at anyway. */
const poseFields = ['s1', 's2', 's3', 's4', 'squares', 'direction', 'active'];
/** What an error inherits is the wording of its author, or of the engine. */
const errorFields = ['name', 'message', 'stack', 'cause'];

/**
 * An answer cannot be asked for what the task does not name, so all else is
 * treated as private.
 */
export function planOf(
  program: ts.Program,
  starter: ts.SourceFile[],
  task: Task,
): Plan {
  const { isNamed, quotes } = task;
  const sources = [...studentFilesOf(program).values()];
  const declared = declarationsIn(sources);
  const changed = changedMembers(declarationsIn(starter), declared);
  const planner = new Planner(
    program,
    changed,
    constantsIn(sources, task.text),
    isNamed,
  );
  const nodes = sources.flatMap(nodesIn);
  const thrown = nodes
    .filter(ts.isThrowStatement)
    .map(({ expression }) => expression)
    .filter(ts.isNewExpression);
  const errors = thrown
    .map(({ expression }) => expression.getText())
    .filter((name) => name !== 'Error' && isNamed(name));
  const messages = thrown
    .flatMap((each) => each.arguments?.[0] ?? [])
    .filter(ts.isStringLiteralLike)
    .map(({ text }) => text)
    .filter(quotes);
  const has = (pattern: RegExp): boolean =>
    sources.some(({ text }) => pattern.test(text));
  return {
    files: planner.files,
    fields: planner.fields,
    starts: planner.starts.filter(({ cases }) => cases.length > 0),
    errors: [...new Set(errors)],
    messages,
    changed,
    helpers: [...declared]
      .filter(([, node]) => isHelper(node, isNamed))
      .map(([member]) => member),
    hasStatics: nodes.some(
      (node) => ts.isPropertyDeclaration(node) && isStatic(node),
    ),
    letters: lettersIn(sources),
    comparesThis: has(/[!=]= *this\b(?!\.)|\bthis *[!=]=/),
    readsPositions: has(/[hv]Position/),
    readsPose: has(/\b(s[1-4]|squares|direction)\b/),
    mayShareState: [...declared.values()].some(
      (node) => ts.isVariableDeclaration(node) || isStatic(node),
    ),
  };
}

class Planner {
  readonly files: Record<string, string> = {};
  readonly fields: Record<string, Field[]> = {};
  readonly starts: Start[] = [];
  private readonly checker: ts.TypeChecker;
  private readonly sampler: Sampler;
  private readonly onlyReports: (name: string) => boolean;

  constructor(
    program: ts.Program,
    private readonly changed: Record<string, string>,
    constants: Constants,
    private readonly isNamed: (word: string) => boolean,
  ) {
    const checker = (this.checker = program.getTypeChecker());
    const sources = [...studentFilesOf(program).values()];
    const own = [...studentFilesOf(program)]
      .flatMap(([file, source]) => exportsOf(checker, source, file))
      .filter(({ name }) => isNamed(name))
      // An answer need not have a factory that the task does not name.
      .map((each) =>
        !each.factory || each.factory.split('.').every(isNamed)
          ? each
          : { ...each, maker: undefined, factory: undefined },
      );
    const library = exportsOf(checker, program.getSourceFile(libraryEntry));
    const lent = libraryClasses
      .filter((name) => !own.some((each) => each.name === name))
      .flatMap((name) => library.filter((each) => each.name === name));
    const candidates = [...lent, ...own].flatMap(
      ({ name, type, maker, factory }) => {
        if (!maker) return [];
        const isPiece = this.familyOf(maker) === 'Tetrimino';
        return { name: factory ?? name, type, signature: maker, isPiece };
      },
    );
    this.sampler = new Sampler(checker, candidates, constants);
    this.onlyReports = reportersIn(sources);
    for (const each of own) this.add(each);
    // A game that is handed to the solution's code is played as well.
    const game = lent.find(({ name }) => name === 'Game');
    if (game && sources.some(({ text }) => /(:|new) Game\b/.test(text)))
      this.add(game);
  }

  private add({ name, file, type, maker, factory }: Export): void {
    const [signature] = type.getCallSignatures();
    if (file) this.files[name] = file;
    if (signature) {
      const member = this.ifChanged(name);
      this.starts.push({
        ...this.callable(name, signature),
        member,
        methods: [],
      });
      return;
    }
    if (type.getConstructSignatures().length === 0) return;

    const fields: Field[] = (this.fields[name] = []);
    const instance = this.checker.getDeclaredTypeOfSymbol(type.symbol);
    const line = ancestry(this.checker, maker?.getReturnType() ?? instance);
    const family = maker && this.familyOf(maker);
    const methods = this.membersOf(name, line, fields, family);
    const statics = this.membersOf(
      name,
      [type],
      maker && !factory ? fields : undefined,
    );
    for (const each of statics.filter(({ how }) => how === 'call')) {
      const path = `${name}.${each.name}`;
      if (path !== factory)
        this.starts.push({ ...each, name: path, methods: [] });
    }
    if (!maker) return;
    this.starts.push({
      ...this.callable(factory ?? name, maker),
      how: 'new',
      isOwn: !!file,
      isOptional: undefined,
      member: this.ifChanged(
        factory ?? '',
        ...line.map(({ symbol }) => `${symbol.name}.constructor`),
      ),
      methods,
      family,
    });
  }

  /**
   * Returns what can be called on the first type in the `line`, and adds what
   * can be read to `fields`.
   */
  private membersOf(
    owner: string,
    line: ts.Type[],
    fields?: Field[],
    family?: Start['family'],
  ): Callable[] {
    const { checker } = this;
    const methods: Callable[] = [];
    for (const symbol of line[0].getProperties()) {
      const { name, valueDeclaration: node } = symbol;
      const inLine = line.flatMap((each) => each.getProperty(name) ?? []);
      const isKnown =
        this.isNamed(name) ||
        name === 'toString' ||
        inLine.some((each) => !isOwn(each.valueDeclaration));
      if (!node || isHidden(node) || !isKnown || name.startsWith('__'))
        continue;
      if (errorFields.includes(name) && !isOwn(node)) continue;
      if (family === 'Tetrimino' && poseFields.includes(name)) continue;
      const memberOf = (key: string): string | undefined =>
        this.ifChanged(`${nameOf(node.parent)}.${key}`, `${owner}.${key}`);
      const member = memberOf(name);
      const type = checker.getTypeOfSymbol(symbol);
      const field = { name, member, isStatic: isStatic(node) || undefined };

      // An override may leave out parameters that its callers still pass.
      const [call] = inLine
        .flatMap((each) =>
          checker.getTypeOfSymbol(each).getCallSignatures().slice(0, 1),
        )
        .sort((a, b) => b.parameters.length - a.parameters.length);
      if (call) {
        const method = {
          ...this.callable(name, call),
          member,
          isOwn: isOwn(node),
        };
        if (family === 'Game' && name === 'tick') {
          method.cases = tickLengths.map((plain) => [{ plain }]);
        }
        const isReporter =
          fields &&
          call.parameters.length === 0 &&
          !method.isVoid &&
          this.onlyReports(name);
        const { isOptional } = method;
        if (isReporter) fields.push({ ...field, how: 'method', isOptional });
        // What a piece reports may turn on where it is, and on what is round it.
        if (!isReporter || (member && family === 'Tetrimino'))
          methods.push(method);
        continue;
      }
      const declarations = symbol.declarations ?? [];
      const isOptional = allowsUndefined(type);
      const isGetter = declarations.some(ts.isGetAccessor);
      const setter = declarations
        .filter(ts.isSetAccessor)
        .find((each) => !isHidden(each));
      const how = isGetter ? 'getter' : 'field';
      if (isGetter || !setter) fields?.push({ ...field, how, isOptional });
      if (isGetter && member && family === 'Tetrimino') {
        methods.push({
          how: 'get',
          name,
          cases: [[]],
          isOwn: true,
          isOptional,
          member,
        });
      }
      const setting = setter && checker.getSignatureFromDeclaration(setter);
      if (setting) {
        const method = this.callable(name, setting);
        methods.push({
          ...method,
          how: 'set',
          isVoid: true,
          member: memberOf(`${name}=`),
        });
      }
    }
    return methods.filter(({ cases }) => cases.length > 0);
  }

  private callable(name: string, signature: ts.Signature): Callable {
    const result = signature.getReturnType();
    return {
      how: 'call',
      name,
      cases: this.sampler.casesFor(signature),
      isVoid:
        !!(result.flags & (ts.TypeFlags.Void | ts.TypeFlags.Never)) ||
        undefined,
      isOptional: allowsUndefined(result),
      isOwn: true,
    };
  }

  private familyOf(maker: ts.Signature): Start['family'] {
    const root = ancestry(this.checker, maker.getReturnType()).at(-1)?.symbol;
    const name = isOwn(root?.valueDeclaration) ? '' : root?.name;
    return name === 'Tetrimino' || name === 'Game' ? name : undefined;
  }

  private ifChanged(...members: string[]): string | undefined {
    return members.find((member) => Object.hasOwn(this.changed, member));
  }
}

function isHelper(node: ts.Node, isNamed: Task['isNamed']): boolean {
  return (
    !ts.isConstructorDeclaration(node) &&
    !hasModifier(node, ts.ModifierFlags.Override) &&
    !isNamed(nameOf(node))
  );
}

function isStatic(node: ts.Node): boolean {
  return hasModifier(node, ts.ModifierFlags.Static);
}

function allowsUndefined(type: ts.Type): true | undefined {
  const { Undefined, Any, Unknown } = ts.TypeFlags;
  const parts = type.isUnion() ? type.types : [type];
  return (
    parts.some(({ flags }) => flags & (Undefined | Any | Unknown)) || undefined
  );
}
