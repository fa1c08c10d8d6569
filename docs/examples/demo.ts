// `npm start`: each engine generates a puzzle, solves it and shows it.

import './demo/minesweeper.js';
import './demo/sudoku.js';
import './demo/tectonic.js';
import './demo/maze.js';
import './demo/sliding.js';
