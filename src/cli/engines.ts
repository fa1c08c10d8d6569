// The engines that the command line offers.

import type { Engine } from './command.js';
import { minesweeper } from './minesweeper.js';

export const ENGINES: Readonly<Record<string, Engine>> = { minesweeper };
