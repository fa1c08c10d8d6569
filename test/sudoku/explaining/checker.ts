// The step checker for Sudoku: its houses, built afresh, and the two rules that assume uniqueness.

import { Model } from '../../digits/step-checker.js';

function housesOf({ size, boxWidth, regions, diagonals }) {
  const houses = new Map();
  const labels = [...new Set(regions)];
  const boxHeight = size / boxWidth;
  for (let cell = 0; cell < size * size; cell++) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    const box = Math.floor(y / boxHeight) * (size / boxWidth) + Math.floor(x / boxWidth);
    const own = [
      ['row', y],
      ['column', x],
      ['region', regions ? labels.indexOf(regions[cell]) : box],
    ];
    if (diagonals && x === y) own.push(['diagonal', 0]);
    if (diagonals && x + y === size - 1) own.push(['diagonal', 1]);
    for (const [kind, index] of own) {
      const key = JSON.stringify({ kind, index });
      houses.set(key, [...(houses.get(key) ?? []), cell]);
    }
  }
  return houses;
}

export class SudokuModel extends Model {
  constructor(grid) {
    super(grid.size, housesOf(grid.shape), grid.toRows().flat());
    grid.marks.forEach((mask, cell) => {
      for (const digit of this.options[cell]) {
        if (mask !== 0 && !(mask & (1 << (digit - 1)))) this.options[cell].delete(digit);
      }
    });
  }

  fault(step) {
    if (step.rule === 'bug-plus-one') return this.graveFault(step);
    if (step.rule !== 'unique-rectangle') return super.fault(step);
    const corners = [...step.groups[0], ...step.groups[1]].map(this.index).sort((a, b) => a - b);
    const [a, b] = step.digits;
    const ways = [
      [a, b, b, a],
      [b, a, a, b],
    ].map((digits) => corners.map((cell, i) => [cell, digits[i]]));
    if (corners.length !== 4 || !ways.flat().every(this.has)) return 'it is no rectangle';
    const contents = (way, house) =>
      String(way.flatMap(([cell, digit]) => (house.includes(cell) ? digit : [])).sort());
    for (const house of this.houses.values()) {
      if (contents(ways[0], house) !== contents(ways[1], house)) return 'a house sees the swap';
    }
    // Neither way may hold, so for each, some corner takes another digit.
    const escapes = ways.map((way) =>
      way.flatMap(([cell, digit]) => this.inCell(cell).filter((option) => option[1] !== digit)),
    );
    return super.fault(step, escapes);
  }

  /** Without the placed candidate, every cell and every digit in a house has exactly two options. */
  graveFault({ placements, candidates }) {
    const placed = String(this.pair(placements[0]));
    if (candidates.length !== this.options.reduce((sum, { size }) => sum + size, 0)) {
      return 'it leaves out a candidate';
    }
    const isTwo = (options) => options.filter((it) => String(it) !== placed).length === 2;
    return this.allNeeds().every(isTwo) ? undefined : 'it is no grave';
  }
}

/** The first step that is unsound or does not follow from its premises, with the reason. */
export function firstFault(puzzle, steps, solution, { skipsSearch = false } = {}) {
  const model = new SudokuModel(puzzle);
  const right = solution.toRows();
  const isRight = ({ cell, digit }) => right[cell.y][cell.x] === digit;
  for (const step of steps) {
    const isSound = step.placements.every(isRight) && !step.eliminations.some(isRight);
    const isSkipped = skipsSearch && step.rule === 'hypothesis';
    const fault = isSound ? !isSkipped && model.fault(step) : 'it goes against the solution';
    if (fault) return `${fault}: ${JSON.stringify(step)} in ${puzzle.clues}`;
    model.take(step);
  }
  return model.digits.includes(0) ? `the steps leave ${puzzle.clues} unfinished` : undefined;
}
