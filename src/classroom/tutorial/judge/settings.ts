import ts from 'typescript';
import { faultText } from '../../checker/compiler/typeErrors';
import type { Files } from '../../checker/Course';
import { lineNumberAt } from '../../checker/lines';
import { specsOf } from './project';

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

const rules: Record<string, Rule> = {
  scripts: runs,
  dependencies: ([version]) => version === undefined && 'It is missing.',
  preset: needs('ts-jest'),
  roots: (value, files) => {
    const lost = value.find((name) => !holds(name, files));
    return lost && `There is no folder "${lost}".`;
  },
  include: (value, files) =>
    value.length > 0 &&
    !value.some((name) => holds(name, files)) &&
    'It names no folder that has code in it.',
  'compilerOptions.lib': (value, files) =>
    value.length > 0 && needs('dom')(value, files),
  'compilerOptions.types': (value, files) => {
    const lost = value.find((name) => !/^(jest|jquery|node|\*)$/.test(name));
    if (lost) return `There are no types for "${lost}".`;
    return specsOf(files).length > 0 && needs('jest')(value, files);
  },
};

const harmless = /^(name|private|version|description|author|license|keywords)$/;

/**
 * Faults are what would stop an npm command. Doubts are the other ways in
 * which the settings differ, since only the real tools know their effect.
 */
export function examineSettings(
  yours: Files,
  ours: Files,
): { faults: string[]; doubts: string[] } {
  const faults: string[] = [];
  const doubts: string[] = [];
  for (const path of Object.keys(ours).filter((p) => /\.js(on)?$/.test(p))) {
    const fault = path in yours ? syntaxFault(path, yours[path]) : '';
    if (!(path in yours)) faults.push(`There is no ${path}.`);
    if (fault) faults.push(fault);
    if (fault !== undefined) continue;

    const [given, wanted] = [yours, ours].map((f) => valuesOf(path, f[path]));
    for (const name of new Set([...wanted.keys(), ...given.keys()])) {
      const { value = [], line } = given.get(name) ?? wanted.get(name) ?? {};
      const yourValue = given.has(name) ? value : [];
      const ourValue = wanted.get(name)?.value;
      if (isSame(yourValue, ourValue) || harmless.test(name)) continue;
      if (name.startsWith('scripts.') && !ourValue) continue;

      const rule = rules[name] ?? rules[name.split('.')[0]];
      const stops = rule?.(yourValue, yours);
      const about = `${path}:${line}: "${name.replace(/^\w+\./, '')}"`;
      const right = ourValue ? `has ${ourValue.join(', ')}` : 'does not set it';
      if (stops) faults.push(`${about}: ${stops} The tutorial ${right}.`);
      else doubts.push(`${about} is not as in the tutorial, which ${right}.`);
    }
  }
  return { faults, doubts };
}

function isSame(yours: string[], ours?: string[]): boolean {
  const key = (value?: string[]): string => `${value && [...value].sort()}`;
  return key(yours) === key(ours);
}

function syntaxFault(path: string, text: string): string | undefined {
  if (!text.trim()) return `${path}:1: It is empty.`;
  const [first] = diagnosticsOf(path, text);
  if (first) return faultText(path, text, first);
  if (path === 'jest.config.js' && !/\bmodule\s*\.\s*exports\s*=/.test(text)) {
    return `${path}:1: Jest reads only what follows "module.exports =".`;
  }
  try {
    if (path === 'package.json') JSON.parse(text);
  } catch {
    const line = lineNumberAt(text, text.search(/,\s*[}\]]|(^|\s)\/[/*]/m));
    return `${path}:${line}: npm allows no comment, and no comma before a }.`;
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
