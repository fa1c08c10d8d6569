import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { consumer, installed, runModule, tsc } from './consumer.js';

it.each([
  ['minesweeper', 'defineMinesweeper'],
  ['sudoku', 'defineSudoku'],
  ['sudoku/variants', 'defineVariant'],
  ['tectonic', 'defineTectonic'],
])('is harmless on a server, for %s', (engine, define) => {
  const printed = runModule(`
    const before = Object.getOwnPropertyNames(globalThis).length;
    const element = await import('puzzle-engines/${engine}/element');
    element.${define}();
    console.log(Object.keys(element).join(), Object.getOwnPropertyNames(globalThis).length - before);`);
  expect(printed).toBe(`${define} 0`);
});

// Chromium drops these as it reads them, so the browser tests can't see them.
it.each(['-webkit-user-select: none', '-webkit-touch-callout: none'])(
  'ships %s for Safari',
  (rule) => {
    const styles = join(installed, 'dist/chunks/element-shared.js');
    expect(readFileSync(styles, 'utf8')).toContain(rule);
  },
);

const IMPORTS = ['minesweeper', 'sudoku', 'sudoku/variants', 'tectonic']
  .map((engine) => `import 'puzzle-engines/${engine}/element';`)
  .join('\n');
const FLAGS = ['--noEmit', '--strict', '--module', 'node16'];

it('gives TypeScript the tags and their events, with no React installed', () => {
  writeFileSync(
    join(consumer, 'element-types.ts'),
    `${IMPORTS}
    const game = document.createElement('mine-sweeper');
    game.addEventListener('minesweeper-win', ({ detail }) => detail.board.mines + game.elapsedMs);
    // @ts-expect-error: a move does not give the mines away
    document.addEventListener('minesweeper-move', ({ detail }) => detail.board);
    game.messages = { hint: 'Tipp', faces: { mine: 'Mine' }, step: ({ cell }) => String(cell.x) };
    // @ts-expect-error: that text takes the seconds
    game.messages = { won: 'Gewonnen' };
    document.querySelector('tectonic-grid')?.game?.grid.zones;
    document.addEventListener('variant-win', ({ detail }) => detail.game.variant.constraints);
    document.addEventListener('sudoku-win', ({ detail }) => detail.game.grid.shape);`,
  );
  expect(tsc(...FLAGS, 'element-types.ts')).toMatchObject({ stdout: '', status: 0 });
});

it("gives React's JSX the tags", () => {
  writeFileSync(
    join(consumer, 'element-types.tsx'),
    `${IMPORTS}
    export const games = [
      <mine-sweeper level="expert" className="wide" onminesweeper-win={({ detail }) => detail.seed} />,
      <sudoku-grid size={6} hints={false} ref={(it) => void it?.save()} />,
      <variant-grid kinds="cage" storageKey="daily" />,
      <tectonic-grid width="7" key="a" />,
      // @ts-expect-error: that is another tag's attribute
      <sudoku-grid level="expert" />,
    ];`,
  );
  const react = resolve('node_modules/@types/react');
  const paths = { react: [react], 'react/jsx-runtime': [join(react, 'jsx-runtime.d.ts')] };
  const compilerOptions = {
    noEmit: true,
    strict: true,
    skipLibCheck: true,
    module: 'preserve',
    target: 'es2022',
    jsx: 'react-jsx',
    paths,
  };
  const config = JSON.stringify({ compilerOptions, files: ['element-types.tsx'] });
  writeFileSync(join(consumer, 'react.json'), config);
  expect(tsc('-p', 'react.json')).toMatchObject({ stdout: '', status: 0 });
});
