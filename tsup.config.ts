import { defineConfig } from 'tsup';
import manifest from './package.json' with { type: 'json' };

const publicSources = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' ? [] : [target.default.replace(/^\.\/dist(.*)\.js$/, 'src$1.ts')],
);

// These compile to nothing.
const TYPES_ONLY = [
  'element/interface',
  'minesweeper/explaining/step',
  'sudoku/human/step',
  'sliding/optimal/descent',
];

// A file for each source file, not minified: bundling or minifying here defeats users' tree-shaking.
export default defineConfig({
  entry: [
    'src/**/*.ts',
    '!src/**/*.d.ts',
    '!src/**/assembly/**',
    ...TYPES_ONLY.map((name) => `!src/${name}.ts`),
  ],
  bundle: false,
  format: 'esm',
  target: 'es2022',
  clean: true,
  silent: true,
  dts: { entry: publicSources, compilerOptions: { ignoreDeprecations: '6.0' } },
});
