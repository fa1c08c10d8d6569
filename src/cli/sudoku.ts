import type { Engine } from './command.js';

export const sudoku: Engine = { summary: '', verbs: {} };
