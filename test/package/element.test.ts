import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { bundle, consumer, runModule, spawn } from './consumer.js';

const PATH = 'puzzle-engines/minesweeper/element';

it('is harmless on a server', () => {
  const printed = runModule(`
    const before = Object.getOwnPropertyNames(globalThis).length;
    const element = await import('${PATH}');
    element.defineMinesweeper();
    console.log(Object.keys(element).join(), Object.getOwnPropertyNames(globalThis).length - before);`);
  expect(printed).toBe('defineMinesweeper 0');
});

it('bundles in 25 KB, with no other engine', () => {
  const { gzippedBytes, folders, files } = bundle(PATH, ['defineMinesweeper']);
  expect(gzippedBytes).toBeLessThanOrEqual(25_000);
  expect(folders).toEqual(['core', 'element', 'minesweeper']);
  expect(files.join()).not.toMatch(/text\/|svg/);
});

// Chromium drops these as it reads them, so the browser tests can't see them.
it.each(['-webkit-user-select: none', '-webkit-touch-callout: none'])(
  'ships %s for Safari',
  (rule) => {
    const styles = join(consumer, 'node_modules/puzzle-engines/dist/element/styles.js');
    expect(readFileSync(styles, 'utf8')).toContain(rule);
  },
);

it('gives TypeScript the tag and its events', () => {
  writeFileSync(
    join(consumer, 'element-types.ts'),
    `import '${PATH}';
    const game = document.createElement('mine-sweeper');
    game.addEventListener('minesweeper-win', ({ detail }) => detail.board.mines + game.elapsedMs);
    // @ts-expect-error: a move does not give the mines away
    document.addEventListener('minesweeper-move', ({ detail }) => detail.board);`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const flags = ['--noEmit', '--strict', '--module', 'node16', 'element-types.ts'];
  expect(spawn(process.execPath, [tsc, ...flags])).toMatchObject({ stdout: '', status: 0 });
});
