// The linear conflicts of estimate.ts as a table, for lines that are short enough to be numbers.
// A line's code has three bits for each cell: the place of its tile's home, from 1, if that is in this
// line, and else 0.

export const LONGEST_LINE = 5;
const PLACE_BITS = 3;
const PLACE = 7;

/** By the length of a line. */
const built: (Uint8Array | undefined)[] = [];

/** What a tile adds to the code of its home line. Both places are from 0. */
export function codeOfTile(place: number, homePlace: number): number {
  return (homePlace + 1) << (PLACE_BITS * place);
}

/** For each code, the moves that its conflicts cost. */
export function listConflictCosts(length: number): Uint8Array {
  if (built[length]) return built[length];
  const conflictCosts = new Uint8Array(1 << (PLACE_BITS * length));
  for (let code = 1; code < conflictCosts.length; code++) {
    conflictCosts[code] = conflictCostOf(code, conflictCosts);
  }
  built[length] = conflictCosts;
  return conflictCosts;
}

/** The first tile either steps aside, or stays and sends aside those that should be before it. */
function conflictCostOf(code: number, conflictCosts: Uint8Array): number {
  const rest = code >> PLACE_BITS;
  let staying = rest;
  let cost = 0;
  for (let shift = 0; rest >> shift > 0; shift += PLACE_BITS) {
    const place = (rest >> shift) & PLACE;
    if (place === 0 || place > (code & PLACE)) continue;
    staying -= place << shift;
    cost += 2;
  }
  return Math.min(2 + conflictCosts[rest]!, cost + conflictCosts[staying]!);
}
