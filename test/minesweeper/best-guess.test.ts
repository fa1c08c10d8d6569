import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestGuess, Position } from '../../src/minesweeper/index.js';
import { sweep } from '../sweep.js';
import { doubtfulPositions, positions } from './arbitraries.js';
import { bruteProbabilities, bruteWinChances, coveredOf, key } from './oracle.js';

function expectPerfectPlay(position) {
  const chances = bruteWinChances(position.rows, position.mines);
  const result = bestGuess(position);
  const best = chances && Math.max(0, ...chances.values());
  if (!best) {
    expect(result).toEqual({ status: chances ? 'stuck' : 'unsolvable' });
    return;
  }

  const { x, y } = result.cell;
  const risks = bruteProbabilities(position.rows, position.mines);
  expect(result.winChance).toBeCloseTo(best, 12);
  expect(chances.get(key(result.cell))).toBeCloseTo(best, 12);
  expect(result.probability).toBeCloseTo(risks[y][x], 12);
  if (risks.flat().includes(0)) expect(result.probability).toBe(0);
}

it('plays as well as a naive game tree, and knows its exact chance', () => {
  const small = fc
    .oneof(positions, doubtfulPositions)
    .filter(({ rows }) => coveredOf(rows).length <= 9);
  fc.assert(fc.property(small, expectPerfectPlay));
});

it.each(
  sweep(
    ['3x3x2', '4x2x3', '7x1x2'],
    ['3x3x2', '3x3x4', '4x2x3', '7x1x2', '4x3x2', '4x3x3', '5x2x4'],
  ),
)('plays a covered %s board perfectly', (size) => {
  const [width, height, mines] = size.split('x').map(Number);
  expectPerfectPlay(new Position(new Array(height).fill('.'.repeat(width)), mines));
});
