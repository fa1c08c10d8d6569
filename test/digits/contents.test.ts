import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellsOf, ENGINES, gamesOf } from './engines.js';

describe.each(ENGINES)('withCandidates in $name', (setup) => {
  const { engine, small } = setup;

  it('keeps a mark that a peer rules out, if the cell has no other', () => {
    const { puzzle } = engine.generate({ ...small, seed: 1 });
    const clue = cellsOf(puzzle).find((cell) => puzzle.isClue(cell));
    const peer = puzzle.peersOf(clue).find((cell) => !puzzle.isClue(cell));
    const marked = puzzle.withMarks(peer, [puzzle.digitAt(clue)]).withCandidates();
    expect(marked.marksAt(peer)).toEqual([puzzle.digitAt(clue)]);
    expect(engine.solve(marked).status).toBe('unsolvable');
  });

  it('never changes the number of solutions', () => {
    const property = fc.property(gamesOf(setup), ({ grid }) => {
      expect(engine.countSolutions(grid.withCandidates())).toEqual(engine.countSolutions(grid));
    });
    fc.assert(property);
  });
});
