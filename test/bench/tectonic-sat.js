// The peer: a Tectonic as clauses for npm's logic-solver (MiniSat).

import Logic from 'logic-solver';

/** Solves, then solves again with that solution forbidden. Returns the digits if they are the only ones. */
export function solveBySat({ width, height, zones, clues }) {
  const solver = new Logic.Solver();
  const members = [];
  zones.forEach((zone, cell) => (members[zone] ??= []).push(cell));
  const holds = zones.map((zone, cell) =>
    members[zone].map((_, digit) => solver.getVarNum(`${cell}=${digit + 1}`)),
  );
  for (const cells of members) {
    cells.forEach((cell, i) => {
      solver.require(Logic.exactlyOne(holds[cell]));
      solver.require(Logic.exactlyOne(cells.map((other) => holds[other][i])));
    });
  }
  holds.forEach((digits, cell) => {
    if (clues[cell] !== '.') solver.require(digits[clues[cell] - 1]);
    for (const [dx, dy] of [
      [1, 0],
      [-1, 1],
      [0, 1],
      [1, 1],
    ]) {
      const x = (cell % width) + dx;
      const y = Math.floor(cell / width) + dy;
      const other = y * width + x;
      if (x < 0 || x >= width || y >= height || zones[other] === zones[cell]) continue;
      digits.slice(0, holds[other].length).forEach((variable, i) => {
        solver.require(Logic.or(-variable, -holds[other][i]));
      });
    }
  });
  const model = solver.solve();
  const chosen = holds.map((digits) => digits.findIndex((variable) => model.evaluate(variable)));
  solver.forbid(Logic.and(chosen.map((i, cell) => holds[cell][i])));
  return solver.solve() ? null : chosen.map((i) => i + 1).join('');
}
