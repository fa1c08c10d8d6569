// A naive Sudoku solver that shares no code with the library. It works on plain rows of numbers.

/** Whether two different cells may not hold the same digit. */
export function rivalsOf({ size, boxWidth, regions, diagonals }) {
  const region = (x, y) =>
    regions?.[y * size + x] ?? `${Math.floor(x / boxWidth)} ${Math.floor(y / (size / boxWidth))}`;
  const cells = Array.from({ length: size * size }, (_, i) => [i % size, Math.floor(i / size)]);
  return cells.map(([x, y], cell) =>
    cells.flatMap(([u, v], other) => {
      const onDiagonal = (x === y && u === v) || (x + y === size - 1 && u + v === size - 1);
      const isRival =
        x === u || y === v || region(x, y) === region(u, v) || (diagonals && onDiagonal);
      return isRival && other !== cell ? [other] : [];
    }),
  );
}

const asText = (digits) => digits.map((digit) => digit.toString(36).toUpperCase()).join('');

/** Up to `limit` solutions, sorted, each written as a grid's `digits`. */
export function naiveSolutions(grid, limit = Infinity) {
  const { size } = grid;
  const rivals = rivalsOf(grid.shape);
  const digits = grid.toRows().flat();
  const everyDigit = Array.from({ length: size }, (_, i) => i + 1);
  const allowed = digits.map((_, cell) => {
    const marks = grid.marksAt({ x: cell % size, y: Math.floor(cell / size) });
    return marks.length > 0 ? marks : everyDigit;
  });
  const fits = (cell, digit) => rivals[cell].every((other) => digits[other] !== digit);
  if (digits.some((digit, cell) => digit !== 0 && !fits(cell, digit))) return [];

  const found = [];
  (function fill() {
    let best;
    for (let cell = 0; cell < digits.length && !(best?.options.length < 2); cell++) {
      if (digits[cell] !== 0) continue;
      const options = allowed[cell].filter((digit) => fits(cell, digit));
      if (!best || options.length < best.options.length) best = { cell, options };
    }
    if (!best) return void found.push(asText(digits));
    for (const digit of best.options) {
      if (found.length >= limit) break;
      digits[best.cell] = digit;
      fill();
    }
    digits[best.cell] = 0;
  })();
  return found.sort();
}

/** Whether `solution` is full, breaks no rule, and keeps the digits of `puzzle`. */
export function solves(solution, puzzle) {
  const digits = solution.toRows().flat();
  const given = puzzle.toRows().flat();
  return rivalsOf(puzzle.shape).every(
    (rivals, cell) =>
      digits[cell] > 0 &&
      [0, digits[cell]].includes(given[cell]) &&
      rivals.every((other) => digits[other] !== digits[cell]),
  );
}
