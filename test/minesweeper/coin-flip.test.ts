import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runSync } from '../../src/core/driver.js';
import { hasCoinFlip } from '../../src/minesweeper/generation/coin-flip.js';
import { Board, solve } from '../../src/minesweeper/index.js';
import { minefieldOf } from '../../src/minesweeper/solving/square-reader.js';
import { sweep } from '../sweep.js';

function isRejected(rows, { x, y }) {
  const field = runSync({ task: minefieldOf(new Board(rows)) });
  return hasCoinFlip(field, field.grid.cellAt(x, y));
}

it.each([
  ['a pair', ['*.*..', '..*..', '.....', '.....']],
  ['two pairs in line', ['*..*.', '.....', '.....']],
  ['a square', ['*....', '.*...', '..*..', '.....']],
])('spots %s', (_, rows) => {
  expect(isRejected(rows, { x: 4, y: rows.length - 1 })).toBe(true);
});

it('rejects no board that logic can clear', () => {
  const row = fc.array(fc.constantFrom('.', '.', '.', '*'), { minLength: 5, maxLength: 5 });
  const boards = fc.array(
    row.map((it) => it.join('')),
    { minLength: 2, maxLength: 5 },
  );
  const law = fc.property(boards, fc.nat(4), fc.nat(1), (rows, x, y) => {
    fc.pre(rows[y][x] === '.' && isRejected(rows, { x, y }));
    expect(solve(new Board(rows), { x, y }).status).toBe('stuck');
  });
  fc.assert(law, { numRuns: sweep(1000, 50_000) });
});
