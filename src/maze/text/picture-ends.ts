// The ends of a maze that is drawn: its letters or, where it has none, the doors in its border.

import { ParseError } from '../../core/errors.js';
import type { PictureRow } from '../../core/text/pictures.js';
import { gapAbove } from '../../core/text/rows.js';
import { EAST, NORTH, NORTH_WALL, SIDE_NAMES, SOUTH, SOUTH_WALL, WEST } from '../codes.js';
import type { Draft, Mark, Marks } from './draft.js';

/** A gap in the border, as the cell behind it. */
interface Door extends Mark {
  readonly side: number;
}

export const LETTERS = /[seabg]/gi;

/** Notes an entry (`S` or `A`), an exit (`E` or `B`) or a goal (`G`), in either letter case. */
export function addMark(marks: Marks, letter: string, mark: Mark): void {
  if (/g/i.test(letter)) {
    marks.goals.push(mark);
    return;
  }
  const name = /[sa]/i.test(letter) ? 'entry' : 'exit';
  const earlier = marks[name];
  if (earlier) {
    const cause = `a second ${name}: there is one on line ${earlier.line} already`;
    throw new ParseError(cause, mark.line, mark.column);
  }
  marks[name] = mark;
}

/**
 * A picture that has lost rows, or the end of one, still makes a maze, but with a gap in its border. So
 * a door must have a meaning unless both ends are marked. `rows` has a line for each row of tiles.
 * `doors` in the result are those that became the ends.
 */
export function withDoors(
  draft: Draft,
  rows: readonly PictureRow[],
): Draft & { doors?: readonly Door[] } {
  const { width, height, entry, exit = draft.goals[0] } = draft;
  const doors = doorsOf(draft, rows);
  const [first, second] = doors;
  const isAt = (door: Door, cell: { x: number; y: number } | undefined): boolean =>
    door.x === cell?.x && door.y === cell.y;
  const last = doors.at(-1);
  // Where a row is cut, the east border opens, and the west one too if nothing is left of it.
  if (
    last?.side === EAST &&
    doors.every(({ y, side }) => y === last.y && (side === EAST || side === WEST))
  ) {
    const { number, length, text } = rows[2 * last.y + 1]!;
    const isMeant = second ? text !== '' : isAt(last, entry) || isAt(last, exit);
    const cause = 'this row is cut: it lacks its closing wall';
    if (!isMeant && length < rows[0]!.text.length)
      throw new ParseError(cause, number, text.length + 1);
  }
  if (entry && exit) return draft;
  // Two gaps in the north, or two in the south, may be all that shows of lost rows.
  const areEnds =
    doors.length === 2 && first!.side !== SOUTH && second!.side !== NORTH && !isAt(first!, second);
  if (!entry && !exit && areEnds) {
    // An empty row that no passage leaves is the space between two mazes.
    const row = draft.bytes.subarray(first!.y * width, (first!.y + 1) * width);
    const isShutIn = height > 1 && row.every((code) => code & NORTH_WALL && code & SOUTH_WALL);
    if (isShutIn && rows[2 * first!.y + 1]!.text === '')
      throw gapAbove(rows[2 * first!.y + 2]!, 'maze');
    return { ...draft, entry: first, exit: second, doors };
  }
  const ends = [entry ?? { x: 0, y: 0 }, exit ?? { x: width - 1, y: height - 1 }];
  const stray = doors.filter((door) => !ends.some((end) => isAt(door, end))).pop();
  if (!stray) return draft;
  const cause = `the text seems cut short: the ${SIDE_NAMES[stray.side]!} border is open; if it is whole, mark its entry with S and its exit with E`;
  throw new ParseError(cause, stray.line);
}

/** Those in the north and the west come first. */
function doorsOf({ width, height, bytes }: Draft, rows: readonly PictureRow[]): Door[] {
  const doors: Door[] = [];
  const look = (side: number, x: number, y: number, row: number): void => {
    if (bytes[y * width + x]! & (1 << side)) return;
    doors.push({ x, y, side, line: rows[row]!.number, column: 1 });
  };
  for (let x = 0; x < width; x++) look(NORTH, x, 0, 0);
  for (let y = 0; y < height; y++) look(WEST, 0, y, 2 * y + 1);
  for (let y = 0; y < height; y++) look(EAST, width - 1, y, 2 * y + 1);
  for (let x = 0; x < width; x++) look(SOUTH, x, height - 1, 2 * height);
  return doors;
}
