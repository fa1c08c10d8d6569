import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playsOn, surfacesUpTo } from './surfaces.js';

/** What each cell shows after a move, by the rules as a player would state them. */
function naiveMove({ cells, touching }, mines, before, [kind, cell]) {
  const safe = cells.filter((it) => !mines.includes(it));
  const isWon = (views) => safe.every((it) => typeof views[it] === 'number');
  if (before.includes('exploded') || isWon(before)) return before;
  const views = [...before];
  function open(it) {
    if (views[it] !== 'covered') return;
    views[it] = mines.includes(it)
      ? 'exploded'
      : touching[it].filter((other) => mines.includes(other)).length;
    if (views[it] === 0) touching[it].forEach(open);
  }
  const flags = touching[cell].filter((it) => views[it] === 'flagged').length;
  if (kind === 'reveal') open(cell);
  if (kind === 'chord' && views[cell] === flags) touching[cell].forEach(open);
  if (kind === 'flag')
    views[cell] = { covered: 'flagged', flagged: 'covered' }[views[cell]] ?? views[cell];
  if (!views.includes('exploded')) {
    return isWon(views) ? views.map((view, it) => (mines.includes(it) ? 'flagged' : view)) : views;
  }
  return views.map(
    (view, it) =>
      (mines.includes(it) ? { covered: 'mine' } : { flagged: 'wrong-flag' })[view] ?? view,
  );
}

describe.each(surfacesUpTo(30))('a game on %s', (_, surfaces) => {
  it('shows what a naive game shows, and lists every cell that a move, an undo or a redo changed', () => {
    const endings = new Set();
    const property = fc.property(playsOn(surfaces), ({ surface, mines, moves }) => {
      const { engine, cells, place, cellOf } = surface;
      fc.pre(mines.length < cells.length);
      const viewsOf = (game) => cells.map((cell) => game.viewAt(place(cell)));
      function expectChange(from, to, views) {
        expect(viewsOf(to)).toEqual(views);
        const changed = cells.filter((cell) => from.viewAt(place(cell)) !== views[cell]);
        expect(to.changed.map(cellOf).sort((a, b) => a - b)).toEqual(changed);
      }
      let game = engine.newGame({ board: surface.boardOf(mines), seed: 1 });
      const games = [game];
      for (const move of moves) {
        const next = engine.play(game, surface.move(...move));
        expectChange(game, next, naiveMove(surface, mines, viewsOf(game), move));
        if (next.changed.length === 0) continue;
        const undone = engine.undo(next);
        expectChange(next, undone, viewsOf(game));
        expectChange(undone, engine.redo(undone), viewsOf(next));
        expect(next.moves).toEqual([...game.moves, surface.move(...move)]);
        games.push((game = next));
      }
      expect([...engine.replay(game)]).toEqual(games);
      expect([engine.undo(games[0]).changed, engine.redo(game).changed]).toEqual([[], []]);
      endings.add(game.status);
    });
    fc.assert(property);
    expect([...endings]).toEqual(expect.arrayContaining(['playing', 'won', 'lost']));
  });

  it('gets the same mines again when its first reveal is redone, also from a save', () => {
    const property = fc.property(surfaces, ({ engine, size, cells, place }) => {
      const options = { ...size, mines: cells.length >> 1, firstClick: 'safe' };
      // With no budget the board is a fallback, which another reveal would not repeat.
      const game = engine.reveal(engine.newGame(options), place(0), { maxSteps: 0 });
      const undone = engine.undo(game);
      expect(undone).toMatchObject({ status: 'ready', board: null, noGuess: null, canRedo: true });
      expect(engine.redo(undone)).toEqual(game);
      expect(engine.redo(engine.parseGame(engine.formatGame(undone)))).toEqual(game);
      expect(engine.toggleFlag(undone, place(0)).toJSON()).toMatchObject({
        board: null,
        undone: [],
      });
    });
    fc.assert(property, { numRuns: 30 });
  });
});
