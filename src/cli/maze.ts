import type { Engine } from './command.js';

export const maze: Engine = { summary: '', verbs: {} };
