// The engines that the command line offers.

import type { Engine } from './command.js';
import { maze } from './maze.js';
import { minesweeper } from './minesweeper.js';
import { sliding } from './sliding.js';
import { sudoku } from './sudoku.js';
import { tectonic } from './tectonic.js';

export const ENGINES: Readonly<Record<string, Engine>> = {
  sudoku,
  tectonic,
  minesweeper,
  maze,
  sliding,
};
