// Each file in this folder is built into one module of dist/browser/, for pages with no bundler.

import { defineMinesweeper } from '../minesweeper/index.js';

defineMinesweeper();
