// The engines that the command line offers. Loading one alone takes half the time of loading all.

import type { EngineCommand } from './command.js';

export const ENGINES: Readonly<Record<string, () => Promise<EngineCommand>>> = {
  sudoku: async () => (await import('./sudoku/index.js')).sudoku,
  variants: async () => (await import('./variants/index.js')).variants,
  tectonic: async () => (await import('./tectonic/index.js')).tectonic,
  minesweeper: async () => (await import('./minesweeper/index.js')).minesweeper,
  maze: async () => (await import('./maze/index.js')).maze,
  sliding: async () => (await import('./sliding/index.js')).sliding,
};

export async function loadEngines(): Promise<Record<string, EngineCommand>> {
  const engines: Record<string, EngineCommand> = {};
  for (const [name, load] of Object.entries(ENGINES)) engines[name] = await load();
  return engines;
}
