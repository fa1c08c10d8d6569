// The puzzle of the day, with no server: everyone who has the same date gets the same Sudoku.
// Usage: node daily-puzzle.js [YYYY-MM-DD]

import { format, generate, type Difficulty, type Generated } from 'puzzle-engines/sudoku';

/** From Sunday, as `getUTCDay` counts. */
const WEEK: Difficulty[] = ['extreme', 'easy', 'easy', 'medium', 'medium', 'hard', 'expert'];

function puzzleOf(day: string): Generated {
  const weekday = new Date(day).getUTCDay();
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || Number.isNaN(weekday)) {
    throw new RangeError(`expected a day such as 2027-01-31, received "${day}"`);
  }
  // Your own prefix keeps your puzzles apart from those of other apps.
  return generate({ seed: `my-app ${day}`, difficulty: WEEK[weekday], symmetry: 'rotational' });
}

const day = process.argv[2] ?? new Date().toISOString().slice(0, 10);
console.log(`# The Sudoku of ${day}`);
console.log(format(puzzleOf(day).puzzle, { style: 'boxed' }));
