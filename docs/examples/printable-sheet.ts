// A page of puzzles to print, with their answers on the next page.
// Usage: node printable-sheet.js [seed] > sheet.html

import * as maze from 'puzzle-engines/maze';
import * as sudoku from 'puzzle-engines/sudoku';
import * as tectonic from 'puzzle-engines/tectonic';

interface Entry {
  caption: string;
  puzzle: string;
  answer: string;
}

// One seed for each puzzle: two Sudokus from the same seed would share their solution.
const seedOf = (caption: string): string => `${process.argv[2] ?? 'sheet'} ${caption}`;

function sudokuEntry(difficulty: sudoku.Difficulty): Entry {
  const caption = `Sudoku, ${difficulty}`;
  const { puzzle, solution } = sudoku.generate({ difficulty, seed: seedOf(caption) });
  return { caption, puzzle: sudoku.toSvg(puzzle), answer: sudoku.toSvg(solution) };
}

function tectonicEntry(difficulty: tectonic.Difficulty): Entry {
  const caption = `Tectonic, ${difficulty}`;
  const { puzzle, solution } = tectonic.generate({ difficulty, seed: seedOf(caption) });
  return { caption, puzzle: tectonic.toSvg(puzzle), answer: tectonic.toSvg(solution) };
}

function mazeEntry(width: number): Entry {
  const caption = `Maze, ${width} cells wide`;
  const { puzzle } = maze.generate({ width, height: width, seed: seedOf(caption) });
  const result = maze.solve(puzzle);
  const path = result.status === 'solved' ? result.path : undefined;
  return { caption, puzzle: maze.toSvg(puzzle), answer: maze.toSvg(puzzle, { path }) };
}

const entries = [
  sudokuEntry('easy'),
  sudokuEntry('hard'),
  tectonicEntry('easy'),
  tectonicEntry('hard'),
  mazeEntry(15),
  mazeEntry(25),
];

function page(heading: string, side: 'puzzle' | 'answer'): string {
  const figures = entries.map(
    (entry) => `<figure>${entry[side]}<figcaption>${entry.caption}</figcaption></figure>`,
  );
  return `<section><h1>${heading}</h1>${figures.join('\n')}</section>`;
}

console.log(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Puzzles</title>
<style>
  section { display: grid; grid-template-columns: 1fr 1fr; gap: 3mm; font: 11pt system-ui; text-align: center; }
  section + section { break-before: page; }
  h1, figure { margin: 0; }
  h1 { grid-column: span 2; }
  svg { width: 68mm; height: auto; }
</style>
${page('Puzzles', 'puzzle')}
${page('Answers', 'answer')}
</html>`);
