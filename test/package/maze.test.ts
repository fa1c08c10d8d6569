import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, consumer, runModule, spawn } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/maze';`;

it('keeps a maze in a byte a cell', () => {
  const code = `${IMPORT}
    const used = async () => {
      for (let i = 0; i < 3; i++) await new Promise((resume) => setTimeout(resume, 20, gc()));
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    };
    const before = await used();
    globalThis.kept = engine.generate({ width: 3000, height: 3000 }).puzzle.closeWall({ x: 1, y: 1 }, 'E');
    console.log(((await used()) - before) / 9e6);`;
  expect(Number(runModule(code, ['--expose-gc']))).toBeLessThan(1.1);
});

it.each(sweep([[1500, 64]], [[3000, 256]]))(
  'generates, writes, reads, solves and audits side %i in a %i MB heap',
  (side, heap) => {
    const code = `${IMPORT}
    const { puzzle } = engine.generate({ pattern: engine.Pattern42.forSize(${side}, ${side}), seed: 1 });
    const text = engine.format(puzzle);
    const { valid, kind } = engine.audit(text);
    console.log(engine.parse(text).equals(puzzle), valid, kind);`;
    expect(runModule(code, [`--max-old-space-size=${heap}`])).toBe('true true perfect');
  },
);

it('draws a million hexagons, with the way through, in a 256 MB heap', () => {
  const code = `import { generate, solve, toSvg } from 'puzzle-engines/maze/tilings';
    import { hexTiling } from 'puzzle-engines/tilings';
    const { puzzle } = generate({ tiling: hexTiling({ width: 1000, height: 1000 }), seed: 1 });
    console.log(toSvg(puzzle, { path: solve(puzzle).path }).slice(-7));`;
  expect(runModule(code, ['--max-old-space-size=256'])).toBe('</svg>');
});

it('streams 10 million cells in a 16 MB heap', () => {
  const code = `${IMPORT}
    let count = 0;
    for (const row of engine.streamRows({ width: 100 }).rows) if ((count += row.length) === 1e7) break;
    console.log(count);`;
  expect(runModule(code, ['--max-old-space-size=16'])).toBe('10000000');
});

it('runs a configuration, and passes the audit of its output', () => {
  const config =
    'WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=maze.txt\nPERFECT=False\n';
  writeFileSync(join(consumer, 'config.txt'), config);
  expect(spawn(command, ['maze', 'run', 'config.txt']).status).toBe(0);
  expect(spawn(command, ['maze', 'audit'], readFileSync(join(consumer, 'maze.txt')))).toMatchObject(
    {
      status: 0,
      stdout: expect.stringMatching(/^20×15, a Pac-Man board\n.*\nvalid\n$/),
    },
  );
});
