import fc from 'fast-check';
import { describe as suite, expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import * as square from '../../src/minesweeper/index.js';
import {
  bestGuess,
  describe,
  explain,
  formatGame,
  generate,
  hint,
  metrics,
  newGame,
  parseGame,
  probabilities,
  reveal,
  solve,
  TilingBoard,
  TilingPosition,
  toSvg,
  undo,
} from '../../src/minesweeper/tilings/index.js';
import {
  graphTiling,
  hexTiling,
  polarTiling,
  squareTiling,
  triangleTiling,
} from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';
import { cellsOf, tilings } from '../tilings/arbitraries.js';
import saved from './fixtures/tiling-game-v1.json' with { type: 'json' };

const smallTilings = tilings
  .map((tiling) => tiling.keep((cell) => cell < 20))
  .filter(({ cellCount }) => cellCount > 5);

const boardsOn = (someTilings, share) =>
  someTilings.chain((tiling) => {
    const cells = cellsOf(tiling);
    const maxLength = Math.ceil(share * cells.length);
    return fc.shuffledSubarray(cells, { minLength: 2, maxLength }).map(([start, ...mines]) => ({
      board: new TilingBoard(tiling, mines),
      start,
    }));
  });
const smallBoards = boardsOn(smallTilings, 0.3);

const openingOf = (board, start) => reveal(newGame({ board }), start).position;

function* choices(cells, count) {
  if (count === 0) return yield [];
  for (const [i, cell] of cells.entries()) {
    for (const rest of choices(cells.slice(i + 1), count - 1)) yield [cell, ...rest];
  }
}

/** Every way to lay the mines that gives the open cells their numbers. */
function layoutsOf(board, open) {
  const { tiling, mines, mineCells } = board;
  const touching = cellsOf(tiling).map((cell) => tiling.touchingOf(cell));
  const count = (layout, cell) => touching[cell].filter((other) => layout.includes(other)).length;
  const covered = cellsOf(tiling).filter((cell) => !open.includes(cell));
  return [...choices(covered, mines)].filter((layout) =>
    open.every((cell) => count(layout, cell) === count(mineCells, cell)),
  );
}

/** Opens each cell that is free in every layout, until there is none. */
function needsNoGuess(board, start) {
  for (let open = [start]; ;) {
    const layouts = layoutsOf(board, open);
    const safe = cellsOf(board.tiling).filter((cell) => !layouts.some((it) => it.includes(cell)));
    if (safe.length === open.length) return open.length + board.mines === board.tiling.cellCount;
    open = safe;
  }
}

/** How many of the layouts perfect play wins. */
function bestWins(tiling, layouts, open) {
  if (layouts.length === 1) return 1;
  const covered = cellsOf(tiling).filter((cell) => !open.includes(cell));
  const safe = covered.find((cell) => !layouts.flat().includes(cell));
  const tried = safe === undefined ? covered : [safe];
  return Math.max(...tried.map((cell) => winsAfter(tiling, layouts, open, cell)));
}

function winsAfter(tiling, layouts, open, cell) {
  const survived = layouts.filter((layout) => !layout.includes(cell));
  const shown = (layout) => tiling.touchingOf(cell).filter((it) => layout.includes(it)).length;
  let wins = 0;
  for (const number of new Set(survived.map(shown))) {
    const left = survived.filter((layout) => shown(layout) === number);
    wins += bestWins(tiling, left, [...open, cell]);
  }
  return wins;
}

const openCellsOf = ({ tiling, views }) =>
  cellsOf(tiling).filter((cell) => typeof views[cell] === 'number');

suite('beside brute force', () => {
  it('generates boards that keep the start free and need no guess', () => {
    let made = 0;
    const property = fc.property(smallTilings, fc.nat(4), fc.nat(), (tiling, wanted, seed) => {
      const start = seed % tiling.cellCount;
      const free = [start, ...tiling.touchingOf(start)];
      const mines = Math.min(wanted, tiling.cellCount - free.length);
      const result = generate({
        tiling,
        mines,
        start,
        seed,
        maxSteps: 50_000,
        fallback: 'ordinary',
      });
      expect(result.puzzle.mineCells.filter((cell) => !free.includes(cell))).toHaveLength(mines);
      if (!result.noGuess) return;
      made++;
      expect(needsNoGuess(result.puzzle, start)).toBe(true);
      expect(solve(result.puzzle, start).hardestRule).toBe(result.hardestRule);
    });
    fc.assert(property, { numRuns: sweep(80, 2000) });
    expect(made).toBeGreaterThan(40);
  });

  it('solves exactly the boards that need no guess', () => {
    const property = fc.property(smallBoards, ({ board, start }) => {
      expect(solve(board, start).status).toBe(needsNoGuess(board, start) ? 'solved' : 'stuck');
    });
    fc.assert(property, { numRuns: sweep(80, 2000) });
  });

  it('gives the share of layouts as the probability, and a hint whenever one is 0', () => {
    const property = fc.property(smallBoards, ({ board, start }) => {
      const position = openingOf(board, start);
      const open = openCellsOf(position);
      const layouts = layoutsOf(board, open);
      const shares = cellsOf(board.tiling).map((cell) =>
        open.includes(cell)
          ? null
          : layouts.filter((it) => it.includes(cell)).length / layouts.length,
      );
      const near = (share) => (share === null ? null : expect.closeTo(share, 9));
      expect(probabilities(position).cells).toEqual(shares.map(near));
      const { step } = hint(position);
      expect(step ? shares[step.cell] : null).toBe(shares.includes(0) ? 0 : null);
    });
    fc.assert(property, { numRuns: sweep(80, 2000) });
  });

  it('explains with cells that are safe in every layout, until solve would stop', () => {
    const property = fc.property(smallBoards, ({ board, start }) => {
      const { steps, ...result } = explain(board, start);
      expect(result).toEqual(solve(board, start));
      const open = [start];
      for (const { deductions } of steps) {
        const { safe } = deductions.at(-1);
        expect(
          layoutsOf(board, open)
            .flat()
            .filter((it) => safe.includes(it)),
        ).toEqual([]);
        open.push(...safe);
      }
      expect(board.tiling.cellCount - board.mines - open.length).toBe(result.safeCellsLeft);
    });
    fc.assert(property, { numRuns: sweep(40, 1000) });
  });

  it('guesses as well as a naive game tree', () => {
    const tiny = smallTilings.map((tiling) => tiling.keep((cell) => cell < 9));
    const property = fc.property(boardsOn(tiny, 0.5), ({ board, start }) => {
      const position = openingOf(board, start);
      const open = openCellsOf(position);
      fc.pre(open.length + board.mines < board.tiling.cellCount);
      const layouts = layoutsOf(board, open);
      const { cell, winChance } = bestGuess(position);
      const best = bestWins(board.tiling, layouts, open);
      expect(winsAfter(board.tiling, layouts, open, cell)).toBe(best);
      expect(winChance).toBeCloseTo(best / layouts.length, 12);
    });
    fc.assert(property, { numRuns: sweep(40, 1000) });
  });
});

it('agrees with the square engine on a square tiling', () => {
  const [width, height] = [9, 7];
  const placeOf = (cell) => ({ x: cell % width, y: Math.floor(cell / width) });
  const boards = boardsOn(fc.constant(squareTiling({ width, height })), 0.25);
  const property = fc.property(boards, ({ board, start }) => {
    const signs = cellsOf(board.tiling).map((cell) => (board.isMine(cell) ? '*' : '.'));
    const twin = new square.Board(signs.join('').match(/.{9}/g));
    expect(metrics(board)).toEqual(square.metrics(twin));
    for (const maxRule of ['single', 'pair', 'frontier', 'count']) {
      expect(solve(board, start, { maxRule })).toEqual(
        square.solve(twin, placeOf(start), { maxRule }),
      );
    }
    const { position } = square.reveal(square.newGame({ board: twin }), placeOf(start));
    const expected = square.probabilities(position).rows.flat();
    const near = (share) => (share === null ? null : expect.closeTo(share, 9));
    expect(probabilities(openingOf(board, start)).cells).toEqual(expected.map(near));
  });
  fc.assert(property, { numRuns: sweep(60, 1000) });
});

it('takes a coin flip at once, before a safer cell, among too many layouts to search', () => {
  // Cells 1 and 2 share a mine, and no other cell touches just one of them.
  const apart = Array.from({ length: 40 }, () => []);
  const tiling = graphTiling([[1, 2], [0, 2], [0, 1], ...apart]);
  const views = cellsOf(tiling).map((cell) => (cell === 0 ? 1 : 'covered'));
  const guess = bestGuess(new TilingPosition(tiling, 5, views));
  expect(guess).toMatchObject({
    cell: 1,
    probability: 0.5,
    winChance: null,
    reason: 'even-chance',
  });
});

it('looks ahead on triangles, where a cell touches twelve', () => {
  const tiling = triangleTiling({ width: 21, height: 12 });
  const { puzzle, start } = generate({
    tiling,
    mines: 90,
    seed: 1,
    method: 'ordinary',
    firstClick: 'safe',
  });
  const position = openingOf(puzzle, start);
  const { cell, probability } = bestGuess(position);
  const { cells, safest } = probabilities(position);
  expect(probability).toBeCloseTo(cells[cell], 12);
  expect(probability).toBeLessThan(safest.probability + 0.05);
});

it('names a cell by row and column where the tiling has them', () => {
  const stepOn = (tiling) => {
    const views = cellsOf(tiling).map((cell) => (cell === 1 ? 0 : 'covered'));
    return JSON.parse(JSON.stringify(hint(new TilingPosition(tiling, 0, views)).step));
  };
  const hex = stepOn(hexTiling({ width: 2, height: 2 }));
  expect(describe(hex)).toBe('The 0 at R1C2 touches no mine, so R1C1, R2C1 and R2C2 are safe.');
  expect(describe(hex.deductions[0], { locale: 'fr' })).toContain('L1C2');
  expect(describe(stepOn(polarTiling({ rings: 2 })))).toContain('The 0 at #1');
  expect(describe(hex, { nameCell: (cell) => 'ABCD'[cell] })).toContain('A, C and D');
});

suite('generate', () => {
  it.each([
    hexTiling({ width: 20, height: 20 }),
    hexTiling({ width: 20, height: 20, wrap: true }),
    triangleTiling({ width: 28, height: 16 }),
  ])('repairs a dense board on a $kind tiling', (tiling) => {
    const { puzzle, start } = generate({ tiling, mines: 130, seed: 1 });
    expect(solve(puzzle, start).status).toBe('solved');
  });

  it.each(['single', 'pair', 'frontier'])('meets the rule %s', (rule) => {
    const options = { tiling: hexTiling({ width: 12, height: 12 }), mines: 30, seed: 1 };
    const { puzzle, start } = generate({ ...options, minRule: rule, maxRule: rule });
    expect(solve(puzzle, start).hardestRule).toBe(rule);
  });

  it('refuses too many mines, and a request that no board meets', () => {
    const tiling = hexTiling({ width: 3, height: 3 });
    expect(() => generate({ tiling, mines: 3 })).toThrow(/at most 2/);
    const twoApart = graphTiling([[], [], []]);
    expect(() => generate({ tiling: twoApart, mines: 1 })).toThrow(GenerationError);
  });
});

suite('a game', () => {
  const tiling = hexTiling({ width: 5, height: 1 });
  const board = new TilingBoard(tiling, [2]);

  it('counts past 9', () => {
    const triangles = triangleTiling({ width: 7, height: 3 });
    const full = new TilingBoard(triangles, triangles.touchingOf(10));
    const opened = reveal(newGame({ board: full }), 10);
    expect([full.numberAt(10), opened.viewAt(10), opened.position.viewAt(10)]).toEqual([
      12, 12, 12,
    ]);
  });

  it('takes no move once it is lost, and is drawn with the mine that was hit', () => {
    const lost = reveal(newGame({ board }), 2);
    expect([0, 4].reduce((game, cell) => reveal(game, cell), lost).status).toBe('lost');
    expect(toSvg(lost)).toMatch(/<title>Minesweeper game, lost on a hex.*#ff9a8f/);
    expect(toSvg(undo(lost))).not.toMatch(/<circle|#ff9a8f/);
  });

  it('lays the board that generate gives', () => {
    const options = {
      tiling: hexTiling({ width: 12, height: 12 }),
      mines: 30,
      seed: 1,
      minRule: 'pair',
    };
    expect(reveal(newGame(options), 5).board).toEqual(generate({ ...options, start: 5 }).puzzle);
  });

  it('refuses mines that some first click would leave no room for, and the values of squares', () => {
    expect(() => newGame({ tiling, mines: 3 })).toThrow(/at most 2/);
    expect(newGame({ tiling, mines: 4, firstClick: 'safe' }).minesLeft).toBe(4);
    expect(() => newGame({ mines: 1 })).toThrow('tiling must be a Tiling');
    expect(() => reveal(newGame({ board }), { x: 0, y: 0 })).toThrow('cell must be an integer');
    expect(() => reveal(square.newGame(), 0)).toThrow(/from puzzle-engines\/minesweeper$/);
  });

  it('opens from its save', () => {
    const game = parseGame(`# Monday\n${JSON.stringify(saved)}`);
    expect(JSON.parse(formatGame(game))).toEqual(saved);
    expect(game).toMatchObject({
      status: 'playing',
      minesLeft: 4,
      undone: [{ kind: 'flag', cell: 24 }],
    });
  });
});
