// Wings: a few cells with two or three candidates, one of which must hold a certain digit.

import { countBits } from '../../../core/bits.js';
import { digitsOf, lowestDigit } from '../../../digits/bits.js';
import { markOf, type Candidates } from '../../../digits/explaining/candidates.js';
import { alternate, type Finding, type FindingStream } from '../../../digits/explaining/rule.js';
import { sizeOf } from './lines.js';
import { pairsOf, type ConjugatePair } from './pairs.js';

/** A pivot with x and y sees a pincer with x and z, and one with y and z. A pincer is z. */
export function findXyWings(state: Candidates): FindingStream {
  return findPivots(state, 2);
}

/** The same, but the pivot may be z too. */
export function findXyzWings(state: Candidates): FindingStream {
  return findPivots(state, 3);
}

function* findPivots(state: Candidates, pivotSize: number): FindingStream {
  const { masks, layout } = state;
  for (let pivot = 0; pivot < masks.length; pivot++) {
    const own = masks[pivot]!;
    if (countBits(own) !== pivotSize) continue;
    const pincers = layout.peers[pivot]!.filter(
      (peer) => countBits(masks[peer]!) === 2 && countBits(masks[peer]! | own) === 3,
    );
    for (const one of pincers) {
      for (const other of pincers) {
        const shared = masks[one]! & masks[other]!;
        const all = masks[one]! | masks[other]!;
        if (other <= one || countBits(shared) !== 1) continue;
        if (own !== (pivotSize === 2 ? all ^ shared : all)) continue;
        const finding = wingOf(state, pivot, one, other, shared);
        if (finding) yield finding;
      }
    }
  }
}

function wingOf(
  state: Candidates,
  pivot: number,
  one: number,
  other: number,
  shared: number,
): Finding | undefined {
  const { masks } = state;
  const z = lowestDigit(shared);
  const isChain = (masks[pivot]! & shared) === 0;
  const eliminations = state.marksSeeing(isChain ? [one, other] : [one, other, pivot], z);
  if (eliminations.length === 0) return undefined;
  const [x, y] = [lowestDigit(masks[one]! ^ shared), lowestDigit(masks[other]! ^ shared)];
  const chain = [
    [markOf(one, z), markOf(one, x)],
    [markOf(pivot, x), markOf(pivot, y)],
    [markOf(other, y), markOf(other, z)],
  ].flat();
  return {
    eliminations,
    cells: [pivot, one, other],
    links: isChain ? alternate(chain) : [],
    groups: [[pivot], [one, other]],
  };
}

/** Two cells with only x and z each see one end of a conjugate pair of x. One of them is z. */
export function* findWWings(state: Candidates): FindingStream {
  const { masks, layout } = state;
  const cells = [...masks.keys()].filter((cell) => countBits(masks[cell]!) === 2);
  const pairsByDigit = new Array<ConjugatePair[] | undefined>(sizeOf(state) + 1);
  for (const one of cells) {
    for (const other of cells) {
      if (other <= one || masks[other] !== masks[one]) continue;
      const digits = digitsOf(masks[one]!);
      for (const z of digits) {
        const eliminations = state.marksSeeing([one, other], z);
        if (eliminations.length === 0) continue;
        const x = digits[0]! + digits[1]! - z;
        const bridge = (pairsByDigit[x] ??= pairsOf(state, x, 0, layout.houses.length)).find(
          ({ near, far }) =>
            near !== other && far !== one && layout.sees(one, near) && layout.sees(other, far),
        );
        if (!bridge) continue;
        const { house, near, far } = bridge;
        const middle = [one, near, far, other].map((cell) => markOf(cell, x));
        const marks = [markOf(one, z), ...middle, markOf(other, z)];
        const groups = [
          [one, other],
          [near, far],
        ];
        yield { eliminations, houses: [house], marks, links: alternate(marks), groups };
      }
    }
  }
}
