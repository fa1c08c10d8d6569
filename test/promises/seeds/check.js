// Holds a build of the library to the pinned seeds. It uses nothing but the web platform, so that the
// same file runs in Node, Deno, Bun and a browser.

/**
 * For each generator: from a pinned case and the engines, the text whose hash is pinned. A name is an
 * import path, with a suffix after a hyphen for a second generator of that path.
 */
const PRINTERS = {
  sudoku: ({ options }, { sudoku }) => sudoku.generate(options).puzzle.clues,

  'sudoku/variants': ({ options }, { 'sudoku/variants': variants }) =>
    JSON.stringify(variants.generate(options).puzzle),

  tectonic({ options }, { tectonic }) {
    const layout = options.layout && tectonic.fromLabels(options.layout);
    return tectonic.format(tectonic.generate({ ...options, layout }).puzzle, { style: 'puzzlink' });
  },

  minesweeper: ({ options }, { minesweeper }) =>
    minesweeper.format(minesweeper.generate(options).puzzle),

  'minesweeper-game'({ options, click }, { minesweeper }) {
    const game = minesweeper.reveal(minesweeper.newGame(options), click, { timeoutMs: Infinity });
    return minesweeper.format(game.board);
  },

  maze({ options }, { maze }) {
    const pattern =
      options.pattern === 42
        ? maze.Pattern42.forSize(options.width, options.height)
        : options.pattern && maze.parseMask(options.pattern, options);
    const { rows, entry, exit } = maze.generate({ ...options, pattern }).puzzle.toJSON();
    return JSON.stringify([rows, entry, exit]);
  },

  'maze-stream'({ options }, { maze }) {
    const rows = [];
    for (const row of maze.streamRows(options).rows) if (rows.push(row) === 50) break;
    return JSON.stringify(rows);
  },

  'maze/tilings'({ options }, { tilings, 'maze/tilings': maze }) {
    const tiling = tilings.Tiling.fromJSON({ format: 'tiling', version: 1, ...options.tiling });
    return JSON.stringify(maze.generate({ ...options, tiling }).puzzle);
  },

  'minesweeper/tilings'({ options }, { tilings, 'minesweeper/tilings': minesweeper }) {
    const tiling = tilings.Tiling.fromJSON({ format: 'tiling', version: 1, ...options.tiling });
    return minesweeper.generate({ ...options, tiling }).puzzle.mineCells.join();
  },

  sliding({ options }, { sliding }) {
    const goal = options.goal?.includes('/') ? sliding.parse(options.goal) : options.goal;
    return sliding.format(sliding.generate({ ...options, goal }).puzzle);
  },
};

async function sha1(text) {
  const digest = await globalThis.crypto.subtle.digest('SHA-1', new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** `load` imports an engine by its name. Resolves to the count of cases and those that moved. */
export async function checkSeeds(pinned, load) {
  const engines = { tilings: await load('tilings') };
  const report = { checked: 0, moved: [] };
  for (const [generator, cases] of Object.entries(pinned)) {
    const [engine] = generator.split('-');
    engines[engine] ??= await load(engine);
    for (const pin of cases) {
      const received = await sha1(PRINTERS[generator](pin, engines));
      if (received !== pin.sha1) report.moved.push({ generator, ...pin, received });
      report.checked++;
    }
  }
  return report;
}
