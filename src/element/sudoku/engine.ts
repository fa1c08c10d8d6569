// Sudoku, as the digit grid needs it.

import {
  apply,
  conflicts,
  describe,
  format,
  Game,
  generateAsync,
  mistakesAsync,
  newGame,
  nextDigitAsync,
  parse,
  play,
  redo,
  undo,
  type GenerateOptions,
} from '../../sudoku/index.js';
import { PLAIN_GRID, type DigitEngine } from '../digit-grid/engine.js';
import { readChoice, type Attributes } from '../shared/attributes.js';
import { isInHouse, regionMapOf } from './regions.js';

/** The sizes that can be cut into boxes. */
const SIZES = '4 6 8 9 10 12 14 15 16 18 20 21 22 24 25';

export const ENGINE: DigitEngine = {
  name: 'sudoku',
  words: {
    en: {
      name: 'Sudoku',
      goal: 'Fill the grid so that each row, each column and each box holds every digit once. So must the two diagonals, if they are drawn.',
      region: (region) => `box ${region}`,
    },
    fr: {
      name: 'Sudoku',
      goal: 'Remplissez la grille pour que chaque ligne, chaque colonne et chaque région contienne une fois chaque chiffre. Il en va de même des deux diagonales, si elles sont tracées.',
      region: (region) => `région ${region}`,
    },
  },
  inks: [],
  ...PLAIN_GRID,
  readGame: (json) => Game.fromJSON(json),
  readOptions,
  regionMapOf,
  isInHouse,
  generateAsync,
  parse,
  format,
  conflicts,
  newGame,
  play,
  undo,
  redo,
  mistakesAsync,
  nextDigitAsync,
  apply,
  describe,
};

function readOptions(element: Attributes): GenerateOptions {
  return {
    size: Number(readChoice(element, 'size', SIZES.split(' ')) ?? 9),
    symmetry: readChoice(element, 'symmetry', ['none', 'rotational', 'mirror', 'diagonal']),
  };
}
