// What would stop an npm command. The real tools are not run, so a setting
// that no rule here knows is the reader's own business.
import ts from 'typescript';
import { wordsOf } from '../../../checker/compiler/typeErrors';
import type { Files } from '../../../checker/Course';
import { lineNumberAt } from '../../../checker/lines';
import { specsOf } from '../../judge/project';
import type { GoalFailure } from '../../StepVerdict';

/** The values of a file of settings, under names such as `scripts.start`. */
type Values = Map<string, { value: string[]; line: number }>;

/** Says what stops a tool, if this setting is sure to. */
type Rule = (value: string[], files: Files) => string | false | undefined;

const needs =
  (name: string): Rule =>
  (value) =>
    !value.some((item) => item.toLowerCase() === name) && `It needs "${name}".`;

const runs: Rule = ([command], files) => {
  if (command === undefined) return 'It is missing.';
  const [tool, ...words] = command.trim().split(/\s+/);
  if (!['parcel', 'tsc', 'jest', 'npx', 'npm', 'node'].includes(tool)) {
    return `There is no tool "${tool}".`;
  }
  const page = words.find((word) => !/^(build|serve|watch)$/.test(word));
  const isLost = page && page[0] !== '-' && !(page.replace('./', '') in files);
  return tool === 'parcel' && isLost && `There is no file ${page}.`;
};

const holds = (name: string, files: Files): boolean => {
  const start = name.replace(/^(<rootDir>|\.)(\/|$)|\/?\*.*|\/$/g, '');
  const paths = Object.keys(files);
  return !start || paths.some((path) => `${path}/`.startsWith(`${start}/`));
};

const isListed: Rule = (value) => value.length === 0 && 'It is missing.';

const scripts = ['start', 'check', 'test', 'build'];
const packages = [
  '@lezer/lr',
  '@types/jest',
  '@types/jquery',
  'jest',
  'jquery',
  'parcel',
  'ts-jest',
  'typescript',
];

const rules: Record<string, Record<string, Rule>> = {
  'package.json': Object.fromEntries([
    ...scripts.map((name) => [`scripts.${name}`, runs]),
    ...packages.map((name) => [`dependencies.${name}`, isListed]),
  ]),
  'jest.config.js': {
    preset: needs('ts-jest'),
    roots: (value, files) => {
      const lost = value.find((name) => !holds(name, files));
      return lost && `There is no folder "${lost}".`;
    },
  },
  'tsconfig.json': {
    include: (value, files) =>
      value.length > 0 &&
      !value.some((name) => holds(name, files)) &&
      'It names no folder that has code in it.',
    'compilerOptions.strict': needs('true'),
    'compilerOptions.lib': (value, files) =>
      value.length > 0 && needs('dom')(value, files),
    'compilerOptions.types': (value, files) => {
      const lost = value.find((name) => !/^(jest|jquery|node|\*)$/.test(name));
      if (lost) return `There are no types for "${lost}".`;
      return specsOf(files).length > 0 && needs('jest')(value, files);
    },
  },
};

/** `file` is package.json, tsconfig.json or jest.config.js. */
export function settingsFault(
  file: string,
  files: Files,
): GoalFailure | undefined {
  const text = files[file];
  if (text === undefined) return { message: `There is no ${file}.` };
  const fault = syntaxFault(file, text);
  if (fault) return fault;
  const values = valuesOf(file, text);
  for (const [name, rule] of Object.entries(rules[file])) {
    const { value = [], line = 1 } = values.get(name) ?? {};
    const why = rule(value, files);
    const key = name.replace(/^\w+\./, '');
    if (why) return { message: `"${key}": ${why}`, place: { file, line } };
  }
}

function syntaxFault(file: string, text: string): GoalFailure | undefined {
  const at = (offset: number, message: string): GoalFailure => ({
    message,
    place: { file, line: lineNumberAt(text, offset) },
  });
  if (!text.trim()) return at(0, 'It is empty.');
  const [first] = diagnosticsOf(file, text);
  if (first) return at(first.start ?? 0, wordsOf(first));
  if (file === 'jest.config.js' && !/\bmodule\s*\.\s*exports\s*=/.test(text)) {
    return at(0, 'Jest reads only what follows "module.exports =".');
  }
  try {
    if (file === 'package.json') JSON.parse(text);
  } catch {
    const offset = text.search(/,\s*[}\]]|(^|\s)\/[/*]/m);
    return at(offset, 'npm allows no comment, and no comma before a }.');
  }
}

function diagnosticsOf(path: string, text: string): ts.Diagnostic[] {
  if (path.endsWith('.js')) {
    const options = { fileName: path, reportDiagnostics: true };
    return ts.transpileModule(text, options).diagnostics ?? [];
  }
  const { error } = ts.parseConfigFileTextToJson(path, text);
  if (error || path === 'package.json') return error ? [error] : [];
  const host: ts.ParseConfigHost = {
    useCaseSensitiveFileNames: true,
    readDirectory: () => ['/src/main.ts'],
    fileExists: () => false,
    readFile: () => undefined,
  };
  const source = ts.parseJsonText(path, text);
  return ts.parseJsonSourceFileConfigFileContent(source, host, '/').errors;
}

function valuesOf(path: string, text: string): Values {
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  const plain = (node: ts.Node): string =>
    ts.isStringLiteralLike(node) ? node.text : node.getText(source);
  const values: Values = new Map();
  const visit = (node: ts.Node, above: string): void => {
    if (!ts.isPropertyAssignment(node)) {
      return ts.forEachChild(node, (child) => visit(child, above));
    }
    // It makes no difference which of the two lists a package is on.
    const name = above + plain(node.name).replace(/^devDep/, 'dep');
    const { initializer: inside } = node;
    if (ts.isObjectLiteralExpression(inside)) return visit(inside, `${name}.`);
    const items = ts.isArrayLiteralExpression(inside)
      ? inside.elements
      : [inside];
    const line = lineNumberAt(text, node.getStart(source));
    values.set(name, { value: items.map(plain), line });
  };
  visit(source, '');
  return values;
}
