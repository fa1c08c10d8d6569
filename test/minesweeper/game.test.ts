import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ParseError } from '../../src/index.js';
import {
  Board,
  chord,
  formatGame,
  Game,
  generate,
  newGame,
  parseGame,
  replay,
  reveal,
  revealAsync,
  toggleFlag,
  toSvg,
  undo,
} from '../../src/minesweeper/index.js';
import { act, actions, freshGames } from './arbitraries.js';
import saved from './fixtures/game-v1.json' with { type: 'json' };
import released from './fixtures/games-released-v2.json' with { type: 'json' };
import { cellsOf, numberOn, touch } from './oracle.js';

const at = (x, y) => ({ x, y });
const on = (rows, options = {}) => newGame({ board: new Board(rows), ...options });

it('keeps its counts and its numbers true, and undoes and replays every move', () => {
  fc.assert(
    fc.property(freshGames, actions, (fresh, list) => {
      const history = [fresh];
      for (const action of list) {
        const before = history.at(-1);
        const game = act(before, action);
        const { rows } = game.position;
        const shown = ({ x, y }) => rows[y][x];
        const differing = cellsOf(rows).filter(
          (it) => shown(it) !== before.position.rows[it.y][it.x],
        );
        if (game.changed.length === 0) {
          expect(game.equals(before)).toBe(true);
          continue;
        }
        const open = cellsOf(rows).filter((cell) => /\d/.test(shown(cell)));
        for (const cell of open) expect(Number(shown(cell))).toBe(numberOn(game.board.rows, cell));
        for (const zero of differing.filter((cell) => shown(cell) === '0')) {
          for (const cell of cellsOf(rows))
            if (touch(cell, zero)) expect(shown(cell)).toMatch(/[\dF]/);
        }
        expect(game.safeCellsLeft).toBe(cellsOf(rows).length - game.settings.mines - open.length);
        expect(game.minesLeft).toBe(
          game.settings.mines - cellsOf(rows).filter((it) => shown(it) === 'F').length,
        );
        const { status, position, board, noGuess, minesLeft, safeCellsLeft, exploded, moves } =
          before;
        expect(undo(game)).toMatchObject({
          status,
          position,
          board,
          noGuess,
          minesLeft,
          safeCellsLeft,
          exploded,
          moves,
        });
        history.push(game);
      }
      expect([...replay(history.at(-1))]).toEqual(history);
    }),
  );
});

describe('the first reveal', () => {
  it('lays the board that generate gives', () => {
    const game = reveal(newGame({ preset: 'expert', seed: 'x' }), at(0, 3), {
      timeoutMs: Infinity,
    });
    expect(game).toMatchObject({ status: 'playing', noGuess: true });
    expect(game.board).toEqual(generate({ preset: 'expert', seed: 'x', start: at(0, 3) }).puzzle);
  });

  it('falls back to an ordinary board, which a save keeps', () => {
    const game = reveal(
      newGame({ width: 30, height: 16, mines: 220, method: 'uniform' }),
      at(5, 5),
      { maxSteps: 100_000 },
    );
    expect(game).toMatchObject({ status: 'playing', noGuess: false });
    expect(game.position.viewAt(at(5, 5))).toBe(0);
    expect(parseGame(formatGame(game))).toMatchObject({ board: game.board, noGuess: false });
  });

  it('does not happen on a flag', () => {
    expect(reveal(toggleFlag(newGame(), at(1, 1)), at(1, 1))).toMatchObject({
      status: 'ready',
      board: null,
    });
  });

  it('says whether a given board needs a guess', () => {
    expect(reveal(on(['..*.']), at(0, 0)).noGuess).toBe(true);
    expect(reveal(on(['..*', '...']), at(0, 0)).noGuess).toBe(false);
  });
});

describe('the clock', () => {
  const options = { width: 30, height: 16, mines: 120, seed: 2 };
  const click = at(5, 5);

  function raceTheClock() {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  }
  afterEach(() => vi.restoreAllMocks());

  it('plays no part in a seeded game, fresh, restored or undone', () => {
    const calm = reveal(newGame(options), click, { timeoutMs: Infinity });
    const given = newGame({ board: calm.board, seed: 1 });
    raceTheClock();
    for (const game of [newGame(options), parseGame(formatGame(newGame(options))), undo(calm)]) {
      expect(reveal(game, click)).toEqual(calm);
    }
    expect([calm.noGuess, reveal(given, click).noGuess]).toEqual([true, true]);
  });

  it('ends the search only if timeoutMs is given', () => {
    const dense = { ...options, mines: 170 };
    raceTheClock();
    expect(reveal(newGame({ ...dense, seed: undefined }), click).noGuess).toBe(true);
    expect(reveal(newGame(dense), click, { timeoutMs: 250 }).noGuess).toBe(false);
  });
});

it('reveals the same asynchronously, and can be aborted', async () => {
  const fresh = newGame({ preset: 'expert', seed: 1 });
  const game = await revealAsync(fresh, at(3, 3));
  expect(game).toEqual(reveal(fresh, at(3, 3)));
  expect(await revealAsync(game, at(20, 9))).toEqual(reveal(game, at(20, 9)));
  const signal = AbortSignal.abort();
  await expect(revealAsync(fresh, at(3, 3), { signal })).rejects.toBe(signal.reason);
});

describe('viewAt', () => {
  const viewsOf = (game) => cellsOf(game.position.rows).map((cell) => game.viewAt(cell));
  const playing = [at(2, 0), at(3, 0)].reduce(toggleFlag, reveal(on(['.**..*']), at(0, 0)));

  it('gives no mine away during play', () => {
    expect(viewsOf(playing)).toEqual([1, 'covered', 'flagged', 'flagged', 'covered', 'covered']);
    expect(() => playing.viewAt(at(6, 0))).toThrow(RangeError);
  });

  it('shows the mines and the wrong flags of a lost game', () => {
    const lost = reveal(playing, at(1, 0));
    expect(viewsOf(lost)).toEqual([1, 'exploded', 'flagged', 'wrong-flag', 'covered', 'mine']);
  });

  it('flags every mine of a won game', () => {
    expect(viewsOf(reveal(on(['..*']), at(0, 0)))).toEqual([0, 1, 'flagged']);
  });
});

it('is drawn as its position during play, and with each ending of a cell told apart', () => {
  const title = 'Monday';
  const playing = [at(2, 0), at(3, 0)].reduce(toggleFlag, reveal(on(['.**..*']), at(0, 0)));
  expect(toSvg(playing, { title })).toBe(toSvg(playing.position, { title }));

  const lost = toSvg(reveal(playing, at(1, 0)), { theme: 'print' });
  expect(lost).toContain('<title>Minesweeper game, lost, 6×1, 3 mines</title>');
  expect([...lost.matchAll(/<circle cx="(\d+)"/g)].map(([, x]) => (x - 12) / 24)).toEqual([1, 5]);
  // A frame around the mine that was hit, and a cross over the wrong flag.
  expect(lost.match(/<rect x="[\d.]+" y="1.5"/g)).toEqual(['<rect x="25.5" y="1.5"']);
  expect(lost.match(/M\d+ 4l16 16/g)).toEqual(['M76 4l16 16']);
});

it('keeps the logs of two branches apart, frozen, and visible to a deep comparison', () => {
  const trunk = toggleFlag(newGame({ seed: 1 }), at(0, 0));
  const [left, right] = [at(1, 0), at(2, 0)].map((cell) =>
    Game.fromJSON(toggleFlag(toggleFlag(trunk, cell), cell).toJSON()),
  );
  expect([trunk, left, right].map(({ moves }) => moves.map(({ x }) => x))).toEqual([
    [0],
    [0, 1, 1],
    [0, 2, 2],
  ]);
  expect(left).not.toEqual(right);
  expect({ ...left }.moves).toBe(left.moves);
  expect([left, left.moves].every(Object.isFrozen)).toBe(true);
});

it.each([
  [false, ['flagged', 'covered', 'flagged']],
  [true, ['flagged', 'questioned', 'covered']],
])('cycles marks with questionMarks %s', (questionMarks, expected) => {
  let game = newGame({ questionMarks });
  expect(expected.map(() => (game = toggleFlag(game, at(0, 0))).position.viewAt(at(0, 0)))).toEqual(
    expected,
  );
});

it('chords only with the right number of flags, and loses on a wrong one', () => {
  const game = reveal(on(['*..', '...', '...']), at(1, 1));
  expect(chord(game, at(1, 1)).changed).toEqual([]);
  expect(chord(toggleFlag(game, at(0, 0)), at(1, 1)).status).toBe('won');
  const lost = chord(toggleFlag(game, at(1, 0)), at(1, 1));
  expect(lost).toMatchObject({ status: 'lost', exploded: [at(0, 0)] });
  expect(toggleFlag(lost, at(1, 0)).changed).toEqual([]);
  expect(undo(lost).status).toBe('playing');
});

it('refuses bad options and cells', () => {
  expect(() => newGame({ width: 4, height: 4, mines: 8 })).toThrow(/at most 7/);
  expect(() => reveal(newGame(), at(9, 0))).toThrow(RangeError);
  expect(() => reveal({}, at(0, 0))).toThrow('game must be a Game');
});

describe('a save', () => {
  it.each([saved, ...released.map(({ save }) => save)])(
    'of an earlier release, %#, keeps all its fields',
    (save) => {
      const settings = { firstClick: 'opening', ...save.settings };
      expect(Game.fromJSON(save).toJSON()).toEqual({ ...save, version: 3, settings, undone: [] });
    },
  );

  it.each(released)('of $release shows what it showed then', ({ save, shows }) => {
    const game = parseGame(JSON.stringify(save));
    expect({ ...game, rows: game.position.rows }).toMatchObject(shows);
  });

  it.each([
    [{ version: 4 }, /minesweeper-game version 4 is newer/],
    [{ format: 'chess' }, /format must be "minesweeper-game"/],
    [{ board: null }, /board must be the mines/],
    [{ board: saved.board.slice(1) }, /height/],
    [{ noGuess: 'yes' }, /noGuess/],
    [{ settings: { ...saved.settings, mines: 1 } }, /mines must be 1/],
    [{ settings: { ...saved.settings, seed: undefined } }, /settings.seed/],
    [{ moves: [['reveal', 99, 0]] }, /cell.x/],
    [{ moves: [] }, /first reveal/],
    [{ version: 3, undone: [] }, /settings.firstClick/],
    [{ moves: [saved.moves[0], saved.moves[0]] }, /move 2 .* can't be played/],
  ])('damaged as %j names the cause', (damage, message) => {
    const text = JSON.stringify({ ...saved, ...damage });
    expect(() => parseGame(text)).toThrow(ParseError);
    expect(() => parseGame(text)).toThrow(message);
  });
});
