import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const ENGINES = ['sudoku', 'tectonic', 'minesweeper', 'maze', 'sliding'];
const SHELLS = ['cli', 'element'];
const NODE_GLOBALS = ['process', 'Buffer', 'require', 'global', 'setImmediate'];
const DOM_GLOBALS = ['window', 'document', 'navigator', 'customElements', 'HTMLElement'];

const folders = (names) => `^(\\./|(\\.\\./)+)(${names.join('|')})/`;
const others = (names, own) => names.filter((name) => name !== own);

/** Imports run one way: cli and element → engines → digits → core. */
function layer(files, forbidden, { node = false, dom = false } = {}) {
  const patterns = [
    { regex: forbidden, message: 'Imports run cli and element → engines → digits → core.' },
    {
      regex: node ? '^(?!\\.|node:)' : '^(?!\\.)',
      message: 'There are no runtime dependencies, and only cli/ touches Node.',
    },
  ];
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': [
        'error',
        ...(node ? [] : NODE_GLOBALS),
        ...(dom ? [] : DOM_GLOBALS),
      ],
    },
  };
}

const ROOT_INDEX = '^\\.\\./index\\.js$';
// A shell may have a folder of its own that is named after an engine.
const privateTo = (shell) =>
  `(?!^\\./)${folders(ENGINES)}(?!index\\.js$)|${folders(['core', 'digits', ...others(SHELLS, shell)])}`;

export default defineConfig(
  globalIgnores(['dist', 'site', 'coverage', 'src/**/assembly/*.ts']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: {
        console: 'readonly',
        performance: 'readonly',
        process: 'readonly',
        TextEncoder: 'readonly',
        URL: 'readonly',
      },
    },
  },
  {
    files: ['src/**/*.ts', 'docs/playground/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Hot loops index typed arrays within bounds that the type checker cannot see.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  layer('src/index.ts', folders([...ENGINES, ...SHELLS])),
  layer('src/core/**', `${folders(['digits', ...ENGINES, ...SHELLS])}|${ROOT_INDEX}`),
  layer('src/digits/**', folders([...ENGINES, ...SHELLS])),
  ENGINES.map((name) => layer(`src/${name}/**`, folders([...others(ENGINES, name), ...SHELLS]))),
  // It runs in the build, and is not shipped.
  {
    files: ['src/**/assembly/compile.js'],
    rules: { 'no-restricted-imports': 'off', 'no-restricted-globals': 'off' },
  },
  layer('src/cli/**', privateTo('cli'), { node: true }),
  layer('src/element/**', privateTo('element'), { dom: true }),
  {
    files: ['docs/playground/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/(src|dist)/', message: 'Use the public import paths.' }] },
      ],
    },
  },
);
