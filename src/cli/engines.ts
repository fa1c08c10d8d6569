// The engines that the command line offers.

import type { Engine } from './command.js';
import { maze } from './maze/index.js';
import { minesweeper } from './minesweeper/index.js';
import { sliding } from './sliding/index.js';
import { sudoku } from './sudoku/index.js';
import { tectonic } from './tectonic/index.js';
import { variants } from './variants/index.js';

export const ENGINES: Readonly<Record<string, Engine>> = {
  sudoku,
  variants,
  tectonic,
  minesweeper,
  maze,
  sliding,
};
