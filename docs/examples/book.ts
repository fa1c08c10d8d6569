// A small puzzle book on A4 pages, from easy to hard, with its answers at the back.
// Usage: node book.js [seed] > book.html, and then print that page to PDF from a browser.

import * as maze from 'puzzle-engines/maze';
import * as sudoku from 'puzzle-engines/sudoku';
import * as tectonic from 'puzzle-engines/tectonic';

interface Entry {
  caption: string;
  puzzle: string;
  answer: string;
}

const GRID = { theme: 'print', width: '110mm' } as const;
const MAZE = { theme: 'print', width: '180mm' } as const;
// The answers are small, so their lines are finer.
const ANSWER = { theme: { ink: 'black', lineWidth: 0.6 }, width: '72mm' };

const seedOf = (caption: string): string => `${process.argv[2] ?? 'book'} ${caption}`;

function sudokuEntry(difficulty: sudoku.Difficulty): Entry {
  const caption = `Sudoku, ${difficulty}`;
  const { puzzle, solution } = sudoku.generate({ difficulty, seed: seedOf(caption) });
  const answer = sudoku.toSvg(puzzle, { ...ANSWER, solution });
  return { caption, puzzle: sudoku.toSvg(puzzle, GRID), answer };
}

function tectonicEntry(difficulty: tectonic.Difficulty): Entry {
  const caption = `Tectonic, ${difficulty}`;
  const { puzzle, solution } = tectonic.generate({ difficulty, seed: seedOf(caption) });
  const answer = tectonic.toSvg(puzzle, { ...ANSWER, solution });
  return { caption, puzzle: tectonic.toSvg(puzzle, GRID), answer };
}

/** `isInside` describes a shape in a square that runs from -1 to 1, with y pointing up. */
function shapeOf(side: number, isInside: (x: number, y: number) => boolean): maze.Mask {
  const scaled = (index: number): number => (2 * index + 1) / side - 1;
  return new maze.Mask(side, side, ({ x, y }) => !isInside(scaled(x), -scaled(y)));
}

function mazeEntry(caption: string, pattern: maze.Mask, min: number, max: number): Entry {
  const seed = seedOf(caption);
  const { puzzle } = maze.generate({ pattern, ends: 'border', pathLength: { min, max }, seed });
  const result = maze.solve(puzzle);
  const path = result.status === 'solved' ? result.path : undefined;
  const shape = { outline: true, doors: true };
  const answer = maze.toSvg(puzzle, { ...ANSWER, ...shape, path });
  return { caption, puzzle: maze.toSvg(puzzle, { ...MAZE, ...shape }), answer };
}

const diamond = shapeOf(21, (x, y) => Math.abs(x) + Math.abs(y) <= 1);
const disc = shapeOf(27, (x, y) => Math.hypot(x, y) <= 1);
const heart = shapeOf(
  36,
  (x, y) => Math.hypot(x, 1.3 * y + 0.28 - 0.7 * Math.sqrt(Math.abs(x))) <= 1,
);
const ring = shapeOf(45, (x, y) => Math.abs(Math.hypot(x, y) - 0.65) <= 0.35);

const levels = ['easy', 'medium', 'hard', 'expert'] as const;
const grids = [...levels.map(sudokuEntry), ...levels.map(tectonicEntry)];
const mazes = [
  mazeEntry('Maze, easy', diamond, 40, 60),
  mazeEntry('Maze, medium', disc, 120, 160),
  mazeEntry('Maze, hard', heart, 250, 320),
  mazeEntry('Maze, expert', ring, 500, 650),
];
const entries = [...grids, ...mazes];

function pages(heading: string, side: 'puzzle' | 'answer', list: Entry[], perPage: number): string {
  const figures = list.map((entry) => {
    const caption = `${entries.indexOf(entry) + 1}. ${entry.caption}`;
    return `<figure><figcaption>${caption}</figcaption>${entry[side]}</figure>`;
  });
  let html = '';
  while (figures.length > 0) {
    html += `<section><h1>${heading}</h1>${figures.splice(0, perPage).join('\n')}</section>\n`;
  }
  return html;
}

console.log(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Puzzles</title>
<style>
  @page { size: A4; margin: 15mm; @bottom-center { content: counter(page); font: 10pt system-ui; } }
  body, h1, figure { margin: 0; font: 12pt system-ui; }
  section { display: flex; flex-wrap: wrap; justify-content: space-evenly; gap: 4mm; }
  section + section { break-before: page; }
  h1 { width: 100%; font-size: 16pt; font-weight: bold; text-align: center; }
  svg { display: block; margin-top: 1mm; }
</style>
${pages('Puzzles', 'puzzle', grids, 2)}
${pages('Puzzles', 'puzzle', mazes, 1)}
${pages('Answers', 'answer', entries, 6)}
</html>`);
