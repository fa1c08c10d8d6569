// The grade and the 3BV of a board, straight from their definitions. It shares no code with the engine.
// A board is `{ around, mines, start }`: the neighbours of each cell, a set of cells, and a cell.

import { cellsOf, touch } from './oracle.js';

export function plainSquare({ rows, width }, { x, y }) {
  const cells = cellsOf(rows);
  const all = [...cells.keys()];
  return {
    around: cells.map((cell) => all.filter((other) => touch(cell, cells[other]))),
    mines: new Set(all.filter((i) => rows[cells[i].y][cells[i].x] === '*')),
    start: y * width + x,
  };
}

export function plainTiling({ tiling, mineCells }, start) {
  const around = Array.from({ length: tiling.cellCount }, (_, cell) => tiling.touchingOf(cell));
  return { around, mines: new Set(mineCells), start };
}

/** Every set of mines among the clues' cells that gives each clue what it needs. */
function arrangements(clues) {
  const cells = [...new Set(clues.flatMap((clue) => clue.cells))];
  let sets = [[]];
  for (const [i, cell] of cells.entries()) {
    const canFit = (set) =>
      clues.every((clue) => {
        if (!clue.cells.includes(cell)) return true;
        const laid = clue.cells.filter((it) => set.includes(it)).length;
        const ahead = clue.cells.filter((it) => cells.indexOf(it) > i).length;
        return laid <= clue.need && laid + ahead >= clue.need;
      });
    sets = sets.flatMap((set) => [set, [...set, cell]]).filter(canFit);
  }
  return { cells, sets };
}

const agreedIn = ({ cells, sets }) =>
  cells.filter((cell) => new Set(sets.map((set) => set.includes(cell))).size === 1);
const provedBy = (...clues) => agreedIn(arrangements(clues));
const overlap = (a, b) => a !== b && a.cells.some((cell) => b.cells.includes(cell));

function provedByTotal(clues, covered, minesLeft) {
  const { cells, sets } = arrangements(clues);
  const inner = covered.filter((cell) => !cells.includes(cell));
  const fitting = sets.filter(
    ({ length }) => length <= minesLeft && length + inner.length >= minesLeft,
  );
  const leaves = (count) => fitting.every(({ length }) => minesLeft - length === count);
  return [
    ...agreedIn({ cells, sets: fitting }),
    ...(leaves(0) || leaves(inner.length) ? inner : []),
  ];
}

export function naiveGrade({ around, mines, start }) {
  const known = new Set([start]);
  const stops = { pair: 0, triple: 0, count: 0, frontier: 0 };
  for (;;) {
    const covered = [...around.keys()].filter((cell) => !known.has(cell));
    const minesLeft = covered.filter((cell) => mines.has(cell)).length;
    if (minesLeft === 0 || minesLeft === covered.length) break;
    const clues = [...known]
      .filter((cell) => !mines.has(cell))
      .map((cell) => around[cell].filter((it) => !known.has(it)))
      .filter((cells) => cells.length > 0)
      .map((cells) => ({ cells, need: cells.filter((it) => mines.has(it)).length }));
    const partners = (a) => clues.filter((b) => overlap(a, b));
    const provers = {
      single: () => clues.flatMap(({ cells, need }) => (need % cells.length === 0 ? cells : [])),
      pair: () => clues.flatMap((a) => partners(a).flatMap((b) => provedBy(a, b))),
      triple: () =>
        clues.flatMap((a) =>
          partners(a).flatMap((b, i, all) => all.slice(0, i).flatMap((c) => provedBy(a, b, c))),
        ),
      frontier: () => provedBy(...clues),
      count: () => provedByTotal(clues, covered, minesLeft),
    };
    let proved = [];
    const kind = Object.keys(provers).find((name) => (proved = provers[name]()).length > 0);
    if (!kind) return { status: 'stuck' };
    if (kind !== 'single') stops[kind]++;
    for (const cell of proved) known.add(cell);
  }

  const { pair, triple, count, frontier } = stops;
  const points = pair + 3 * triple + 3 * count + 5 * frontier;
  const rating = mines.size === 0 ? 0 : Math.round((100 * points) / mines.size);
  let difficulty = 'extreme';
  if (rating <= 75) difficulty = 'expert';
  if (rating <= 45 && frontier === 0) difficulty = 'hard';
  if (rating <= 20 && points === pair) difficulty = 'medium';
  if (points === 0) difficulty = 'easy';
  return { status: 'solved', difficulty, rating, stops };
}

/** The clicks of a player who opens the zeros first. */
export function naiveBbbv({ around, mines }) {
  const isZero = (cell) => !around[cell].some((it) => mines.has(it));
  const safe = [...around.keys()].filter((cell) => !mines.has(cell));
  const open = new Set();
  const click = (cell) => {
    if (open.has(cell)) return false;
    open.add(cell);
    if (isZero(cell)) around[cell].forEach(click);
    return true;
  };
  return [...safe.filter(isZero), ...safe].filter(click).length;
}
