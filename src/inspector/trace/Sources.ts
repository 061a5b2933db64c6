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
  private readonly builtMethods = new Set<Method>();
  private readonly builtPrototypes = new Set<object>();

  constructor(
    private readonly built: StudentCode['sources'],
    private readonly studentCode: StudentCode,
  ) {}

  /** Call it before the tracer has wrapped the class's methods. */
  addBuilt(prototype: object): void {
    for (const holder of [prototype, ...prototypesOf(prototype)]) {
      if (this.builtPrototypes.has(holder)) continue;
      this.builtPrototypes.add(holder);
      for (const [, method] of ownMethods(holder)) {
        this.builtMethods.add(method);
      }
    }
  }

  listingOf({ holder, name, method, isStudents }: Call): Listing {
    const built = this.builtMethods.has(method) ? this.built : undefined;
    const index = isStudents ? this.studentCode.sources : built;
    const source = index?.[`${className(holder)}.${name}`];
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
    const reported = (call.studentLine ?? NaN) - firstLine;
    if (call.parent.isStudents && named.includes(reported)) return [reported];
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
}

/** A line without its comment, its spaces, or `this.` before a square. */
function codeOf(line: string): string {
  return line.replace(/\/\/.*|^\s*\/?\*.*|\s|\bthis\.(?=s\d)/g, '');
}
