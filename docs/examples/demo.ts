// `npm start`: each engine generates a puzzle, solves it and shows it.

import './demo/minesweeper.js';
