// Benchmark sets keep a board to a line, with other columns beside the tiles: an id, a name, the length
// of a solution. One line may not show which they are, but the first few lines together do.

import { faultAt } from '../../core/text/token.js';
import type { Row } from './rows.js';
import { isFullSet, tilesOf, type Tokens } from './tokens.js';

/** How many tokens of a line stand before the tiles, and after them. */
interface Margins {
  readonly before: number;
  readonly after: number;
}

const ROWS_TO_SAMPLE = 16;
const MARGINS = [0, 1, 2, 3, 4];
/** Fewer tiles than this make a full set by chance. */
const FEWEST_TILES = 6;

/** The rows, without the columns that are no tiles. `skip` is the option. */
export function* withoutOtherColumns(
  rows: Generator<Row, void>,
  skip: number | undefined,
): Generator<Row, void> {
  const sample: Row[] = [];
  while (sample.length < ROWS_TO_SAMPLE) {
    const next = rows.next();
    if (next.done) break;
    sample.push(next.value);
  }
  const margins = findMargins(sample, skip);
  for (const part of [sample, rows]) {
    for (const row of part) {
      const tokens = between(row.tokens, margins);
      if (!tokens) throw faultAt(row.tokens[0]!, 'the line ends before its tiles');
      yield { ...row, tokens };
    }
  }
}

function between(tokens: Tokens, { before, after }: Margins): Tokens | null {
  if (before + after >= tokens.length) return null;
  return tokens.slice(before, tokens.length - after);
}

/** The margins that leave a board on the most lines, and of those the narrowest. */
function findMargins(sample: readonly Row[], skip: number | undefined): Margins {
  const plain = { before: skip ?? 0, after: 0 };
  if (sample.length < 2) return plain;
  const leavesBoard = ({ tokens }: Row, margins: Margins): boolean => {
    const kept = between(tokens, margins);
    const tiles = kept ? tilesOf(kept) : [];
    return tiles.length >= FEWEST_TILES && isFullSet(tiles);
  };
  const [best, second] = (skip === undefined ? MARGINS : [skip])
    .flatMap((before) => MARGINS.map((after) => ({ before, after })))
    .map((it) => ({ ...it, boards: sample.filter((row) => leavesBoard(row, it)).length }))
    .filter(({ boards }) => 2 * boards > sample.length)
    .sort((a, b) => b.boards - a.boards || a.before + a.after - (b.before + b.after));
  // A line that is a board as it stands shows that the others are faulty.
  const plainBoards = sample.filter((row) => leavesBoard(row, plain)).length;
  if (!best || 2 * plainBoards >= sample.length) return plain;
  if (second?.boards === best.boards && second.before + second.after === best.before + best.after) {
    throw faultAt(
      sample[0]!.tokens[0]!,
      `the tiles may start after ${best.before} or after ${second.before} other numbers: give the option skip`,
    );
  }
  return best;
}
