// Sudoku Explainer rates a pattern lower when it at once leaves a hidden single, since a player can
// use it with no pencil marks. These forms serve the rating alone: they place that single.

import { hasAtMostOne, lowestBit } from '../../../digits/bits.js';
import { cellOf, digitOf, markOf, type Mark } from '../../../digits/explaining/candidates.js';
import type { Finder } from '../../../digits/explaining/rule.js';
import { sizeOf } from './lines.js';

/**
 * The single must be in the pattern's own house, for a hidden subset, or in another of the same kind,
 * for an intersection.
 */
export function direct(find: Finder, where: 'same-house' | 'same-kind'): Finder {
  return function* (state, budget) {
    const { layout } = state;
    const size = sizeOf(state);
    for (const finding of find(state, budget, true)) {
      const { eliminations = [], houses = [] } = finding ?? {};
      const isWatched = (house: number): boolean =>
        where === 'same-house'
          ? house === houses[0]
          : Math.floor(house / size) === Math.floor(houses[0]! / size);
      const placements: Mark[] = [];
      for (const mark of eliminations) {
        const digit = digitOf(mark);
        for (const house of layout.housesOf[cellOf(mark)]!.filter(isWatched)) {
          const cells = layout.houses[house]!;
          let left = state.placesOf(house, digit);
          cells.forEach((cell, position) => {
            if (eliminations.includes(markOf(cell, digit))) left &= ~(1 << position);
          });
          if (hasAtMostOne(left)) placements.push(markOf(cells[lowestBit(left)]!, digit));
        }
      }
      if (placements.length > 0) yield { placements };
    }
  };
}
