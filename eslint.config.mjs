import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const core = ['board', 'pieces', 'game'];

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
  lab: ['checker', 'ui', 'inspector'],
};
const everything = [...Object.keys(mayImport), 'tools', 'index', 'main'];

function importRule(folder) {
  const allowed = [folder, ...mayImport[folder]];
  const banned = everything.filter((name) => !allowed.includes(name));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${banned.join('|')})(/|$)`,
      message: `src/${folder} may import only: ${allowed.join(', ')}.`,
    },
  ];
  if ([...core, 'variants'].includes(folder)) {
    patterns.push({ regex: '^[^.]', message: 'The rules need no package.' });
  } else if (folder !== 'course') {
    patterns.push({ regex: '^node:', message: 'This runs in browsers.' });
  }
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const hostGlobals = ['window', 'document', 'process', 'Buffer', 'require'];
const clocks = ['Date', 'performance', 'setTimeout', 'setInterval'];

export default defineConfig(
  globalIgnores(['dist', 'lib', '.cache', '.parcel-cache']),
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
  Object.keys(mayImport).map(importRule),
  {
    files: ['src/checker/**/*.ts'],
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
