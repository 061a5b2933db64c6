import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { defineConfig, globalIgnores } from 'eslint/config';
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import typescript from 'typescript';
import ts from 'typescript-eslint';

const core = ['board', 'pieces', 'game'];
const game = [...core, 'contract', 'variants', 'index'];
const plainData = ['checker', 'coursework', 'tutorial', 'grading'].map(
  (folder) => `classroom/${folder}`,
);
const [checker, coursework, tutorial] = plainData;
const common = [...game, 'diagram'];
const page = [...common, ...plainData, 'ui', 'classroom/pages/shared'];

/** What each part of src/ may import. classroom/build may import anything. */
const mayImport = {
  board: [],
  pieces: ['board'],
  game: ['board', 'pieces'],
  contract: core,
  variants: core,
  diagram: [],
  ui: [...core, 'variants'],
  inspector: [...core, 'variants', 'diagram', 'ui'],
  exercises: [],
  index: game,
  main: [...game, 'ui', 'inspector'],
  'classroom/checker': common,
  'classroom/coursework': [...common, checker],
  'classroom/tutorial': [...common, checker, coursework],
  'classroom/grading': [...common, checker, coursework, tutorial],
  'classroom/cli': [...common, ...plainData],
  'classroom/pages/shared': page,
  'classroom/pages/lab': page,
  'classroom/pages/tutorial': page,
  'classroom/pages/desk': page,
};

const src = join(dirname(fileURLToPath(import.meta.url)), 'src');

/** `board`, `classroom/cli` or `index`: the part of src/ that a path is in. */
function partOf(path) {
  const name = relative(src, path).split(sep).join('/');
  return /^(classroom\/(pages\/)?)?\w*/.exec(name)[0];
}

function importProblem(file, specifier) {
  const part = partOf(file);
  if (part === 'classroom/build') return;
  if (!Object.hasOwn(mayImport, part)) {
    return `Say in eslint.config.mjs what src/${part} may import.`;
  }
  if (specifier.startsWith('.')) {
    const allowed = [part, ...mayImport[part]];
    const target = partOf(join(dirname(file), specifier));
    if (allowed.includes(target) || specifier.endsWith('/package.json')) return;
    return `src/${part} may import only: ${allowed.join(', ')}.`;
  }
  if (game.includes(part)) return 'The rules need no package.';
  if (part === 'exercises' && !specifier.startsWith('falling-classes')) {
    return "An exercise imports what a teacher's own can.";
  }
  if (part !== 'classroom/cli' && isBuiltin(specifier)) {
    return 'This runs in browsers.';
  }
  // The class's report is rendered to a string, which needs no DOM.
  const isReport =
    dirname(file) === join(src, 'classroom', 'grading', 'report');
  if (isReport && specifier.startsWith('preact')) return;
  if (['classroom/cli', ...plainData].includes(part)) {
    if (/^(jquery|preact|@?codemirror)/.test(specifier))
      return 'This has no page.';
  }
}

/** The source file that a relative import names, if it is one. */
function importedFile(file, specifier) {
  if (!specifier.startsWith('.')) return;
  return ['.ts', '.tsx']
    .map((ending) => join(dirname(file), specifier + ending))
    .find(existsSync);
}

const knownImports = new Map();

function filesImportedBy(file) {
  if (!knownImports.has(file)) {
    const files = typescript
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => importedFile(file, fileName));
    knownImports.set(file, files.filter(Boolean));
  }
  return knownImports.get(file);
}

/** An import of types counts too: a reader has to follow it all the same. */
function circleProblem(file, specifier) {
  const first = importedFile(file, specifier);
  const reached = new Set(first ? [first] : []);
  for (const each of reached) {
    if (each === file) return 'This import leads back here, in a circle.';
    for (const next of filesImportedBy(each)) reached.add(next);
  }
}

const imports = {
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'({
      source,
    }) {
      if (typeof source?.value !== 'string') return;
      const message =
        importProblem(context.filename, source.value) ??
        circleProblem(context.filename, source.value);
      if (message) context.report({ node: source, message });
    },
  }),
};

const hostGlobals = [
  'window',
  'document',
  'localStorage',
  'indexedDB',
  'process',
  'Buffer',
  'require',
  '__dirname',
];
const clocks = ['Date', 'performance', 'setTimeout', 'setInterval'];

export default defineConfig(
  globalIgnores(['dist', 'lib', '.cache', '.parcel-cache', 'spec/released/*/']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_' },
      ],
    },
  },
  {
    files: ['**/*.js', '**/*.mjs'],
    languageOptions: {
      globals: {
        __dirname: false,
        console: false,
        module: false,
        process: false,
        require: false,
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { layout: { rules: { imports } } },
    rules: { 'layout/imports': 'error' },
  },
  {
    // Holds the pages to the browserslist of package.json.
    ...compat.configs['flat/recommended'],
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/classroom/{build,cli}/**'],
    settings: { lintAllEsApis: true },
  },
  {
    files: plainData.map((folder) => `src/${folder}/**/*.ts`),
    rules: { 'no-restricted-globals': ['error', ...hostGlobals] },
  },
  {
    files: [...core, 'contract', 'variants'].map(
      (folder) => `src/${folder}/*.ts`,
    ),
    rules: {
      'no-restricted-globals': ['error', ...hostGlobals, ...clocks],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
      ],
    },
  },
  {
    files: core.map((folder) => `src/${folder}/*.ts`),
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/consistent-type-assertions': [
        'error',
        { assertionStyle: 'never' },
      ],
    },
  },
  {
    // A starter is unfinished on purpose.
    files: ['src/exercises/*/starter/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
);
