// Slow and plain versions of what the engine does. They share no code with it.

const range = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

export function geometry({ width, zones }) {
  const cells = range(zones.length);
  const touch = (a, b) =>
    Math.abs((a % width) - (b % width)) <= 1 &&
    Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
  const sees = (a, b) => a !== b && (zones[a] === zones[b] || touch(a, b));
  const members = range(Math.max(...zones) + 1).map((z) => cells.filter((c) => zones[c] === z));
  const peers = cells.map((cell) => cells.filter((other) => sees(cell, other)));
  return { cells, sees, members, peers, digitsOf: (cell) => range(members[zones[cell]].length, 1) };
}

/** By backtracking on the cell with the fewest digits left. Each solution is a string of digits. */
export function naiveSolutions(grid, limit = Infinity) {
  const { cells, peers, digitsOf } = geometry(grid);
  const allowed = cells.map((cell) =>
    digitsOf(cell).filter((digit) =>
      grid.digits[cell] === '.'
        ? !grid.marks[cell] || grid.marks[cell] & (2 ** (digit - 1))
        : digit === Number(grid.digits[cell]),
    ),
  );
  const digits = cells.map(() => 0);
  const found = [];
  const extend = () => {
    let best;
    for (const cell of cells) {
      if (digits[cell]) continue;
      const options = allowed[cell].filter((d) => peers[cell].every((peer) => digits[peer] !== d));
      if (!best || options.length < best.options.length) best = { cell, options };
    }
    if (!best) return found.push(digits.join(''));
    for (const digit of best.options) {
      digits[best.cell] = digit;
      if (found.length < limit) extend();
    }
    digits[best.cell] = 0;
  };
  extend();
  return found;
}

function choices(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) =>
    choices(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** 'easy', 'medium', 'hard', or 'harder', straight from the wording of the rules. */
export function naiveLevel(puzzle) {
  const { cells, sees, members, peers, digitsOf } = geometry(puzzle);
  const left = cells.map((cell) =>
    puzzle.clues[cell] === '.' ? digitsOf(cell) : [Number(puzzle.clues[cell])],
  );
  const keep = (cell, test) => (left[cell] = left[cell].filter(test));
  const placesOf = (group, digit) => group.filter((cell) => left[cell].includes(digit));
  const strikeAround = (places, digit) => {
    for (const cell of peers[places[0]])
      if (places.every((place) => sees(cell, place))) keep(cell, (d) => d !== digit);
  };
  const naked = (size) => {
    const small = (cell) => left[cell].length <= size;
    for (const first of cells.filter(small)) {
      for (const rest of choices(
        peers[first].filter((c) => c > first && small(c)),
        size - 1,
      )) {
        const group = [first, ...rest];
        const digits = new Set(group.flatMap((cell) => left[cell]));
        if (digits.size !== size || !choices(group, 2).every(([a, b]) => sees(a, b))) continue;
        for (const digit of digits) strikeAround(placesOf(group, digit), digit);
      }
    }
  };
  const hidden = (size) => {
    for (const zone of members) {
      for (const digits of choices(range(zone.length, 1), size)) {
        const places = new Set(digits.flatMap((digit) => placesOf(zone, digit)));
        if (places.size === size) for (const cell of places) keep(cell, (d) => digits.includes(d));
      }
    }
  };
  const common = () => {
    for (const zone of members)
      for (const digit of range(zone.length, 1)) strikeAround(placesOf(zone, digit), digit);
  };
  const levels = {
    easy: () => [naked(1), hidden(1)],
    medium: () => [levels.easy(), common()],
    hard: () => [levels.medium(), naked(2), hidden(2), naked(3), hidden(3)],
  };
  for (const [level, pass] of Object.entries(levels)) {
    for (let before; before !== left.join(';'); pass()) before = left.join(';');
    if (left.every((digits) => digits.length === 1)) return level;
  }
  return 'harder';
}
