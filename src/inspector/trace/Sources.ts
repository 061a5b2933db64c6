import type { StudentCode } from '../../ui/session/studentCode';
import type { Call } from './Call';
import { className, ownMethods, prototypesOf } from './prototypes';
import type { Method } from './prototypes';

/** The text of a method. One made in the console has no file. */
interface Listing {
  file?: string;
  firstLine: number;
  lines: string[];
}

/** Finds the TypeScript of a method, which the build puts in sources.js. */
export class Sources {
  // Known by the function itself, so that one which was replaced from the
  // console is never shown with the text of the one before it.
  private readonly origins = new Map<Method, 'built' | 'studentCode'>();

  constructor(
    builtClasses: { prototype: object }[],
    private readonly built: StudentCode['sources'],
    private readonly studentCode: StudentCode,
  ) {
    this.note(studentCode.pieces, 'studentCode');
    this.note(builtClasses, 'built');
  }

  listingOf({ holder, name, method }: Call): Listing {
    const origin = this.origins.get(method);
    const index = origin === 'built' ? this.built : this.studentCode.sources;
    // A student's method may be a field, which each object has its own copy of.
    const isField = !origin && !Object.hasOwn(holder, 'constructor');
    const source =
      origin || isField ? index?.[`${className(holder)}.${name}`] : undefined;
    const { file, line = 1, text = String(method) } = source ?? {};
    return { file, firstLine: line, lines: text.split('\n') };
  }

  /**
   * Which lines of its caller's listing may have made a call, from 0. A
   * student's code says exactly. In ours, the name and arguments leave one.
   */
  linesThatMade(call: Call): number[] {
    if (!call.parent) return [];
    const { lines, firstLine } = this.listingOf(call.parent);
    const having = (text: string): number[] =>
      [...lines.keys()].filter((index) => codeOf(lines[index]).includes(text));
    const named = having(`.${call.name}(`);
    const told = (call.studentLine ?? NaN) - firstLine;
    const isOurs = this.origins.get(call.parent.method) === 'built';
    if (!isOurs && named.includes(told)) return [told];
    const exact = having(codeOf(`.${call.name}(${call.list})`));
    return exact.length > 0 ? exact : named;
  }

  /** Where a call is in its own listing: at its first call, or its start. */
  runningLines(call: Call): number[] {
    const [first] = call.children;
    const found = first ? this.linesThatMade(first) : [];
    if (found.length > 0) return found;
    const code = this.listingOf(call).lines.map(codeOf);
    const opening = code.findIndex((line) => line.includes('{'));
    const start = code.findIndex((line, index) => index > opening && line);
    const isOneLine = opening < 0 || start < 0 || code[start] === '}';
    return [isOneLine ? code.findIndex(Boolean) : start];
  }

  /** Whether the search for this method began at the caller's parent. */
  isBySuper(call: Call): boolean {
    if (call.relations.includes('super')) return true;
    const lines = call.parent ? this.listingOf(call.parent).lines : [];
    const [index, other] = this.linesThatMade(call);
    return (
      other === undefined && !!lines[index]?.includes(`super.${call.name}(`)
    );
  }

  private note(
    classes: { prototype: object }[],
    origin: 'built' | 'studentCode',
  ): void {
    for (const { prototype } of classes) {
      const methods = [prototype, ...prototypesOf(prototype)].flatMap(
        ownMethods,
      );
      for (const [, method] of methods) this.origins.set(method, origin);
    }
  }
}

/** A line without its comment, its spaces, or `this.` before a square. */
function codeOf(line: string): string {
  return line.replace(/\/\/.*|^\s*\/?\*.*|\s|\bthis\.(?=s\d)/g, '');
}
