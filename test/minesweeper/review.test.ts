import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexTiling } from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';
import { numbersOf, risksOf } from './naive-logic.js';
import { playsOn, squareSurface, surfacesUpTo, tilingSurface } from './surfaces.js';

/** The cells that each click of a perfect game needs to have open: an opening's zeros, or a lonely number. */
function naiveClicks({ cells, touching }, mines) {
  const safe = cells.filter((cell) => !mines.includes(cell));
  const zeros = safe.filter((cell) => !touching[cell].some((it) => mines.includes(it)));
  const clicks = [];
  for (const zero of zeros) {
    if (clicks.flat().includes(zero)) continue;
    const opening = new Set([zero]);
    for (const cell of opening)
      for (const it of touching[cell]) if (zeros.includes(it)) opening.add(it);
    clicks.push([...opening]);
  }
  const lonely = safe.filter((cell) => ![cell, ...touching[cell]].some((it) => zeros.includes(it)));
  return [...clicks, ...lonely.map((cell) => [cell])];
}

describe.each(surfacesUpTo(15))('a review on %s', (_, surfaces) => {
  it('has the 3BV and the guesses that brute force finds', { tags: 'long' }, () => {
    const kinds = new Set();
    const property = fc.property(playsOn(surfaces), ({ surface, mines, moves }) => {
      const { engine, cells, touching, place } = surface;
      const viewsOf = ({ position }) => cells.map((cell) => position.viewAt(place(cell)));
      let game = engine.newGame({ board: surface.boardOf(mines), seed: 1 });
      const guesses = [];
      for (const [kind, cell] of moves) {
        const next = engine.play(game, surface.move(kind, cell));
        if (next.changed.length > 0 && kind !== 'flag' && game.status === 'playing') {
          const scene = { touching, views: viewsOf(game), total: mines.length, known: [] };
          const risks = risksOf(scene, numbersOf(scene), true);
          const opened = (kind === 'chord' ? touching[cell] : [cell]).filter(
            (it) => scene.views[it] === 'covered',
          );
          const risk = Math.max(...opened.map((it) => risks.get(it)));
          const wasForced = ![...risks.values()].includes(0);
          if (risk > 0)
            guesses.push({
              move: game.moves.length,
              probability: expect.closeTo(risk, 9),
              wasForced,
            });
          kinds.add(risk > 0 ? `forced ${wasForced}` : 'safe');
        }
        game = next;
      }
      const clicks = naiveClicks(surface, mines);
      const open = numbersOf({ views: viewsOf(game) });
      expect(engine.review(game)).toEqual({
        status: 'solved',
        bbbv: clicks.length,
        bbbvCleared: clicks.filter((needed) => needed.every((it) => open.includes(it))).length,
        clicks: game.moves.length,
        guesses,
        matchesSeed: false,
      });
    });
    fc.assert(property, { numRuns: sweep(150, 5000) });
    expect([...kinds].sort()).toEqual(['forced false', 'forced true', 'safe']);
  });
});

describe.each([
  ['squares', squareSurface(9, 9)],
  ['hexagons', tilingSurface(hexTiling({ width: 9, height: 9 }))],
])('a review on %s', (_, { engine, size, place, boardOf }) => {
  const { Game, hint, newGame, reveal, review, reviewAsync, undo } = engine;
  const begin = (more, bound) =>
    reveal(newGame({ ...size, mines: 14, seed: 1, ...more }), place(40), bound);

  it('finds no guess in a game that was won by hints', async () => {
    let game = begin({ difficulty: 'hard' });
    while (game.status === 'playing') game = reveal(game, hint(game.position).step.cell);
    const { bbbv } = engine.metrics(game.board);
    const result = review(game);
    expect(result).toMatchObject({ bbbv, bbbvCleared: bbbv, guesses: [], matchesSeed: true });
    expect(await reviewAsync(game)).toEqual(result);
    expect(review(game, { maxSteps: 100 })).toEqual({ status: 'exhausted' });
  });

  it('gives a chord the risk of its riskiest cell, whatever the flags say', () => {
    const opened = reveal(newGame({ board: boardOf([1, 70, 80]) }), place(0));
    const lost = engine.chord(engine.toggleFlag(opened, place(9)), place(0));
    const probability = expect.closeTo(size.tiling ? 1 / 2 : 1 / 3, 9);
    expect(review(lost).guesses).toEqual([{ move: 2, probability, wasForced: true }]);
  });

  it.each([{}, { seed: undefined }, { method: 'ordinary', firstClick: 'safe' }])(
    'matches the seed with %j',
    (more) => {
      expect(review(begin(more, { timeoutMs: Infinity })).matchesSeed).toBe(true);
    },
  );

  it('does not match a fallback, an edited save, or a game with no mines yet', () => {
    const edited = (game, fields) => Game.fromJSON({ ...game.toJSON(), ...fields });
    const fallback = begin({ mines: 30 }, { maxSteps: 0 });
    const games = [
      fallback,
      edited(fallback, { noGuess: true }),
      edited(begin({ method: 'ordinary' }), { noGuess: true }),
      edited(begin(), { board: begin({ seed: 2 }).toJSON().board }),
      undo(begin()),
    ];
    expect(games.map((game) => review(game).matchesSeed)).toEqual(games.map(() => false));
    expect(review(undo(begin()))).toMatchObject({ bbbv: 0, bbbvCleared: 0, clicks: 0 });
  });
});
