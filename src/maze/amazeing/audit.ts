// Everything that is wrong with an A-Maze-ing file.

import { Cell, type Point } from '../../core/cell.js';
import { isComment, type Line } from '../../core/text/lines.js';
import { readOne } from '../../core/text/reader.js';
import { bareMazeOf, OUTSIDE, type BareMaze } from '../codes.js';
import { faultInMaze, sameEnds } from '../ends.js';
import { Grid, SEEN } from '../grid.js';
import { fromHexRows } from '../hex-rows.js';
import { isAvoidableDeadEnd, missingKeyCells, PAC_MAN_LOOPS } from '../board-rules.js';
import { GridFlood } from '../solving/flood.js';
import { metricsOf, type Metrics } from '../solving/metrics.js';
import { walk } from '../solving/path.js';
import { hexForm } from '../text/hex-file.js';
import { finish } from '../work.js';
import { checkBorder, checkOpenAreas, checkPattern, mendWalls } from './audit-walls.js';
import { ProblemLog, MOST_CELLS, type Audit } from './report.js';

const PAC_MAN_DEAD_ENDS = 2;

/** Some cells, and how many there are in all. */
interface CellSample {
  readonly cells: readonly Cell[];
  readonly count: number;
}

/**
 * Lists everything that is wrong with an A-Maze-ing hexadecimal file, each fault with its cells, and
 * says whether the maze is perfect or a Pac-Man board. It takes a few passes over the cells.
 *
 * @throws `ParseError` only if there is no grid to look at, as with ragged rows, if there are two,
 * or if the line of the entry or the exit is no `x,y`.
 * @throws `RangeError` past 10,000×10,000.
 * @example
 * ```ts
 * import { audit } from 'puzzle-engines/maze';
 *
 * const { kind, problems } = audit('D53\nD56\n\n0,0\n2,1\nSEE\n');
 * kind; // → 'perfect'
 * problems[0].message; // → 'move 1 of the path goes through the south wall of 0,0'
 * ```
 * @group Reading and writing
 */
export function audit(text: string): Audit {
  const forms = [hexForm((file) => file)];
  const file = readOne({ noun: 'maze', forms, type: { fromJSON: refuseJson } }, text, {});
  const log = new ProblemLog();
  const rows = file.rows.map((row) => row.cells);
  const size = { width: rows[0]!.length, height: rows.length };
  const bytes = fromHexRows(rows, 'F');
  mendWalls(bytes, size.width, log);
  const maze = bareMazeOf(bytes, size.width);
  const grid = finish(Grid.of(maze));
  checkBorder(maze, log);
  checkOpenAreas(grid, log);
  const pattern = checkPattern(maze, log);

  const [entry = null, exit = null] = [file.entry, file.exit].map(
    (mark) => mark && new Cell(mark.x, mark.y),
  );
  const start = checkEnd('entry', entry, maze, log);
  const goal = checkEnd('exit', exit, maze, log);
  if (start?.equals(goal)) log.add('bad-end', sameEnds('exit', start), [start]);

  const flood = new GridFlood(grid);
  const source = start ? grid.indexOf(start) : grid.cells.findIndex((bits) => !(bits & OUTSIDE));
  finish(flood.spread(source < 0 ? [] : [source]));
  const metrics = finish(metricsOf(flood));
  const isReached = (cell: number): boolean => (grid.cells[cell]! & (SEEN | OUTSIDE)) === SEEN;
  const cutOff = sample(grid, (cell) => !(grid.cells[cell]! & SEEN));
  if (cutOff.count > 0) {
    const message = `${describeSample(cutOff, 'cell')} can't be reached from ${String(grid.cellAt(source))}`;
    log.add('unreachable', message, cutOff.cells);
  }

  const hasWay = start && goal && isReached(grid.indexOf(goal));
  const shortest = hasWay ? finish(flood.pathTo(grid.indexOf(goal))).length : null;
  const path = readPath(file.rest);
  if (path === '' && shortest !== 0) {
    log.add('missing-path', 'there is no path below the exit');
  } else if (start && exit) {
    checkPath(maze, { start, exit, path, shortest }, log);
  }

  const deadEnds = sample(grid, (cell) => isReached(cell) && isAvoidableDeadEnd(grid, cell));
  const missing = missingKeyCells(size, (cell) => isReached(grid.indexOf(cell)));
  const kind = classify(metrics, deadEnds, missing, log);
  const { problems, counts } = log;
  const facts = { ...size, entry, exit, ...pattern, metrics, avoidableDeadEnds: deadEnds.count };
  return { valid: problems.length === 0, kind, problems, counts, ...facts, shortest };
}

function refuseJson(): never {
  throw new RangeError('an audit is of a hexadecimal file');
}

/** The cell, if it is one of the maze. */
function checkEnd(name: string, cell: Cell | null, maze: BareMaze, log: ProblemLog): Cell | null {
  const fault = cell ? faultInMaze(name, cell, maze) : `the ${name} is missing`;
  if (fault) log.add('bad-end', fault, cell ? [cell] : []);
  return fault ? null : cell;
}

function sample(grid: Grid, isWanted: (cell: number) => boolean): CellSample {
  const cells: Cell[] = [];
  let count = 0;
  for (let cell = grid.first; cell < grid.end; cell++) {
    if (isWanted(cell) && ++count <= MOST_CELLS) cells.push(grid.cellAt(cell));
  }
  return { cells, count };
}

/** As in "5 cells (0,0 1,0 2,0 …)". */
function describeSample({ cells, count }: CellSample, noun: string): string {
  const first = cells.slice(0, 3).join(' ');
  return `${count} ${noun}${count === 1 ? '' : 's'} (${first}${count > 3 ? ' …' : ''})`;
}

/** The moves in capitals, without separators or the remark that may follow them on their line. */
function readPath(lines: readonly Line[]): string {
  const line = lines.find((each) => !isComment(each));
  if (!line) return '';
  const text = line.text.toUpperCase().replace(/^\s*PATH\s*[:=]/, '');
  const foreign = text.search(/[^NESW\s,;"]/);
  // A foreign letter in the first word is a wrong move. In a later word, it starts a remark.
  const wordStart = text.slice(0, foreign + 1).search(/[\s,;"][^\s,;"]*$/);
  const isRemark = foreign >= 0 && /[NESW]/.test(text.slice(0, Math.max(0, wordStart)));
  const moves = isRemark ? text.slice(0, wordStart) : text.replace(/#.*/, '');
  // In pieces, and by `split`: one replacement of millions of separators would fill the heap.
  return moves.replace(/.{1,4096}/gs, (piece) => piece.split(/[\s,;"]+/).join(''));
}

interface WrittenPath {
  readonly start: Cell;
  readonly exit: Cell;
  readonly path: string;
  /** The moves of a shortest path, if there is one. */
  readonly shortest: number | null;
}

function checkPath(maze: BareMaze, written: WrittenPath, log: ProblemLog): void {
  const { start, exit, path, shortest } = written;
  const cells: Point[] = [start];
  const { end, fault } = walk(maze, start, path, (cell) => {
    if (cells.length < MOST_CELLS) cells.push(cell);
  });
  if (fault || !end.equals(exit)) {
    const message = fault ?? `the path ends at ${String(end)}, not at the exit ${String(exit)}`;
    log.add('invalid-path', message, [end]);
  } else if (shortest !== null && path.length > shortest) {
    const message = `the path has ${path.length} moves, but the shortest has ${shortest}`;
    log.add('long-path', message, cells);
  }
}

/** A maze with a loop is not perfect, so it is held to the rules of a Pac-Man board. */
function classify(
  { reachable, loops, unreachable }: Metrics,
  deadEnds: CellSample,
  missingKeys: readonly Cell[],
  log: ProblemLog,
): Audit['kind'] {
  const report = (lack: string, cells?: readonly Point[]): void => {
    log.add('not-pac-man', `neither perfect nor a Pac-Man board: ${lack}`, cells);
  };
  if (loops > 0) {
    if (loops < PAC_MAN_LOOPS) report(`it has 1 loop, and needs none or at least ${PAC_MAN_LOOPS}`);
    if (deadEnds.count > PAC_MAN_DEAD_ENDS) {
      report(`it has loops and ${describeSample(deadEnds, 'avoidable dead end')}`, deadEnds.cells);
    }
    if (missingKeys.length > 0) {
      const names = missingKeys.join(' ');
      report(`a corner or the centre can't be reached (${names})`, missingKeys);
    }
  }
  const { counts } = log;
  if (reachable === 0 || unreachable + counts['disagreeing-walls'] + counts['not-pac-man'] > 0) {
    return 'neither';
  }
  return loops === 0 ? 'perfect' : 'pac-man';
}
