// Minesweeper by brute force, on plain rows of text. It shares no code with the engine.

export const key = ({ x, y }) => `${x},${y}`;
export const cellsOf = (rows) => rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
export const touch = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
const isNumber = (rows, { x, y }) => /\d/.test(rows[y][x]);

export function numberOn(boardRows, cell) {
  return cellsOf(boardRows).filter((it) => touch(it, cell) && boardRows[it.y][it.x] === '*').length;
}

/** The board as seen with the cells that `isOpen` picks opened. */
export function view(boardRows, isOpen) {
  return boardRows.map((row, y) =>
    [...row]
      .map((it, x) => (it !== '*' && isOpen({ x, y }) ? numberOn(boardRows, { x, y }) : '.'))
      .join(''),
  );
}

/** Every set of mines among `cells` that gives each clue `{ x, y, value }` its value. */
export function layoutsOf(cells, clues) {
  const masks = clues.map((clue) =>
    cells.reduce((mask, it, i) => mask | (touch(it, clue) << i), 0),
  );
  const ones = (bits) => (bits ? 1 + ones(bits & (bits - 1)) : 0);
  const layouts = [];
  for (let bits = 0; bits < 2 ** cells.length; bits++) {
    if (clues.every(({ value }, i) => ones(bits & masks[i]) === value)) {
      layouts.push(cells.filter((_, i) => (bits >> i) & 1));
    }
  }
  return layouts;
}

export const coveredOf = (rows) => cellsOf(rows).filter((cell) => !isNumber(rows, cell));
const cluesOf = (rows) =>
  cellsOf(rows)
    .filter((cell) => isNumber(rows, cell))
    .map((cell) => ({ ...cell, value: Number(rows[cell.y][cell.x]) }));

/** Rows of probabilities, or null if no layout fits. With no total, any number of mines will do. */
export function bruteProbabilities(rows, total) {
  const fitting = layoutsOf(coveredOf(rows), cluesOf(rows)).filter(
    (layout) => total === undefined || layout.length === total,
  );
  if (fitting.length === 0) return null;
  const counts = rows.map((row) => [...row].map((it) => (/\d/.test(it) ? null : 0)));
  for (const { x, y } of fitting.flat()) counts[y][x]++;
  return counts.map((row) => row.map((count) => (count === null ? null : count / fitting.length)));
}

/** The cells that one number, or two, prove safe, however many mines have to be found first. */
function safeByLocalRules(rows, mayPair) {
  const covered = coveredOf(rows);
  const mines = new Set();
  for (;;) {
    const sets = cluesOf(rows).map((clue) => {
      const near = covered.filter((cell) => touch(cell, clue));
      const cells = near.filter((cell) => !mines.has(cell));
      return { cells, need: clue.value - (near.length - cells.length) };
    });
    const nothing = { cells: [], need: 0 };
    const found = mines.size;
    for (const a of [nothing, ...sets]) {
      for (const b of mayPair || a === nothing ? [nothing, ...sets] : [nothing]) {
        const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
        const onlyB = b.cells.filter((cell) => !a.cells.includes(cell));
        if (a.need - b.need !== onlyA.length) continue;
        if (onlyB.length > 0) return onlyB;
        for (const cell of onlyA) mines.add(cell);
      }
    }
    if (mines.size === found) return [];
  }
}

export const RULES = ['single', 'pair', 'frontier', 'count'];

export function safeBy(rule, rows, total) {
  if (rule === 'single' || rule === 'pair') return safeByLocalRules(rows, rule === 'pair');
  const odds = bruteProbabilities(rows, rule === 'count' ? total : undefined);
  return coveredOf(rows).filter(({ x, y }) => odds[y][x] === 0);
}

/** The safe cells that stay covered when playing with the rules up to `maxRule`. */
export function bruteCellsLeft(boardRows, start, maxRule = 'count') {
  const total = boardRows.join('').split('*').length - 1;
  const open = new Set([key(start)]);
  for (;;) {
    const rows = view(boardRows, (cell) => open.has(key(cell)));
    let safe = [];
    for (const rule of RULES.slice(0, RULES.indexOf(maxRule) + 1)) {
      if (safe.length === 0) safe = safeBy(rule, rows, total);
    }
    if (safe.length === 0) return cellsOf(rows).length - total - open.size;
    for (const cell of safe) open.add(key(cell));
  }
}

/** Whether a deduction follows from its own premises, in a position with these covered cells. */
export function follows({ rule, numbers, knownMines, safe, mines }, covered, total) {
  const known = new Set(knownMines.map(key));
  const cells = covered.filter(
    (cell) => !known.has(key(cell)) && (rule === 'count' || numbers.some((it) => touch(it, cell))),
  );
  const clues = numbers.map((it) => ({
    ...it,
    value: it.value - knownMines.filter((mine) => touch(mine, it)).length,
  }));
  const layouts = layoutsOf(cells, clues)
    .filter((layout) => rule !== 'count' || layout.length + known.size === total)
    .map((layout) => layout.map(key));
  return (
    numbers.length === ({ single: 1, pair: 2 }[rule] ?? numbers.length) &&
    layouts.length > 0 &&
    safe.every((it) => cells.some((cell) => key(cell) === key(it))) &&
    layouts.every(
      (it) => mines.every((m) => it.includes(key(m))) && !safe.some((s) => it.includes(key(s))),
    )
  );
}

/** For each covered cell, the chance of winning by opening it and playing on perfectly. */
export function bruteWinChances(rows, total) {
  const covered = coveredOf(rows);
  const layouts = layoutsOf(covered, cluesOf(rows)).filter(({ length }) => length === total);
  if (layouts.length === 0) return null;
  const shown = layouts.map((mines) =>
    covered.map((cell) =>
      mines.includes(cell) ? '*' : mines.filter((it) => touch(it, cell)).length,
    ),
  );
  const known = new Map();

  /** `seen` has the number of each opened cell, and `fitting` the layouts that agree with it. */
  function winsAfter(opened, seen, fitting) {
    let wins = 0;
    for (const number of new Set(fitting.map((it) => it[opened]))) {
      if (number === '*') continue;
      const next = seen.with(opened, number);
      const left = fitting.filter((it) => it[opened] === number);
      const shut = [...next.keys()].filter((i) => next[i] === null);
      if (!known.has(String(next))) {
        const isWon = shut.length === total;
        known.set(String(next), isWon ? 1 : Math.max(...shut.map((i) => winsAfter(i, next, left))));
      }
      wins += known.get(String(next));
    }
    return wins;
  }
  const nothing = covered.map(() => null);
  return new Map(
    covered.map((cell, i) => [key(cell), winsAfter(i, nothing, shown) / layouts.length]),
  );
}
