import ts from 'typescript';
import { answerFiles, filesProblem } from '../answerFiles';
import { workOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import { emit } from '../compiler/emit';
import type { Exercise, Files } from '../curriculum';
import { indexSources } from '../sourceIndex';
import { addGuards, guardName } from './guards';

/** The name under which the built runtime.ts keeps its exports. */
export const runtimeName = '$fallingClassesRuntime';

/**
 * One classic script that defines `window.fallingClassesGuest`. If an answer
 * cannot be compiled, that function throws the reason for the page to show.
 */
export function guestScript(
  compiler: Compiler,
  runtime: string,
  answers: [Exercise, Files][],
): string {
  const exercises: string[] = [];
  const texts: Files = {};
  for (const [exercise, given] of answers) {
    const files = answerFiles(given);
    const refusal = filesProblem(exercise, files);
    if (refusal) return throwing(`${exercise.id}: ${refusal}`);
    const program = compiler.open(files, Object.keys(exercise.starter));
    const mistake = syntaxError(program);
    if (mistake) return throwing(`${exercise.id}/${mistake}`);

    const modules = [...emit(program, { before: [addGuards] })].map(
      ([path, { code }]) => `[${JSON.stringify(path)}, ${code}]`,
    );
    const pieces = JSON.stringify(exportedClasses(program));
    exercises.push(`{ modules: [${modules.join()}], pieces: ${pieces} }`);
    for (const path of workOf(program).keys()) {
      texts[`exercises/${exercise.id}/${path}`] = files[path];
    }
  }
  return define(`${runtime}
const ${guardName} = ${runtimeName}.step;
return {
  pieces: ${runtimeName}.piecesOf([${exercises.join()}], library),
  sources: ${JSON.stringify(indexSources(texts))},
};`);
}

// The body is a string for Function, so that code which the browser cannot
// parse is an error that the page shows, and so that the script is safe
// inside a <script> element whatever the student wrote.
function define(body: string): string {
  const text = JSON.stringify(body).replaceAll('<', '\\u003c');
  return `window.fallingClassesGuest = (library) => new Function('library', ${text})(library);\n`;
}

function throwing(message: string): string {
  return define(`throw new Error(${JSON.stringify(message)});`);
}

function syntaxError(program: ts.Program): string | undefined {
  for (const [path, source] of workOf(program)) {
    const [first] = program.getSyntacticDiagnostics(source);
    if (!first) continue;
    const { line } = source.getLineAndCharacterOfPosition(first.start);
    const message = ts.flattenDiagnosticMessageText(first.messageText, ' ');
    return `${path}:${line + 1}: ${message}`;
  }
}

/** Exports that are not abstract, and that `new` can make from a board. */
function exportedClasses(program: ts.Program): [string, string][] {
  const checker = program.getTypeChecker();
  const isWhole = (symbol: ts.Symbol): boolean => {
    const type = checker.getTypeOfSymbol(symbol);
    const isAbstract = type.symbol?.declarations?.some(
      (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract,
    );
    const takesBoard = type.getConstructSignatures().some(({ parameters }) =>
      parameters.slice(1).every(({ valueDeclaration: node }) => {
        const isParameter = node && ts.isParameter(node);
        return isParameter && checker.isOptionalParameter(node);
      }),
    );
    return takesBoard && !isAbstract;
  };
  return [...workOf(program)].flatMap(([path, source]) => {
    const file = checker.getSymbolAtLocation(source);
    return (file ? checker.getExportsOfModule(file) : [])
      .filter(isWhole)
      .map(({ name }): [string, string] => [path, name]);
  });
}
