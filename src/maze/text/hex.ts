// The hexadecimal format of A-Maze-ing, reader and writer side by side.
//
// The format has one exit, and takes every closed cell for the pattern. A maze that says more gets a
// comment after its path, so that it is read back equal; other programs pass over it.

import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/text/lines.js';
import { faultAt, tokensOf } from '../../core/text/token.js';
import { CLOSED_CODE, PATTERN_CODE, type Size } from '../codes.js';
import { describeDisagreement, findDisagreements, fromHexRows, toHexRows } from '../hex-rows.js';
import { isWithin } from '../mask.js';
import type { Maze } from '../maze.js';
import { walk } from '../solving/path.js';
import { solve } from '../solving/solve.js';
import { hexForm, isBottomRow, isTopRow, type HexFile } from './hex-file.js';
import { toMaze, type WrittenEnd, type WrittenMaze } from './written-maze.js';

const OTHER_GOALS = /^\s*#\s*other\s+goals:[\s\d,]+$/i;
const WALLED_IN = /^\s*#\s*walled\s+in:[\s\d,-]+$/i;

export const HEX = /* @__PURE__ */ hexForm((file) => {
  const maze = toMaze(readCells(file));
  checkNotCut(maze, file);
  return maze;
});

export function formatHex(maze: Maze): string {
  const { width, entry, exit, goals } = maze;
  const result = solve(maze, { to: exit });
  const path = result.status === 'solved' ? result.path : '';
  const lines = [...toHexRows(maze, 'F'), '', String(entry), String(exit), path];

  const otherGoals = goals.filter((goal) => !goal.equals(exit));
  if (otherGoals.length > 0) lines.push(`# other goals: ${otherGoals.join(' ')}`);
  const placeAt = (index: number): string => `${index % width},${Math.floor(index / width)}`;
  const runs: string[] = [];
  const codes = maze.codes.join('');
  const notClosed = /[^O]|$/g;
  // The cell of a maze that has only one is closed, and needs no word.
  let start = entry.equals(exit) ? -1 : codes.indexOf('O');
  while (start >= 0) {
    notClosed.lastIndex = start;
    const end = notClosed.exec(codes)!.index;
    runs.push(end - start > 1 ? `${placeAt(start)}-${placeAt(end - 1)}` : placeAt(start));
    start = codes.indexOf('O', end);
  }
  if (runs.length > 0) lines.push(`# walled in: ${runs.join(' ')}`);
  return `${lines.join('\n')}\n`;
}

function readCells({ rows, entry, exit, rest }: HexFile): WrittenMaze {
  const size = { width: rows[0]!.cells.length, height: rows.length };
  const { width } = size;
  const bytes = fromHexRows(
    rows.map((row) => row.cells),
    'F',
  );
  findDisagreements(bytes, width, (index, side) => {
    const { cells, message } = describeDisagreement(bytes, width, index, side);
    throw faultAt(tokensOf(rows[cells[0].y]!, /[0-9a-f]/gi)[cells[0].x]!, message);
  });
  if (entry && !exit) {
    throw new ParseError('the exit is missing: expected x,y below the entry', entry.line + 1);
  }

  // By cell, so that a goal which is named again takes no more memory.
  const goals = new Map<number, WrittenEnd>();
  let unlisted = 0;
  for (const line of rest) {
    if (OTHER_GOALS.test(line.text)) {
      for (const [goal] of listedCells(line, size)) goals.set(goal.y * width + goal.x, goal);
    }
    if (!WALLED_IN.test(line.text)) continue;
    for (const [from, to] of listedCells(line, size)) {
      const end = to.y * width + to.x + 1;
      // Runs are in order. Going over a cell once keeps repeated runs from taking quadratic time.
      for (let i = Math.max(unlisted, from.y * width + from.x); i < end; i++) {
        if (bytes[i] === PATTERN_CODE) bytes[i] = CLOSED_CODE;
      }
      unlisted = Math.max(unlisted, end);
    }
  }
  const isOneCell = entry ? entry.x === exit!.x && entry.y === exit!.y : bytes.length === 1;
  const only = entry ?? { x: 0, y: 0 };
  if (isOneCell && isWithin(size, only) && bytes.every((code) => code === PATTERN_CODE)) {
    bytes[only.y * width + only.x] = CLOSED_CODE;
  }
  return { ...size, bytes, entry, exit, goals: [...goals.values()], firstLine: rows[0]!.number };
}

/**
 * A file that has lost its first or last rows still makes a maze, but with gaps in its border. Those pass
 * only if it has ends, and no path that misses them. A path also shows an exit that has lost a figure.
 */
function checkNotCut(maze: Maze, { rows, exit, rest }: HexFile): void {
  const path = rest[0]?.text.trim() ?? '';
  const end = exit && /^[NESW]+$/.test(path) ? walk(maze, maze.entry, path) : undefined;
  if (exit && (!end || (!end.fault && end.end.equals(exit)))) return;
  if (exit && !end!.fault && String(end!.end).startsWith(String(maze.exit))) {
    throw new ParseError(
      `the exit seems cut short: the path ends at ${String(end!.end)}`,
      exit.line,
    );
  }
  const [top, bottom] = [rows[0]!, rows.at(-1)!];
  if (isTopRow(top) && isBottomRow(bottom)) return;
  const [side, { number }] = isBottomRow(bottom) ? ['north', top] : ['south', bottom];
  const advice = exit ? 'mend its path, which audit checks' : 'give its entry and exit';
  const cause = `the text seems cut short: the ${side} border is open; if it is whole, ${advice}`;
  throw new ParseError(cause, number);
}

/** The cells `x,y` and the runs `x,y-x,y` of a comment, each as its first and last cell. */
function* listedCells({ text, number }: Line, size: Size): Generator<[WrittenEnd, WrittenEnd]> {
  for (const match of text.matchAll(/\b(\d+),(\d+)(?:-(\d+),(\d+))?/g)) {
    const [run, x, y, lastX = x, lastY = y] = match;
    const where = { line: number, column: match.index + 1 };
    const from = { x: Number(x), y: Number(y), ...where };
    const to = { x: Number(lastX), y: Number(lastY), ...where };
    if (![from, to].every((cell) => isWithin(size, cell))) {
      const cause = `${run.slice(0, 40)} is outside the ${size.width}×${size.height} grid`;
      throw new ParseError(cause, number, where.column);
    }
    yield [from, to];
  }
}
