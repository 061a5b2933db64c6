import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

const core = ['board', 'pieces', 'game'];
const shared = ['course', 'checker', 'ui'];
const page = [...shared, 'apps/shared'];

/** What each folder of src/ may import. tools/ may import anything. */
const mayImport = {
  board: [],
  pieces: ['board'],
  game: ['board', 'pieces'],
  variants: core,
  ui: [...core, 'variants'],
  inspector: [...core, 'variants', 'ui'],
  exercises: ['index', 'checker'],
  checker: core,
  course: ['checker'],
  'apps/cli': ['course', 'checker'],
  'apps/shared': shared,
  'apps/lab': page,
  'apps/tutorial': page,
  'apps/desk': page,
};

const src = join(dirname(fileURLToPath(import.meta.url)), 'src');

/** `board`, `apps/lab` or `index`: the part of src/ that a path is in. */
function partOf(path) {
  const [first, second] = relative(src, path).split(sep);
  return first === 'apps' ? `apps/${second}` : first.replace(/\.ts$/, '');
}

function importProblem(file, specifier) {
  const part = partOf(file);
  if (!Object.hasOwn(mayImport, part)) {
    return `Say in eslint.config.mjs what src/${part} may import.`;
  }
  if (specifier.startsWith('.')) {
    const allowed = [part, ...mayImport[part]];
    const target = partOf(join(dirname(file), specifier));
    if (allowed.includes(target) || specifier.endsWith('/package.json')) return;
    return `src/${part} may import only: ${allowed.join(', ')}.`;
  }
  if ([...core, 'variants'].includes(part)) return 'The rules need no package.';
  if (part !== 'apps/cli' && isBuiltin(specifier)) {
    return 'This runs in browsers.';
  }
  if (['apps/cli', 'course', 'checker'].includes(part)) {
    if (/^(jquery|@?codemirror)/.test(specifier)) return 'This has no page.';
  }
}

const imports = {
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'({
      source,
    }) {
      if (typeof source?.value !== 'string') return;
      const message = importProblem(context.filename, source.value);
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
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true },
      ],
    },
  },
  {
    files: ['src/*/**/*.ts'],
    ignores: ['src/tools/**'],
    plugins: { layout: { rules: { imports } } },
    rules: { 'layout/imports': 'error' },
  },
  {
    files: ['src/{checker,course}/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', ...hostGlobals] },
  },
  {
    files: [...core, 'variants'].map((folder) => `src/${folder}/*.ts`),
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
