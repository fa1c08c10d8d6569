import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate, SlidingBoard } from '../../src/sliding/index.js';
import { CodedSearch } from '../../src/sliding/solving/optimal/coded-search.js';
import { ConflictSearch } from '../../src/sliding/solving/optimal/conflict-search.js';
import { puzzleOf } from '../../src/sliding/solving/puzzle.js';

const side = fc.integer({ min: 2, max: 5 });
const goals = fc.constantFrom('blank-last', 'blank-first', 'snail');
const puzzles = fc
  .record({ width: side, height: side, goal: goals, seed: fc.nat() })
  .map((options) => {
    const { width, height, goal } = options;
    return puzzleOf(
      generate(options).puzzle.tiles,
      SlidingBoard.solved(width, height, goal).tiles,
      width,
    );
  });

/** What a search has done at each of its first pauses. */
function* pausesOf(search) {
  let bound = search.estimate;
  search.begin(bound);
  for (let pause = 0, ending; pause < 30 && ending !== 'found'; pause++) {
    ending = search.advance(150);
    yield [bound, ending, search.visited, search.expanded, search.solution()];
    if (ending === 'none') search.begin((bound += 2));
  }
}

it('searches by line codes exactly as by reading lines, also in turns with another shape', () => {
  fc.assert(
    fc.property(puzzles, puzzles, (puzzle, other) => {
      const intruder = pausesOf(new CodedSearch(other));
      const coded = Array.from(
        pausesOf(new CodedSearch(puzzle)),
        (pause) => intruder.next() && pause,
      );
      expect(coded).toEqual([...pausesOf(new ConflictSearch(puzzle))]);
    }),
  );
});
