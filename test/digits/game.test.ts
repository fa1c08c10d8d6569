import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { rivalsOf } from '../sudoku/oracle.js';
import { geometry } from '../tectonic/oracle.js';
import { cellsOf, ENGINES, gamesOf, movesIn } from './engines.js';

describe.each(ENGINES)('a game of $name', (setup) => {
  const { engine, name, small, colors } = setup;
  const { Game, newGame, play, redo, undo } = engine;
  const { puzzle, solution } = engine.generate({ ...small, seed: 1 });
  const [free, otherFree] = cellsOf(puzzle).filter((cell) => !puzzle.isClue(cell));
  const clue = cellsOf(puzzle).find((cell) => puzzle.isClue(cell));
  const games = gamesOf(setup);

  it('undoes and redoes as a plain list of grids does', () => {
    const action = fc.oneof(movesIn(colors), movesIn(colors), fc.constantFrom(undo, undo, redo));
    const property = fc.property(fc.array(action, { maxLength: 150, size: 'max' }), (actions) => {
      let game = newGame(puzzle);
      let grids = [puzzle];
      let now = 0;
      for (const it of actions) {
        game = typeof it === 'function' ? it(game) : play(game, it);
        if (it === undo) now = Math.max(0, now - 1);
        else if (it === redo) now = Math.min(grids.length - 1, now + 1);
        else if (!game.grid.equals(grids[now])) grids = [...grids.slice(0, ++now), game.grid];
        expect(game.grid.equals(grids[now])).toBe(true);
        expect([game.canUndo, game.canRedo]).toEqual([now > 0, now < grids.length - 1]);
      }
      expect([game.moves.length, game.undone.length]).toEqual([now, grids.length - 1 - now]);
      expect(game.moves.reduce(play, newGame(game.start)).grid).toEqual(game.grid);
    });
    fc.assert(property, { numRuns: 12 });
  });

  it('has undo and redo for inverses', () => {
    fc.assert(
      fc.property(games, (game) => {
        if (game.canUndo) expect(redo(undo(game))).toStrictEqual(game);
        if (game.canRedo) expect(undo(redo(game))).toStrictEqual(game);
      }),
    );
  });

  it('is left as it is by a move that changes nothing', () => {
    const game = undo(play(newGame(puzzle), { kind: 'fill-marks' }));
    for (const kind of ['place', 'mark', 'erase'])
      expect(play(game, { kind, cell: clue, digit: 1 })).toBe(game);
    expect(play(game, { kind: 'erase', cell: free })).toBe(game);
    expect(play(game, { kind: 'restart' })).toBe(game);
    expect(undo(game)).toBe(game);
  });

  it('knows the peers of each cell, and clears their marks on request, in one move', () => {
    const sees =
      name === 'Sudoku' ? (a, b) => rivalsOf(puzzle.shape)[a].includes(b) : geometry(puzzle).sees;
    const cells = cellsOf(puzzle);
    const marked = cells.reduce(
      (grid, cell) => (grid.isClue(cell) ? grid : grid.withMarks(cell, [1, 2])),
      puzzle,
    );
    cells.forEach((cell, i) => {
      const isPeer = (j) => i !== j && sees(i, j);
      expect(puzzle.peersOf(cell)).toEqual(cells.filter((_, j) => isPeer(j)));
      if (puzzle.isClue(cell)) return;
      const move = { kind: 'place', cell, digit: 1 };
      expect(play(newGame(marked), move).grid).toEqual(marked.place(cell, 1));
      const game = play(newGame(marked), { ...move, clearPeers: true });
      cells.forEach((other, j) => {
        if (i !== j && !puzzle.isClue(other))
          expect(game.grid.marksAt(other)).toEqual(isPeer(j) ? [2] : [1, 2]);
      });
      expect(undo(game).grid).toEqual(marked);
    });
  });

  it('fills in every candidate, whatever the marks were', () => {
    const fill = { kind: 'fill-marks' };
    const moves = [
      { kind: 'place', cell: free, digit: 1 },
      fill,
      { kind: 'erase', cell: free },
      fill,
    ];
    const game = moves.reduce(play, newGame(puzzle));
    expect(game.grid).toEqual(puzzle.withCandidates());
    expect(play(game, { kind: 'clear-marks' }).grid).toEqual(puzzle);
  });

  it('is won while its grid is solved', () => {
    const won = play(newGame(puzzle), { kind: 'replace', grid: solution });
    expect([won.grid.clues, won.grid.digits]).toEqual([puzzle.clues, solution.digits]);
    const wrong = play(won, { kind: 'place', cell: free, digit: (solution.digitAt(free) % 4) + 1 });
    expect([won, undo(won), wrong].map(({ status }) => status)).toEqual([
      'won',
      'playing',
      'playing',
    ]);
  });

  it('replays only a few moves to undo, however long it is', () => {
    let game = newGame(puzzle);
    for (let i = 0; i < 1000; i++) game = play(game, { kind: 'mark', cell: free, digit: 1 });
    const toggle = vi.spyOn(puzzle.constructor.prototype, 'toggleMark');
    const undone = undo(game);
    expect(toggle.mock.calls.length).toBeLessThan(20);
    toggle.mockRestore();
    expect(Game.fromJSON(undone.toJSON())).toStrictEqual(undone);
  });

  it('plays on behind a proxy', () => {
    const game = play(newGame(puzzle), { kind: 'mark', cell: otherFree, digit: 1 });
    expect(undo(new Proxy(game, {}))).toStrictEqual(undo(game));
  });

  it.each([
    [{ kind: 'jump' }, /move.kind must be one of/],
    [{ kind: 'place', digit: 1 }, /move.cell must be an object/],
    [{ kind: 'erase', cell: { x: 4, y: 0 } }, /from 0 to 3/],
    [{ kind: 'place', cell: free, digit: 0 }, /digit must be an integer/],
    [{ kind: 'place', cell: free, digit: 1, clearPeers: 'yes' }, /true or false/],
    [{ kind: 'replace', grid: puzzle.withClue(clue) }, /another puzzle/],
  ])('refuses the move %j', (move, message) => {
    expect(() => play(newGame(puzzle), move)).toThrow(message);
  });

  it('opens a stored game with its history', () => {
    const json = JSON.parse(
      readFileSync(`test/${name.toLowerCase()}/fixtures/game-v1.json`, 'utf8'),
    );
    const game = Game.fromJSON(json);
    const kinds = game.moves.map(({ kind }) => kind);
    expect(kinds).toEqual(['fill-marks', 'place', 'mark', 'erase', 'clear-marks', 'restart']);
    expect(redo(game).status).toBe('won');
    expect(() => Game.fromJSON({ ...json, undone: [{ kind: 'restart' }] })).toThrow(
      'move 7 changes nothing',
    );
  });
});
