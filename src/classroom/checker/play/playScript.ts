import type ts from 'typescript';
import { answerFiles, filesProblem, isTestFile, rootsOf } from '../answerFiles';
import { studentFilesOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import { emit } from '../compiler/emit';
import { faultText } from '../compiler/typeErrors';
import type { Exercise, Files } from '../Course';
import { indexSources } from './sourceIndex';
import { playableExports, whyNothingToPlay } from './playableExports';
import { addGuards, guardName } from './guards';
import { inlineScript } from './inlineScript';
import { callingName, showToInspector } from './showToInspector';

/** The name under which the built runtime.ts and load.ts keep their exports. */
export const runtimeName = '$fallingClassesRuntime';

/**
 * One classic script that defines `window.fallingClassesStudentCode`. If an answer
 * cannot be compiled, that function throws the reason for the page to show.
 */
export function playScript(
  compiler: Compiler,
  runtime: string,
  answers: [Exercise, Files][],
): string {
  const compiled: string[] = [];
  const texts: Files = {};
  let whyNot: string | undefined;
  let canPlay = false;
  for (const [exercise, given] of answers) {
    const files = answerFiles(given);
    const refusal = filesProblem(exercise, files);
    if (refusal) return throwing(`${exercise.id}: ${refusal}`);
    const roots = rootsOf(exercise, files).filter(
      (path) => !exercise.isProject || !isTestFile(path),
    );
    const program = compiler.open(files, roots);
    const mistake = syntaxError(program);
    if (mistake) return throwing(`${exercise.id}/${mistake}`);

    const modules = [
      ...emit(program, { before: [showToInspector, addGuards] }),
    ].map(([path, { code }]) => `[${JSON.stringify(path)}, ${code}]`);
    const playables = playableExports(program);
    if (playables.length === 0) whyNot ??= whyNothingToPlay(program);
    else canPlay = true;
    compiled.push(
      `{ modules: [${modules.join()}], playables: ${JSON.stringify(playables)} }`,
    );
    for (const path of studentFilesOf(program).keys()) {
      texts[`exercises/${exercise.id}/${path}`] = files[path];
    }
  }
  return define(`${runtime}
const ${guardName} = ${runtimeName}.step;
const ${callingName} = ${runtimeName}.calling;
return {
  ...${runtimeName}.load([${compiled.join()}], library),
  problem: ${JSON.stringify(canPlay ? undefined : whyNot)},
  contains: (method) => String(method).includes('${guardName}'),
  lineOfCall: ${runtimeName}.lineOfCall,
  sources: ${JSON.stringify(indexSources(texts))},
};`);
}

// The body is a string for Function, so that code which the browser cannot
// parse is an error that the page shows, and so that the script is safe
// inside a <script> element whatever the student wrote.
function define(body: string): string {
  const text = inlineScript(JSON.stringify(body));
  return `window.fallingClassesStudentCode = (library) => new Function('library', ${text})(library);\n`;
}

function throwing(message: string): string {
  return define(`throw new Error(${JSON.stringify(message)});`);
}

function syntaxError(program: ts.Program): string | undefined {
  for (const [path, source] of studentFilesOf(program)) {
    const [first] = program.getSyntacticDiagnostics(source);
    if (first) return faultText(path, source.text, first);
  }
}
