import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { consumer, installed, runModule, tsc } from './consumer.js';

const PATH = 'puzzle-engines/minesweeper/element';

it('is harmless on a server', () => {
  const printed = runModule(`
    const before = Object.getOwnPropertyNames(globalThis).length;
    const element = await import('${PATH}');
    element.defineMinesweeper();
    console.log(Object.keys(element).join(), Object.getOwnPropertyNames(globalThis).length - before);`);
  expect(printed).toBe('defineMinesweeper 0');
});

// Chromium drops these as it reads them, so the browser tests can't see them.
it.each(['-webkit-user-select: none', '-webkit-touch-callout: none'])(
  'ships %s for Safari',
  (rule) => {
    const styles = join(installed, 'dist/element/shared/styles.js');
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
  const flags = ['--noEmit', '--strict', '--module', 'node16', 'element-types.ts'];
  expect(tsc(...flags)).toMatchObject({ stdout: '', status: 0 });
});
