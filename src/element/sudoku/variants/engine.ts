// Variants, as the digit grid needs them.

import type { Point } from '../../../index.js';
import type { Move, Sudoku } from '../../../sudoku/index.js';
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
  peersOf,
  play,
  redo,
  undo,
  type House,
  type Variant,
} from '../../../sudoku/variants/index.js';
import type { DigitEngine } from '../../digit-grid/engine.js';
import { isInHouse, regionMapOf } from '../regions.js';
import { readOptions } from './attributes.js';
import { mentionsOf } from './mentions.js';
import { pictureOf } from './picture.js';
import { rulesOf } from './rules.js';
import { CSS } from './styles.js';
import { WORDS } from './words.js';

export const ENGINE: DigitEngine = {
  name: 'variant',
  words: WORDS,
  inks: [],
  constraints: { css: CSS, pictureOf, mentionsOf, rulesOf },
  readGame: (json) => Game.fromJSON(json),
  readOptions,
  gridOf: ({ grid }: Variant) => grid,
  withGrid: (variant: Variant, grid: Sudoku) => variant.withGrid(grid),
  regionMapOf,
  isInHouse: (grid: Sudoku, cell: Point, house: House) =>
    house.kind === 'extra'
      ? house.cells.some(({ x, y }) => x === cell.x && y === cell.y)
      : isInHouse(grid, cell, house),
  peersOf,
  generateAsync,
  parse,
  format,
  conflicts,
  newGame,
  play: (game: Game, move: Move) => play(game, move),
  undo,
  redo,
  mistakesAsync,
  nextDigitAsync,
  apply,
  describe,
};
