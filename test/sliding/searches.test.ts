import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate, SlidingBoard } from '../../src/sliding/index.js';
import { CodedDescent } from '../../src/sliding/solving/optimal/coded-search.js';
import { ConflictDescent } from '../../src/sliding/solving/optimal/conflict-search.js';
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

/** What a descent has done at each of its first pauses. */
function* pausesOf(descent) {
  let bound = descent.estimate;
  descent.begin(bound);
  for (let pause = 0, ending; pause < 30 && ending !== 'found'; pause++) {
    ending = descent.advance(150);
    yield [bound, ending, descent.visited, descent.expanded, descent.solution()];
    if (ending === 'none') descent.begin((bound += 2));
  }
}

it('searches by line codes exactly as by reading lines, also in turns with another shape', () => {
  fc.assert(
    fc.property(puzzles, puzzles, (puzzle, other) => {
      const intruder = pausesOf(new CodedDescent(other));
      const coded = Array.from(
        pausesOf(new CodedDescent(puzzle)),
        (pause) => intruder.next() && pause,
      );
      expect(coded).toEqual([...pausesOf(new ConflictDescent(puzzle))]);
    }),
  );
});
