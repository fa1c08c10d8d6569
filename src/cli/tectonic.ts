import type { Engine } from './command.js';

export const tectonic: Engine = { summary: '', verbs: {} };
