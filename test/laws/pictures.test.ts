// What the theme and the width do to the picture of every engine.

import { describe, expect, it } from 'vitest';
import { pictures } from '../../docs/pictures/themes.js';
import * as maze from '../../src/maze/index.js';
import * as minesweeper from '../../src/minesweeper/index.js';
import * as sliding from '../../src/sliding/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { attribute, pictureLaws } from './pictures.js';

const seed = 1;

function lastPatternOf(engine, size, options) {
  const { puzzle } = engine.generate({ ...size, seed });
  const { steps } = engine.explain(puzzle);
  const index = Math.max(
    0,
    steps.findLastIndex((step) => step.eliminations.length > 0),
  );
  const grid = steps.slice(0, index).reduce((it, step) => engine.apply(it, step), puzzle);
  return (frame) => engine.toSvg(grid, { step: steps[index], ...options, ...frame });
}

pictureLaws('a Sudoku', (side) => lastPatternOf(sudoku, { size: side }));
pictureLaws('a Tectonic', (side) =>
  lastPatternOf(tectonic, { width: side, height: side }, { tintZones: true }),
);
pictureLaws('a Minesweeper board', (side) => {
  const { puzzle, start } = minesweeper.generate({ width: side, height: side, mines: 2, seed });
  return (frame) => minesweeper.toSvg(puzzle, { start, ...frame });
});
pictureLaws('a sliding puzzle', (side) => {
  const { puzzle } = sliding.generate({ width: side, height: side, seed });
  return (frame) => sliding.toSvg(puzzle, { goal: 'blank-last', ...frame });
});
pictureLaws('a maze', (side) => {
  const pattern = maze.Pattern42.forSize(5 * side, 3 * side);
  const { puzzle } = maze.generate({ pattern, seed });
  const shown = { path: maze.solve(puzzle).path, distances: maze.distances(puzzle) };
  return (frame) => maze.toSvg(puzzle, { ...shown, ...frame });
});

describe('the frame', () => {
  const draw = (options) => maze.toSvg(new maze.Maze(4, 2), options);

  it.each([
    [176, '176', '96'],
    ['176', '176', '96'],
    [' 44 MM ', '44mm', '24mm'],
    ['5.5in', '5.5in', '3in'],
    ['100%', '100%', undefined],
  ])('of width %j is %s by %s', (width, ...size) => {
    const [root] = draw({ width }).split('>');
    expect([attribute(root, 'width')[0], attribute(root, 'height')[0]]).toEqual(size);
  });

  it('widens to hold a heavy border', () => {
    expect(attribute(draw({ theme: { lineWidth: 4 } }), 'viewBox')).toEqual(['-4 -4 96 56']);
  });

  it.each([
    [{ width: 0 }, RangeError],
    [{ width: NaN }, RangeError],
    [{ width: '-3mm' }, RangeError],
    [{ width: '3 miles' }, RangeError],
    [{ width: '1" onload="x' }, RangeError],
    [{ width: null }, TypeError],
    [{ width: 100, cellSize: 10 }, RangeError],
    [{ theme: 'dark' }, RangeError],
    [{ theme: null }, TypeError],
    [{ theme: { colour: 'red' } }, TypeError],
    [{ theme: { ink: 0 } }, TypeError],
    [{ theme: { paper: ' ' } }, RangeError],
    [{ theme: { lineWidth: 0 } }, RangeError],
    [{ theme: { lineWidth: '2' } }, TypeError],
  ])('refuses %j', (options, kind) => {
    expect(() => draw(options)).toThrow(kind);
  });
});

describe.each([
  ['Sudoku', sudoku, { size: 6 }],
  ['Tectonic', tectonic, { width: 5, height: 5 }],
])('the answer key of a %s', (_, engine, size) => {
  const { puzzle, solution } = engine.generate({ ...size, seed });
  const cells = puzzle.toRows().flatMap((row, y) => row.map((_, x) => ({ x, y })));
  const open = cells.filter((cell) => !puzzle.isClue(cell));
  const untitled = (grid, options) => engine.toSvg(grid, { ...options, title: '' });
  const played = open.reduce((grid, cell) => grid.place(cell, solution.digitAt(cell)), puzzle);

  it("draws the answers as a player's digits, whatever was played and whatever the solution calls a clue", () => {
    const allClues = open.reduce((grid, cell) => grid.withClue(cell, played.digitAt(cell)), puzzle);
    const begun = puzzle.place(open[0], 1).withMarks(open[1], [1, 2]);
    expect(untitled(begun, { solution: allClues })).toBe(untitled(played));
  });

  it('refuses a grid that does not solve the puzzle', () => {
    const refuses = (grid, other, message) =>
      expect(() => engine.toSvg(grid, { solution: other })).toThrow(message);
    const wrong = (solution.digitAt(open[0]) % 4) + 1;
    refuses(puzzle, engine.generate({ seed: 2 }).solution, /another layout/);
    refuses(puzzle, puzzle, /empty cells/);
    refuses(puzzle.withClue(open[0], wrong), solution, /differs from its clues/);
    refuses(puzzle, played.place(open[0], wrong), /breaks the rules/);
    refuses(puzzle, 'text', TypeError);
    const { step } = engine.hint(puzzle);
    expect(() => engine.toSvg(puzzle, { solution, step })).toThrow(/either solution or step/);
  });
});

it("tells a Tectonic's clue and three colours apart in print", () => {
  const [blank, cell] = [tectonic.fromLabels(['AA']), { x: 0, y: 0 }];
  const placed = ['blue', 'red', 'green'].map((color) => blank.place(cell, 1, color));
  const grids = [blank.withClue(cell, 1), ...placed];
  expect(
    new Set(grids.map((grid) => tectonic.toSvg(grid, { theme: 'print', title: '' }))).size,
  ).toBe(4);
});

it.each(Object.entries(pictures))(
  "the manual's picture of the %s theme is current",
  async (name, svg) => {
    await expect(svg).toMatchFileSnapshot(`../../docs/pictures/theme-${name}.svg`);
  },
);
