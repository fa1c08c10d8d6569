// The guesses among the moves of a game, for its review.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { viewOf } from '../position.js';
import { characterAt } from '../rows.js';
import { PAIR } from '../rules.js';
import { inBatches } from '../solving/budget.js';
import { MINE, UNDECIDED } from '../solving/cell-word.js';
import { deduce } from '../solving/deduce.js';
import type { Knowledge } from '../solving/knowledge.js';
import { oddsOf } from '../solving/probability/odds.js';
import { knowledgeOf, type GridReader } from '../solving/reader.js';
import { afterMove, cellsAimedAt, type MinesweeperHistory } from './state.js';

/**
 * A move that opened a cell which was not certainly safe, whatever the flags said.
 *
 * @group Playing
 */
export interface ReviewedGuess {
  /** Its index in `game.moves`. */
  readonly move: number;
  /** The probability that the cell held a mine. For a chord, that of its riskiest cell. */
  readonly probability: number;
  /** Whether no cell was certainly safe. */
  readonly wasForced: boolean;
}

const STEPS_PER_CELL_READ = 2;

export function* guessesIn(
  history: MinesweeperHistory,
  reader: GridReader,
  budget: Budget,
): Task<ReviewedGuess[]> {
  let state = history.start;
  // A cell that is certainly safe stays so, which spares most moves a look at the position.
  const isSafe = new Uint8Array(reader.cellCount);
  const guesses: ReviewedGuess[] = [];
  for (const [index, move] of history.moves().entries()) {
    const cells = move.laid ? [] : cellsAimedAt(state, move.kind, move.cell);
    if (cells.some((cell) => !isSafe[cell])) {
      const { rows } = state;
      const knowledge = yield* knowledgeOf({
        ...reader,
        viewAt: (rank) => viewOf(characterAt(rows, rank)),
      });
      const risk = yield* riskOf(cells, knowledge, isSafe, budget);
      if (risk.probability > 0) guesses.push({ move: index, ...risk });
    }
    state = (yield* afterMove(state, move))!;
    if (budget.spend(state.rows.length + state.changed.length)) yield;
  }
  return guesses;
}

/** The risk of opening `cells`. It also sets `isSafe` for the safe cells that it finds on the way. */
function* riskOf(
  cells: readonly number[],
  knowledge: Knowledge,
  isSafe: Uint8Array,
  budget: Budget,
): Task<Omit<ReviewedGuess, 'move'>> {
  const { grid, words } = knowledge;
  budget.spend(STEPS_PER_CELL_READ * grid.cellCount);
  // The cheap rules vouch for nearly every move.
  yield* deduce(knowledge, PAIR, budget);
  yield* inBatches(grid.cellCount, (rank) => {
    if (!(words[grid.cellOfRank(rank)]! & (UNDECIDED | MINE))) isSafe[rank] = 1;
  });
  if (cells.every((cell) => isSafe[cell])) return { probability: 0, wasForced: false };

  // The game's own board fits its position.
  const odds = (yield* oddsOf(knowledge, budget))!;
  const riskAt = (rank: number): number | null => odds.read(grid.cellOfRank(rank));
  yield* inBatches(grid.cellCount, (rank) => {
    if (riskAt(rank) === 0) isSafe[rank] = 1;
  });
  return {
    probability: Math.max(...cells.map((cell) => riskAt(cell)!)),
    wasForced: odds.safest?.probability !== 0,
  };
}
