// What every game does, whatever its moves are.

import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { historyOf } from '../../src/core/game.js';
import { History } from '../../src/core/history.js';
import { sweep } from '../sweep.js';
import { GAMES } from './games.js';
import { valueLaws } from './laws.js';

afterEach(() => vi.restoreAllMocks());

const repeat = (times, game, change) => Array.from({ length: times }).reduce(change, game);

describe.each(GAMES)('a game of $name', ({ engine, starts, moves, shown, endless }) => {
  const { Game, play, redo, undo } = engine;
  const playAll = (start, list) => list.reduce((game, move) => play(game, move), start);
  const reloaded = (game) => Game.fromJSON(JSON.parse(JSON.stringify(game)));
  const seen = (game) => [game.status, shown(game)];
  const start = fc.constantFrom(...starts);
  const games = fc
    .tuple(start, fc.array(moves, { maxLength: 20, size: 'max' }), fc.nat(3))
    .map(([first, list, undos]) => repeat(undos, playAll(first, list), (game) => undo(game)));
  const actions = fc.oneof({ arbitrary: moves, weight: 3 }, fc.constantFrom(undo, undo, redo));
  const act = (game, action) => (typeof action === 'function' ? action(game) : play(game, action));
  const runs = { numRuns: sweep(25, 500) };

  // Minesweeper's `changed` tells of the last call, not of the game, and reloading empties it.
  valueLaws('it', {
    type: Game,
    values: games.map(reloaded),
    use: (game) => [undo(game), redo(redo(game))],
  });

  it('undoes and redoes as a list of states with a cursor does', () => {
    const lists = fc.array(actions, { maxLength: 150, size: 'max' });
    const property = fc.property(start, lists, (first, list) => {
      let game = first;
      let states = [seen(game)];
      let now = 0;
      for (const action of list) {
        game = act(game, action);
        const state = seen(game);
        if (action === undo) now = Math.max(0, now - 1);
        else if (action === redo) now = Math.min(states.length - 1, now + 1);
        else if (!isDeepStrictEqual(state, states[now]))
          states = [...states.slice(0, ++now), state];
        expect(isDeepStrictEqual(state, states[now])).toBe(true);
        expect([game.canUndo, game.canRedo]).toEqual([now > 0, now < states.length - 1]);
      }
      expect([game.moves.length, game.undone.length]).toEqual([now, states.length - 1 - now]);
    });
    fc.assert(property, { numRuns: sweep(10, 200) });
  });

  it('has undo and redo for inverses', () => {
    const property = fc.property(games, (game) => {
      expect((game.canUndo ? redo(undo(game)) : undo(game)).equals(game)).toBe(true);
      expect((game.canRedo ? undo(redo(game)) : redo(game)).equals(game)).toBe(true);
    });
    fc.assert(property, runs);
  });

  it('lists its moves as play takes them', () => {
    const property = fc.property(games, (game) => {
      const first = repeat(game.moves.length, game, (it) => undo(it));
      const last = repeat(game.undone.length, game, (it) => redo(it));
      expect(seen(playAll(first, game.moves))).toEqual(seen(game));
      expect(playAll(first, [...game.moves, ...game.undone]).equals(last)).toBe(true);
    });
    fc.assert(property, runs);
  });

  it('goes on alike after a save, and behind a proxy, and never changes', () => {
    const property = fc.property(games, fc.array(actions), (game, list) => {
      const before = JSON.stringify([game, seen(game)]);
      const expected = list.reduce(act, game);
      for (const twin of [reloaded(game), new Proxy(game, {})]) {
        const next = list.reduce(act, twin);
        expect([next.equals(expected), seen(next)]).toEqual([true, seen(expected)]);
      }
      expect(JSON.stringify([game, seen(game)])).toBe(before);
    });
    fc.assert(property, runs);
  });

  it('neither lists nor replays a long game to play, undo or redo', () => {
    const long = repeat(1000, starts[0], (game) => playAll(game, endless));
    const played = vi.spyOn(historyOf(long).rules, 'afterMove');
    const lists = ['moves', 'undone'].map((name) => vi.spyOn(History.prototype, name));
    const rewound = repeat(100, long, (game) => undo(game));
    const redone = repeat(100, rewound, (game) => redo(game));
    playAll(redone, endless);
    expect(played.mock.calls.length).toBeLessThan(250);
    for (const list of lists) expect(list).not.toHaveBeenCalled();
    expect(reloaded(rewound).equals(rewound)).toBe(true);
  });

  it('refuses what is no move, and the game of another engine', () => {
    expect(() => play(starts[0], { kind: 'jump' })).toThrow(/kind must be one of/);
    expect(() => play(starts[0], null)).toThrow(/move must be an object/);
    for (const other of GAMES.filter((it) => it.engine !== engine)) {
      const [game] = other.starts;
      for (const verb of [play, undo, redo])
        expect(() => verb(game, endless[0])).toThrow(TypeError);
      expect(() => Game.fromJSON(game.toJSON())).toThrow(/format must be/);
      expect(starts[0].equals(game)).toBe(false);
    }
  });
});
