import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hintFor } from '../../../src/element/minesweeper/advice.js';
import { narrate } from '../../../src/element/minesweeper/narration.js';
import { WORDS } from '../../../src/element/minesweeper/words.js';
import { localeOf } from '../../../src/element/shared/words.js';
import { chord, newGame, parse, reveal, toggleFlag } from '../../../src/minesweeper/index.js';

it('leads from any flags to a win, and marks only true mines and open numbers', () => {
  const cell = fc.record({ x: fc.nat(8), y: fc.nat(8) });
  fc.assert(
    fc.property(fc.integer(), fc.array(cell), (seed, flags) => {
      let game = flags.reduce((it, at) => toggleFlag(it, at), newGame({ seed }));
      while (game.status !== 'won') {
        const { target, marks } = hintFor(game).at(-1);
        for (const [at, mark] of marks) {
          expect(game.board?.isMine(at) ?? false).toBe(mark === 'deduced');
          expect(typeof game.position.viewAt(at) === 'number').toBe(mark === 'proof');
        }
        if (game.position.viewAt(target) === 'flagged') game = toggleFlag(game, target);
        game = reveal(game, target, { timeoutMs: Infinity });
        expect(game.status).not.toBe('lost');
      }
    }),
  );
});

it.each([
  [
    'en',
    'Row 2, column 2: 1 mine nearby.',
    'Row 2, column 2: needs exactly 1 flag around it.',
    'Row 1, column 1: flagged. 0 mines left.',
    'You won in 2 seconds!',
  ],
  [
    'FR-be',
    'Ligne 2, colonne 2 : 1 mine voisine.',
    'Ligne 2, colonne 2 : il faut exactement 1 drapeau autour.',
    'Ligne 1, colonne 1 : drapeau posé. 0 mine restante.',
    'Gagné en 2 secondes !',
  ],
])('tells a short game in %s', (tag, ...sentences) => {
  let game = newGame({ board: parse('*.\n..') });
  const told = [
    ['reveal', 1],
    ['chord', 1],
    ['flag', 0],
    ['chord', 1],
  ].map(([kind, at]) => {
    const move = { kind, x: at, y: at };
    game = { reveal, chord, flag: toggleFlag }[kind](game, move);
    return narrate(move, game, 2900)(WORDS[localeOf(tag)]).replaceAll('\u00a0', ' ');
  });
  expect(told).toEqual(sentences);
});

it.each(['', 'de', 'fry'])('speaks English for the language tag "%s"', (tag) => {
  expect(localeOf(tag)).toBe('en');
});
