import { describe, expect, it } from 'vitest';
import { fromLabels, generate, grade, Tectonic } from '../../src/tectonic/index.js';
import { naiveSolutions } from './oracle.js';

const CELLS = Array.from({ length: 16 }, (_, cell) => cell);
const areAdjacent = (a, b) => Math.abs((a % 4) - (b % 4)) + Math.abs((a >> 2) - (b >> 2)) === 1;

/** Each quarter holds all four digits, so there are four 4s, and so four zones of four cells. */
function tetrominoTilings(labels = CELLS.map(() => -1), zone = 0, size = 0, found = new Map()) {
  if (size === 4) return tetrominoTilings(labels, zone + 1, 0, found);
  if (zone === 4) return found.set(labels.join(), labels);
  const touchesZone = (cell) => CELLS.some((it) => labels[it] === zone && areAdjacent(cell, it));
  const free = CELLS.filter((cell) => labels[cell] < 0);
  for (const cell of size === 0 ? [free[0]] : free.filter(touchesZone)) {
    tetrominoTilings(labels.with(cell, zone), zone, size + 1, found);
  }
  return found;
}

/** The sets of cells, as bits, that tell a solution from the others and have no cell to spare. */
function minimalClueSets(solution, all) {
  const differences = all
    .filter((other) => other !== solution)
    .map((other) =>
      CELLS.reduce((bits, cell) => bits | (+(other[cell] !== solution[cell]) << cell), 0),
    );
  const sets = Array.from({ length: 1 << 16 }, (_, bits) => bits);
  const isEnough = sets.map((bits) => differences.every((difference) => difference & bits));
  const hasSpare = (bits) =>
    CELLS.some((cell) => (bits >> cell) & 1 && isEnough[bits ^ (1 << cell)]);
  return sets.filter((bits) => isEnough[bits] && !hasSpare(bits));
}

describe('a 4×4 Tectonic with zones of 4', () => {
  it('is never above hard', () => {
    const tilings = [...tetrominoTilings().values()];
    expect(tilings).toHaveLength(117); // OEIS A230031
    const levels = new Set();
    for (const labels of tilings) {
      const blank = fromLabels(
        [0, 4, 8, 12].map((start) => labels.slice(start, start + 4).join('')),
      );
      const all = naiveSolutions(blank);
      // Renaming the digits changes no grade.
      for (const solution of all.filter((it) => it[0] + it[1] + it[4] === '123')) {
        for (const bits of minimalClueSets(solution, all)) {
          const clues = CELLS.map((cell) => ((bits >> cell) & 1 ? solution[cell] : '.')).join('');
          levels.add(
            grade(Tectonic.fromJSON({ ...blank.toJSON(), clues, digits: clues })).difficulty,
          );
        }
      }
    }
    expect([...levels].sort()).toEqual(['easy', 'hard', 'medium']);
  });

  it.each(['expert', 'extreme'])('is refused at once at %s', (difficulty) => {
    expect(() => generate({ width: 4, maxZone: 4, difficulty, maxSteps: 1 })).toThrow(
      `there is no ${difficulty} 4×4 Tectonic with zones of 4: the hard rules finish them all`,
    );
  });
});
