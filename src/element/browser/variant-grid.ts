import { defineVariant } from '../sudoku/variants/index.js';

defineVariant();
