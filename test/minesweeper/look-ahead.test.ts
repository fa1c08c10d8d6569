// `bestGuess` where too many layouts are left for the game tree.

import { expect, it, onTestFinished } from 'vitest';
import {
  bestGuess,
  bestGuessAsync,
  generate,
  newGame,
  Position,
  probabilities,
  reveal,
} from '../../src/minesweeper/index.js';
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

it.each([1, 2, 3])('pauses often on a wide-open position (%i)', async (seed) => {
  const board = generate({ preset: 'expert', method: 'ordinary', seed }).puzzle;
  const isOpen = (x, y) => (x + 2 * y) % 7 === 0 && y < 10 && !board.isMine({ x, y });
  const shown = (x, y) => (isOpen(x, y) && board.numberAt({ x, y })) || '.';
  const rows = board.rows.map((row, y) => Array.from(row, (_, x) => shown(x, y)).join(''));
  const position = new Position(rows, board.mines);

  // A clock that races ends every slice at its first chance.
  let now = 0;
  performance.now = () => (now += 100);
  onTestFinished(() => delete performance.now);
  const steps = [0];
  const onProgress = (progress) => steps.push(progress.steps);
  await bestGuessAsync(position, { maxSteps: 300_000, onProgress });
  expect(steps.at(-1)).toBeGreaterThan(25_000);
  expect(Math.max(...steps.slice(1).map((it, i) => it - steps[i]))).toBeLessThan(8000);
});
