// Steps as sentences, in English and French.

import { checkCell } from '../../core/cell.js';
import { checkChoice, checkInteger, checkStepObject } from '../../core/check.js';
import { resolveLocale, type DescribeOptions } from '../../core/locale.js';
import type { Rule, Step } from './hint.js';
import { MOVES, opposite, type Move } from '../moves.js';
import { MAX_SIDE } from '../tiles.js';

const RULES: readonly Rule[] = ['shortest', 'finish', 'carry'];

interface HintWords {
  readonly slide: (tile: number, row: number, column: number) => string;
  readonly directions: Readonly<Record<Move, string>>;
  readonly shortest: (movesLeft: number) => string;
  readonly finish: string;
  readonly carry: (tile: number) => string;
}

const ENGLISH: HintWords = {
  slide: (tile, row, column) => `Slide the ${tile} at R${row}C${column}`,
  directions: { L: 'left', R: 'right', D: 'down', U: 'up' },
  shortest: (moves) =>
    moves === 1 ? 'That solves the puzzle' : `It starts a shortest solution, of ${moves} moves`,
  finish: 'It starts the shortest way that leaves the finished rows and columns alone',
  carry: (tile) => `It helps to bring the ${tile} to its place`,
};

const FRENCH: HintWords = {
  slide: (tile, row, column) => `Faites glisser le ${tile} en L${row}C${column}`,
  directions: { L: 'vers la gauche', R: 'vers la droite', D: 'vers le bas', U: 'vers le haut' },
  shortest: (moves) =>
    moves === 1
      ? 'Ce coup résout le taquin'
      : `Ce coup commence une solution optimale, en ${moves} coups`,
  finish:
    'Ce coup commence le plus court chemin qui ne touche pas aux lignes et colonnes terminées',
  carry: (tile) => `Ce coup aide à mettre le ${tile} à sa place`,
};

/**
 * Puts a hint into words for a player, so it gives the tile's direction and not the blank's. Cells
 * are named by row and column from 1: `{ x: 2, y: 0 }` is R1C3, and L1C3 in French. It takes
 * constant time.
 *
 * @throws `TypeError` or `RangeError` for something that is not a step, or a wrong option.
 * @example
 * ```ts
 * import { describe, hint, parse } from 'puzzle-engines/sliding';
 *
 * const result = hint(parse('1 2/0 3'));
 * if (result.status === 'solved') {
 *   describe(result.step); // → 'Slide the 3 at R2C2 left. That solves the puzzle.'
 * }
 * ```
 * @group Explaining
 */
export function describe(step: Step, options: DescribeOptions = {}): string {
  const words = resolveLocale(options) === 'fr' ? FRENCH : ENGLISH;
  checkChoice('step.rule', checkStepObject(step).rule, RULES);
  const tile = checkNumber('step.tile', step.tile);
  const { x, y } = checkCell('step.cell', step.cell, MAX_SIDE, MAX_SIDE);
  const direction = words.directions[opposite(checkChoice('step.move', step.move, MOVES))];
  return `${words.slide(tile, y + 1, x + 1)} ${direction}. ${reasonFor(step, words)}.`;
}

function reasonFor({ rule, movesLeft, carried }: Step, words: HintWords): string {
  if (rule === 'shortest') return words.shortest(checkNumber('step.movesLeft', movesLeft));
  if (rule === 'carry') return words.carry(checkNumber('step.carried', carried));
  return words.finish;
}

function checkNumber(name: string, value: unknown): number {
  return checkInteger(name, value, 1, MAX_SIDE ** 2);
}
