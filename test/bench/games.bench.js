import * as sliding from '../../dist/sliding/index.js';
import * as sudoku from '../../dist/sudoku/index.js';
import { explain, generate, nextDigit } from '../../dist/sudoku/variants/index.js';
import { mean, median, printTable, timeEach } from './measure.js';

const CALLS = 1000;

/** `moveAt` gives a move that changes the game. The long game goes first, to warm the code up. */
function timeMoves(name, { play, undo, redo }, start, moveAt) {
  return [100 * CALLS, CALLS].map((length) => {
    let game = start;
    const microseconds = (change) => 1000 * mean(timeEach(CALLS, () => (game = change(game))));
    for (let i = CALLS; i < length; i++) game = play(game, moveAt(game));
    const played = microseconds((it) => play(it, moveAt(it)));
    return {
      game: name,
      moves: length,
      play: played,
      undo: microseconds(undo),
      redo: microseconds(redo),
    };
  });
}

function compareHints() {
  const killers = Array.from(
    { length: 60 },
    (_, i) => generate({ difficulty: 'medium', seed: i + 1 }).puzzle,
  );
  const counters = {
    hint: (killer) => explain(killer).steps.findIndex((step) => step.placements.length > 0) + 1,
    nextDigit: (killer) => nextDigit(killer).steps.length,
  };
  return Object.entries(counters).map(([name, count]) => {
    const counts = killers.map(count);
    return {
      'steps by': name,
      mean: mean(counts),
      median: median(counts),
      most: Math.max(...counts),
    };
  });
}

const mark = () => ({ kind: 'mark', cell: { x: 0, y: 0 }, digit: 1 });
const slide = ({ board }) => ({
  kind: 'slide',
  tile: board.tileAt({ x: board.blank.x ? 0 : 3, y: 3 }),
});
printTable('Games: microseconds a call', [
  ...timeMoves('Sudoku', sudoku, sudoku.newGame(sudoku.Sudoku.empty(9)), mark),
  ...timeMoves('15-puzzle', sliding, sliding.newGame(sliding.SlidingBoard.solved(4)), slide),
]);
printTable("Variants: steps to a medium killer's first digit", compareHints());
