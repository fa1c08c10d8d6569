import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rivalsOf } from '../sudoku/oracle.js';
import { geometry } from '../tectonic/oracle.js';
import { cellsOf, ENGINES } from './engines.js';

describe.each(ENGINES)('a game of $name', (setup) => {
  const { engine, name, small } = setup;
  const { Game, newGame, play, redo, undo } = engine;
  const { puzzle, solution } = engine.generate({ ...small, seed: 1 });
  const free = cellsOf(puzzle).find((cell) => !puzzle.isClue(cell));
  const clue = cellsOf(puzzle).find((cell) => puzzle.isClue(cell));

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

  it.each([
    [{ kind: 'jump' }, /move.kind must be one of/],
    [{ kind: 'place', digit: 1 }, /move.cell must be an object/],
    [{ kind: 'erase', cell: { x: 4, y: 0 } }, /from 0 to 3/],
    [{ kind: 'place', cell: free, digit: 0 }, /digit must be an integer/],
    [{ kind: 'place', cell: free, digit: 1, clearPeers: 'yes' }, /true or false/],
    [{ kind: 'place', cell: free, digit: 1, clearpeers: true }, /Did you mean "clearPeers"/],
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

  it('opens the games and codes that the first release stored, with every state', () => {
    const text = readFileSync(`test/${name.toLowerCase()}/fixtures/games-released-v1.json`, 'utf8');
    for (const { game: json, codes } of JSON.parse(text)) {
      let game = Game.fromJSON(json);
      while (game.canUndo) game = undo(game);
      for (const code of codes) {
        expect(game.grid).toEqual(engine.parse(code));
        game = redo(game);
      }
      expect(game.moves).toHaveLength(codes.length - 1);
    }
  });
});
