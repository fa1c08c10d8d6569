import { defineSudoku } from '../sudoku/index.js';

defineSudoku();
