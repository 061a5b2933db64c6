import type ts from 'typescript';
import { studentFilesOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import { firstSyntaxError, nodesIn } from '../compiler/syntax';
import { semanticErrors, wordsOf } from '../compiler/typeErrors';
import { lineAt } from '../lines';
import type { Revision } from './Revision';
import { faultOf } from './StarterInfo';
import { isOdd } from './oddity';
import { surplus, tokensOf } from './tokens';

/** What the compiler makes of a revision. */
export type CompileResult = Unparsed | Parsed;

export interface Unparsed {
  parses: false;
  revision: Revision;
  file: string;
  error: ts.DiagnosticWithLocation;
  /** How far the file is from parsing. Less is better. */
  left: number;
}

export interface Parsed {
  parses: true;
  revision: Revision;
  program: ts.Program;
  sources: Map<string, ts.SourceFile>;
  /** Apart from those that the starter has. */
  errors: { file: string; error: ts.DiagnosticWithLocation }[];
  /** The errors that no edit can have caused, by file, line and words. */
  own: Set<string>;
  /** Is all that is wrong the student's own? If not, an edit was a bad guess. */
  isSound: boolean;
}

// Counts and not time, so that a slow machine finds the same fix.
const mostCompiles = 30;
const mostCharacters = 1_500_000;
/** Compiling a text costs about as much as parsing it this many times. */
const parsesInCompile = 10;

/**
 * Errors about an idea: access, abstract members, overriding, super and
 * missing returns. Fixing a typo may bring one to light on the same line.
 */
const ideas = [
  2341, 2355, 2366, 2377, 2415, 2416, 2445, 2511, 2513, 2515, 2540, 2654, 2715,
  4113, 4114, 4117, 17009,
];

/** A method has lost its body, as it does when a brace is in the wrong place. */
const bodiless = [2390, 2391];

/** Asks the compiler about revisions, each once, until its budget is spent. */
export class RevisionCompiler {
  private readonly seen = new Set<string>();
  private compiles = 0;
  private characters = 0;

  constructor(
    private readonly compiler: Compiler,
    private readonly roots: string[],
    private readonly starterFaults: string[],
  ) {}

  get isSpent(): boolean {
    return this.compiles > mostCompiles || this.characters > mostCharacters;
  }

  /** `file` is the one that has changed. Parsing is cheap, so it comes first. */
  tryEdit(
    revision: Revision,
    file: string,
    from?: Parsed,
  ): CompileResult | undefined {
    const text = revision.files[file];
    if (this.isSpent || !this.isNew(revision)) return;
    this.characters += text.length;
    const error = firstSyntaxError(text);
    if (error) return unparsed(revision, file, error);
    this.compiles += 1;
    this.characters += text.length * parsesInCompile;
    return this.compile(revision, from);
  }

  compile(revision: Revision, from?: Parsed): CompileResult {
    this.isNew(revision);
    const program = this.compiler.open(revision.files, this.roots);
    const sources = studentFilesOf(program);
    for (const [file, source] of sources) {
      const [error] = program.getSyntacticDiagnostics(source);
      if (error) return unparsed(revision, file, error);
    }
    const errors = [...sources].flatMap(([file, source]) =>
      semanticErrors(program, source)
        .filter((error) => !this.starterFaults.includes(faultOf(error)))
        .map((error) => {
          const { start = 0 } = error;
          const line = lineAt(source.text, start);
          const key = `${file} ${line} ${wordsOf(error)}`;
          return {
            file,
            line,
            key,
            error: { ...error, file: source, start, length: 0 },
          };
        }),
    );
    const apart = errors.filter(
      ({ file, line }) => !revision.hasChanged(file, line),
    );
    const own = from?.own ?? new Set(apart.map(({ key }) => key));
    const isOwn = ({ key, error: { code } }: (typeof errors)[0]): boolean =>
      ideas.includes(code) ||
      (own.has(key) && code >= 2000 && !bodiless.includes(code));
    const isSound =
      errors.every(isOwn) &&
      (errors.length === 0 || revision.signCount < 2) &&
      ![...sources].some(([file, source]) => madeOdd(revision, file, source));
    return { parses: true, revision, program, sources, errors, own, isSound };
  }

  private isNew({ files }: Revision): boolean {
    const key = Object.values(files).join().replace(/\s+/g, ' ');
    return this.seen.size < this.seen.add(key).size;
  }
}

function madeOdd(
  revision: Revision,
  file: string,
  source: ts.SourceFile,
): boolean {
  return nodesIn(source).some(
    (node) =>
      isOdd(node) &&
      revision.hasChanged(file, lineAt(source.text, node.getStart())),
  );
}

function unparsed(
  revision: Revision,
  file: string,
  error: ts.DiagnosticWithLocation,
): Unparsed {
  // Lines, so that an edit which only nudges the error along gains nothing.
  const text = revision.files[file];
  const lines = lineAt(text, text.length) - lineAt(text, error.start);
  const tokens = tokensOf(text);
  const rest = tokens.filter(({ from }) => from >= error.start).length;
  const open = ['()', '[]', '{}'].map((pair) =>
    Math.abs(surplus(tokens, pair)),
  );
  const left = lines + Math.floor(rest / 3) + open[0] + open[1] + open[2];
  return { parses: false, revision, file, error, left };
}
