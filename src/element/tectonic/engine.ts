// Tectonic, as the digit grid needs it.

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
  parseGame,
  play,
  redo,
  undo,
  type GenerateOptions,
  type House,
  type Tectonic,
} from '../../tectonic/index.js';
import { PLAIN_GRID, type DigitEngine } from '../digit-grid/engine.js';
import { readCount, type Attributes } from '../shared/attributes.js';
import { english, french } from '../shared/words.js';

const MAX_SIDE = 100;

export const ENGINE: DigitEngine = {
  name: 'tectonic',
  words: {
    en: {
      name: 'Tectonic',
      goal: 'Fill each zone with the digits from 1 to its number of cells. Equal digits never touch, even at a corner.',
      region: (zone, cells) => `zone ${zone} of ${english(cells, 'cell')}`,
    },
    fr: {
      name: 'Tectonic',
      goal: 'Remplissez chaque zone avec les chiffres de 1 à son nombre de cases. Deux chiffres égaux ne se touchent jamais, même par un coin.',
      region: (zone, cells) => `zone ${zone} de ${french(cells, 'case')}`,
    },
  },
  inks: ['black', 'blue', 'red', 'green'],
  ...PLAIN_GRID,
  readGame: (json) => Game.fromJSON(json),
  readOptions,
  regionMapOf: ({ width, height, zones }: Tectonic) => ({
    width,
    height,
    regions: zones,
    isIrregular: true,
    hasDiagonals: false,
  }),
  isInHouse: (grid: Tectonic, cell, house: House) => grid.zoneAt(cell) === house.index,
  generateAsync,
  parse: parseGame,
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
  const [size, width, height] = ['size', 'width', 'height'].map((name) =>
    readCount(element, name, 1, MAX_SIDE),
  );
  return { width: width ?? size, height: height ?? size };
}
