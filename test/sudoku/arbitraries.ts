import fc from 'fast-check';
import { generate, Sudoku } from '../../src/sudoku/index.js';

export const PUZZLE =
  '.....1...6....5.18.8...26..83.......9...5......27.....5.6.98..11.....796..3.....5';
export const SOLUTION =
  '359681274624375918781942653835219467967854132412736589576498321148523796293167845';

export const REGIONS_5 = 'AAABBAABBBCCDDDCCEDDCEEEE';
export const REGIONS_9 = [
  'AAAABBCCC',
  'AAABBBCCC',
  'AABBBBCCC',
  'DDDDEEEFF',
  'DDDEEEFFF',
  'DDEEEFFFF',
  'GGGHHHHII',
  'GGGHHHIII',
  'GGGHHIIII',
].join('');

export const pointOf = (size, cell) => ({ x: cell % size, y: Math.floor(cell / size) % size });

export const smallShapes = fc.constantFrom(
  { size: 4 },
  { size: 4, diagonals: true },
  { size: 5, regions: REGIONS_5 },
  { size: 6 },
  { size: 6, boxWidth: 2, diagonals: true },
  { size: 8 },
);

const anyShapes = fc.oneof(
  fc.constant({ size: 9 }),
  smallShapes,
  fc.constantFrom(
    { size: 8, boxWidth: 2 },
    { size: 9, regions: REGIONS_9, diagonals: true },
    ...[10, 12, 16, 16, 25].map((size) => ({ size })),
    { size: 18, boxWidth: 2 },
  ),
);

/** Any clues, lawful or not, from none to a full grid. */
export const puzzles = anyShapes.chain((shape) => {
  const { size } = shape;
  return fc
    .tuple(
      fc.integer({ min: 0, max: 10 }),
      fc.integer({ min: 1, max: size }),
      fc.boolean(),
      fc.integer(),
    )
    .map(([tenths, span, isHigh, seed]) => {
      let state = seed;
      const below = (bound) =>
        ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 12) % bound;
      const digit = () => (below(10) >= tenths ? 0 : isHigh ? size - below(span) : 1 + below(span));
      return new Sudoku(
        Array.from({ length: size }, () => Array.from({ length: size }, digit)),
        shape,
      );
    });
});

const moves = fc.array(fc.tuple(fc.nat(624), fc.boolean(), fc.nat(24)), { maxLength: 12 });

function play(puzzle, played) {
  return played.reduce((grid, [index, isMark, digit]) => {
    const cell = pointOf(grid.size, index);
    if (grid.isClue(cell)) return grid;
    return grid[isMark ? 'toggleMark' : 'place'](cell, (digit % grid.size) + 1);
  }, puzzle);
}

/** Puzzles with a player's digits and pencil marks. */
export const games = fc
  .tuple(puzzles, fc.boolean(), moves)
  .map(([puzzle, isPencilled, played]) =>
    play(isPencilled ? puzzle.withCandidates() : puzzle, played),
  );

/** A good puzzle with clues lost, and perhaps a stray digit or marks: it has none, one or many solutions. */
export function nearPuzzles(shapes) {
  const losses = fc.array(fc.nat(99), { maxLength: 2 });
  const stray = fc.array(fc.tuple(fc.nat(99), fc.nat(511)), { maxLength: 2 });
  return fc.tuple(shapes, fc.nat(), losses, stray).map(([shape, seed, lost, strays]) => {
    let grid = generate({ ...shape, seed }).puzzle;
    const { size } = grid;
    const clues = [...grid.clues].flatMap((symbol, cell) => (symbol === '.' ? [] : [cell]));
    for (const i of lost) grid = grid.withClue(pointOf(size, clues[i % clues.length]));
    for (const [index, bits] of strays) {
      const cell = pointOf(size, index);
      const digits = Array.from({ length: size }, (_, i) => i + 1).filter(
        (d) => (bits >> (d - 1)) & 1,
      );
      if (grid.isClue(cell)) continue;
      grid = bits % 3 === 0 ? grid.place(cell, (bits % size) + 1) : grid.withMarks(cell, digits);
    }
    return grid;
  });
}
