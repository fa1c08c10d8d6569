import { readFileSync, statSync } from 'node:fs';
import { posix, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript';
import tseslint from 'typescript-eslint';

const SHARED = ['digits', 'tilings'];
const ENGINES = ['sudoku', 'tectonic', 'minesweeper', 'maze', 'sliding'];
const EXTENSIONS = ['sudoku/variants', 'maze/tilings', 'minesweeper/tilings'];
const SHELLS = ['cli', 'element'];
const SHARED_BY_ELEMENTS = ['element/shared', 'element/digit-grid'];
const NODE_GLOBALS = ['process', 'Buffer', 'require', 'global', 'setImmediate'];
// React Native and Jest's jsdom lack these, so only the command may use them.
const TEXT_CODECS = ['TextDecoder', 'TextEncoder'];
const DOM_GLOBALS = ['window', 'document', 'navigator', 'customElements', 'HTMLElement'];

const SOURCE = resolve(import.meta.dirname, 'src');
const PUBLIC_MODULES = [
  'index.ts',
  ...['tilings', ...ENGINES, ...EXTENSIONS].map((folder) => `${folder}/index.ts`),
];

/** The folder whose rules a module follows, such as `core`, `maze/tilings` or `element/shared`. */
function homeOf(module) {
  const [top, second, third] = module.split('/');
  const isNested = EXTENSIONS.includes(`${top}/${second}`) || (top === 'element' && third);
  return isNested ? `${top}/${second}` : top;
}

/** Both are paths within src/, such as `core/cell.ts`. */
function mayImport(importer, imported) {
  const [from, to] = [homeOf(importer), homeOf(imported)];
  const [top] = from.split('/');
  if (from === to) return true;
  if (SHELLS.includes(top)) {
    const isEntryOfElement = from === 'element/browser' && to.startsWith('element/');
    const isSharedByElements = top === 'element' && SHARED_BY_ELEMENTS.includes(to);
    // What an element saves is checked as every stored value is.
    if (importer === 'element/shared/saved.ts') return to === 'core';
    return PUBLIC_MODULES.includes(imported) || isEntryOfElement || isSharedByElements;
  }
  if (to === 'core') return true;
  if (SHARED.includes(to)) return from !== 'core' && !SHARED.includes(from);
  return EXTENSIONS.includes(from) && to === top;
}

/** A rule that asks `faultOf(importer, imported)` about each relative import, of types too. */
function importRule(faultOf) {
  return {
    create: (context) => ({
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]'({
        source,
      }) {
        if (!source.value?.startsWith('.')) return;
        const importer = relative(SOURCE, context.filename).replaceAll(sep, '/');
        const message = faultOf(importer, moduleAt(importer, source.value));
        if (message) context.report({ node: source, message });
      },
    }),
  };
}

function moduleAt(importer, specifier) {
  return posix.join(posix.dirname(importer), specifier).replace(/\.js$/, '.ts');
}

const scanned = new Map();

/** A module is scanned again when it has changed, since an editor keeps the linter running. */
function importsOf(module) {
  const path = resolve(SOURCE, module);
  const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  if (changedAt === undefined) return [];
  if (scanned.get(module)?.changedAt !== changedAt) {
    const modules = ts
      .preProcessFile(readFileSync(path, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => moduleAt(module, fileName));
    scanned.set(module, { changedAt, modules });
  }
  return scanned.get(module).modules;
}

/** The shortest chain of imports from one module to another, if there is one. */
function chainOfImports(first, last) {
  const chains = new Map([[first, [first]]]);
  for (const [module, chain] of chains) {
    if (module === last) return chain;
    for (const next of importsOf(module)) {
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return undefined;
}

// The usual plugin passes over imports of types, which tangle modules for a reader just as much.
const imports = {
  rules: {
    layers: importRule((importer, imported) =>
      mayImport(importer, imported)
        ? undefined
        : `${homeOf(importer)} may not import ${imported}: see the layers in docs/architecture.md.`,
    ),
    'no-circle': importRule((importer, imported) => {
      const chain = chainOfImports(imported, importer);
      return chain && `These imports run in a circle: ${[importer, ...chain].join(' → ')}.`;
    }),
  },
};

/** The packages and the globals of a host that the files may use. By default there are none. */
function platform(files, { packages = [], globals = [] } = {}) {
  const regex = `^(?!${['\\.', ...packages].join('|')})`;
  const message = 'Only cli/ touches Node, and only sudoku/variants/ has a dependency.';
  const forbidden = [...NODE_GLOBALS, ...TEXT_CODECS, ...DOM_GLOBALS].filter(
    (name) => !globals.includes(name),
  );
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-globals': ['error', ...forbidden],
    },
  };
}

export default defineConfig(
  globalIgnores(['compiled', 'dist', 'site', 'coverage', 'src/**/assembly/*.ts']),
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
    files: ['docs/reference/search/browser/dialog.js'],
    languageOptions: {
      globals: {
        document: 'readonly',
        fetch: 'readonly',
        history: 'readonly',
        location: 'readonly',
        matchMedia: 'readonly',
      },
    },
  },
  {
    // Jest runs these, with its own globals.
    files: ['test/package/hosts/*.cjs'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.ts', 'docs/playground/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Hot loops index typed arrays within bounds that the type checker cannot see.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // The slowest rule of all, and there are no enums.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      // React's list of tags is in a namespace.
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { imports },
    rules: { 'imports/layers': 'error', 'imports/no-circle': 'error' },
  },
  platform('src/**/*.ts'),
  platform('src/sudoku/variants/**', { packages: ['lz-string$'] }),
  platform('src/cli/**', { packages: ['node:'], globals: [...NODE_GLOBALS, ...TEXT_CODECS] }),
  platform('src/element/**', { globals: DOM_GLOBALS }),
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
