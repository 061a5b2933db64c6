import ts from 'typescript';
import type { Course, Files } from '../Course';
import { packageName, resolveImport } from '../modules';
import { withoutWhyAnswer } from '../why';
import { compilerOptions } from './options';

/** Where the compiler believes the student's files to be. */
export const workFolder = '/work/';
export const libraryEntry = '/library/index.d.ts';
const standardTypes = '/standard.d.ts';

/** The declarations that the student's files are compiled against. */
export interface Declarations {
  standardTypes: Course['standardTypes'];
  library: Pick<Course['library'], 'types'>;
}

/** The comments that switch type errors off. */
export const directive = /@ts-(?=ignore|nocheck|expect-error)/gi;

/**
 * A TypeScript language service with no disk. It stays warm: the standard
 * types and the library's are parsed once, and only the answer changes.
 */
export class Compiler {
  service: ts.LanguageService;
  private readonly options: ts.CompilerOptions;
  private readonly fixed = new Map<string, string>();
  private work = new Map<string, string>();
  private roots: string[] = [];

  /** `settings` are the `compilerOptions` of a tsconfig.json. */
  constructor(course: Declarations, settings: object = compilerOptions) {
    const { options } = ts.convertCompilerOptionsFromJson(settings, '/');
    this.options = { ...options, sourceMap: true, removeComments: true };
    this.fixed.set(standardTypes, course.standardTypes);
    this.fixed.set(libraryEntry, course.library.types);
    this.service = this.newService();
  }

  /** For a compiler that was cut off half way, and cannot be trusted again. */
  restart(): void {
    this.service = this.newService();
  }

  private newService(): ts.LanguageService {
    const read = (path: string): string | undefined =>
      this.work.get(path) ?? this.fixed.get(path);
    return ts.createLanguageService({
      getCompilationSettings: () => this.options,
      // Naming the library keeps it parsed when an answer does not import it.
      getScriptFileNames: () => [libraryEntry, ...this.roots],
      getScriptVersion: (path) => this.work.get(path) ?? '',
      getScriptSnapshot: (path) => {
        const text = read(path);
        return text === undefined ? text : ts.ScriptSnapshot.fromString(text);
      },
      getProjectVersion: () => JSON.stringify([this.roots, ...this.work]),
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => standardTypes,
      useCaseSensitiveFileNames: () => true,
      readFile: read,
      fileExists: (path) => read(path) !== undefined,
      resolveModuleNameLiterals: (literals, from) =>
        literals.map(({ text }) => this.resolve(from, text)),
    });
  }

  /** Makes these the student's files. Only what the roots import is read. */
  open(files: Files, roots: string[]): ts.Program {
    this.work = new Map(
      Object.entries(files).map(([path, text]) => [
        workFolder + path,
        // The same length, so that every position stays right.
        withoutWhyAnswer(text).replace(directive, '@ts_'),
      ]),
    );
    this.roots = roots.map((path) => workFolder + path);
    const program = this.service.getProgram();
    if (!program) throw new Error('TypeScript made no program.');
    return program;
  }

  private resolve(
    from: string,
    specifier: string,
  ): ts.ResolvedModuleWithFailedLookupLocations {
    const found = resolveImport(
      from.slice(workFolder.length),
      specifier,
      (path) => this.work.has(workFolder + path),
    );
    const path =
      specifier === packageName ? libraryEntry : found && workFolder + found;
    if (!path) return { resolvedModule: undefined };
    const extension = path.endsWith('.d.ts') ? '.d.ts' : '.ts';
    return { resolvedModule: { resolvedFileName: path, extension } };
  }
}

/** The student's files that the program reached, by their own paths. */
export function studentFilesOf(
  program: ts.Program,
): Map<string, ts.SourceFile> {
  return new Map(
    program
      .getSourceFiles()
      .filter(({ fileName }) => fileName.startsWith(workFolder))
      .map((source) => [source.fileName.slice(workFolder.length), source]),
  );
}
