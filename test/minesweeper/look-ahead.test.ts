// `bestGuess` where too many layouts are left for the game tree.

import { expect, it } from 'vitest';
import { bestGuess, newGame, probabilities, reveal } from '../../src/minesweeper/index.js';
import { sweep } from '../sweep.js';

function* standstillsOf(seed) {
  const classic = newGame({ preset: 'expert', method: 'ordinary', firstClick: 'safe', seed });
  for (let game = reveal(classic, { x: 0, y: 0 }); game.status === 'playing';) {
    const odds = probabilities(game.position);
    const safe = odds.rows.flatMap((row, y) =>
      row.flatMap((risk, x) => (risk === 0 ? { x, y } : [])),
    );
    const guess = safe.length === 0 && bestGuess(game.position);
    if (guess) yield { odds, guess };
    game = (guess ? [guess.cell] : safe).reduce((it, cell) => reveal(it, cell), game);
  }
}

it('states the true risk of its cell, which is not always the safest', () => {
  const seeds = Array.from({ length: sweep(20, 500) }, (_, seed) => seed);
  const lookAheads = seeds
    .flatMap((seed) => [...standstillsOf(seed)])
    .filter(({ guess }) => guess.winChance === null);
  for (const { odds, guess } of lookAheads) {
    expect(guess.probability).toBeCloseTo(odds.rows[guess.cell.y][guess.cell.x], 12);
    expect(guess.probability).toBeLessThan(1);
  }
  const isBolder = ({ odds, guess }) => guess.probability > odds.safest.probability + 1e-9;
  expect(lookAheads.some(isBolder)).toBe(true);
});
