import type { Engine } from './command.js';

export const sliding: Engine = { summary: '', verbs: {} };
