// The JSON of f-puzzles as a variant: its grid, its words, and what it says twice.

import { pointAt } from '../../../../core/cell.js';
import {
  checkArray,
  checkInteger,
  checkObject,
  show,
  type Fields,
} from '../../../../core/check.js';
import { encodeDigits } from '../../../../digits/symbols.js';
import { MAX_SIZE, MIN_SIZE, regionOf } from '../../../shape.js';
import { gridOf, type Sudoku } from '../../../sudoku.js';
import type { About } from '../../about.js';
import { conflicts } from '../../conflicts.js';
import { describeRules } from '../../describe-rules.js';
import { Variant, withDecorations } from '../../variant.js';
import { nameOf, shapeOf } from '../grid.js';
import { checkDrawings, describeLineColours, DRAWINGS, ruleDrawingsOf } from './drawings.js';
import { defaultShape, isSet, unknownRule } from './keys.js';
import { amountOf, readChoice, readRule, type UncheckedConstraint } from './read-rules.js';

/** These change what a player sees, so they are kept as decorations. */
export const SETTINGS = ['successMessage', 'metadata', 'fogofwar', 'foglight'];
const OTHER_KEYS = [
  ...['size', 'grid', 'title', 'author', 'ruleset', 'solution'],
  ...['disabledlogic', 'truecandidatesoptions', 'highlightConflicts'],
];
const CELL_KEYS = [
  ...['value', 'given', 'region', 'givenPencilMarks', 'parity'],
  ...['centerPencilMarks', 'cornerPencilMarks', 'candidates', 'c', 'cArray', 'highlight'],
];

export function readFPuzzle(json: unknown): Variant {
  const puzzle = checkObject('the puzzle', json);
  const bare = readConstraints(puzzle);
  checkDrawings(puzzle);
  checkSolution(bare, puzzle.solution);
  const keysOf = (keys: readonly string[], from = puzzle): Fields =>
    Object.fromEntries(keys.filter((key) => isSet(from[key])).map((key) => [key, from[key]]));
  // What the writer adds by itself is not the setter's, and would go stale in an edited puzzle.
  const drawings = keysOf(DRAWINGS);
  const areOurs =
    JSON.stringify(drawings) === JSON.stringify(keysOf(DRAWINGS, ruleDrawingsOf(puzzle)));
  const hasOwnDrawings = !areOurs && Object.keys(drawings).length > 0;
  const [title, author, ruleset] = [puzzle.title, puzzle.author, puzzle.ruleset].map((words) =>
    typeof words === 'number' ? String(words) : words,
  );
  const rules = ruleset === rulesetOf(puzzle, hasOwnDrawings, bare) ? undefined : ruleset;
  const variant = new Variant(bare.grid, bare.constraints, { title, author, rules } as About);
  return withDecorations(variant, { ...(hasOwnDrawings && drawings), ...keysOf(SETTINGS) });
}

/** The rules of a link whose setter gave none. They come from the link, so its reader knows them again. */
export function rulesetOf(
  puzzle: Fields,
  hasOwnDrawings: boolean,
  variant = readConstraints(puzzle),
): string {
  const colours = hasOwnDrawings ? [] : describeLineColours(puzzle);
  const paragraphs = ['Normal Sudoku rules apply.', ...describeRules(variant), colours.join(' ')];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function readConstraints(puzzle: Fields): Variant {
  const size = checkInteger('size', puzzle.size, MIN_SIZE, MAX_SIZE);
  const rows = checkArray('grid', puzzle.grid).map((row) => checkArray('a row of grid', row));
  if (rows.length !== size || rows.some((row) => row.length !== size)) {
    throw new RangeError(`expected a grid of ${size} rows of ${size} cells`);
  }
  const cells = rows.flat().map((cell) => checkObject('a cell of grid', cell));
  const grid = readGrid(puzzle, cells, size);
  const noRules = [...OTHER_KEYS, ...SETTINGS, ...DRAWINGS];
  const rules = Object.keys(puzzle)
    .filter((key) => isSet(puzzle[key]) && !noRules.includes(key))
    .flatMap((key) => readRule(key, puzzle, grid));
  return new Variant(grid, [...rules, ...readCellRules(cells, grid)] as never);
}

function readGrid(puzzle: Fields, cells: readonly Fields[], size: number): Sudoku {
  if (cells.some((cell) => cell.region === null)) throw unknownRule('cells in no region');
  const regions = cells.map(({ region }, cell) =>
    Number(region ?? regionOf(defaultShape(size), cell)),
  );
  const clues = cells.map(({ given, value }) =>
    given && value ? checkInteger('a given digit', amountOf('a given digit', value), 1, size) : 0,
  );
  const hasBothDiagonals = isSet(puzzle['diagonal+']) && isSet(puzzle['diagonal-']);
  return gridOf(shapeOf(size, regions, hasBothDiagonals), encodeDigits(clues));
}

/** Cells with the same rule make one constraint. */
function readCellRules(cells: readonly Fields[], grid: Sudoku): UncheckedConstraint[] {
  const rules = new Map<string, UncheckedConstraint & { cells: unknown[] }>();
  cells.forEach((fields, index) => {
    const cell = pointAt(index, grid.size);
    const add = (rule: UncheckedConstraint): void => {
      const id = JSON.stringify(rule);
      if (!rules.has(id)) rules.set(id, { ...rule, cells: [] });
      rules.get(id)!.cells.push(cell);
    };
    const unknown = Object.keys(fields).find((it) => isSet(fields[it]) && !CELL_KEYS.includes(it));
    if (unknown) throw unknownRule(`${show(unknown)} in ${nameOf(cell)}`);
    const { givenPencilMarks: digits, parity } = fields;
    if (isSet(digits) && !grid.isClue(cell)) add({ kind: 'one-of', digits });
    if (isSet(parity)) add({ kind: readChoice('a "parity"', parity, ['odd', 'even']) });
  });
  return [...rules.values()];
}

/** A solution that breaks a constraint shows that its setter meant another rule by it. */
function checkSolution(variant: Variant, solution: unknown): void {
  const { size, shape, clues } = variant.grid;
  const values = typeof solution === 'string' ? solution.split('') : [solution].flat(2);
  if (values.length !== size * size) return;
  // A setter may leave a cell of the solution open.
  const digits = values
    .map(Number)
    .map((it) => (Number.isInteger(it) && it > 0 && it <= size ? it : 0));
  const symbols = encodeDigits(digits);
  const isOff = (digit: number, cell: number): boolean =>
    digit > 0 && variant.grid.isClue(pointAt(cell, size)) && symbols[cell] !== clues[cell];
  const [conflict] = conflicts(variant.withGrid(gridOf(shape, symbols)));
  if (!conflict && !digits.some(isOff)) return;
  let broken = `the clue in ${nameOf(pointAt(digits.findIndex(isOff), size))}`;
  if (conflict) {
    const where = conflict.cells.map(nameOf).join(', ');
    broken =
      conflict.rule === 'constraint'
        ? `constraints[${conflict.constraint}] (${variant.constraints[conflict.constraint]!.kind}) at ${where}`
        : `the rules of Sudoku at ${where}`;
  }
  throw new RangeError(`this link's solution breaks ${broken}, so it may mean a rule that we lack`);
}
