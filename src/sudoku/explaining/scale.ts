// The rules by rising rating, on the scale of Nicolas Juillerat's Sudoku Explainer. A puzzle's rating
// is the highest that it takes when the lowest-rated rule that applies is always the one used.

import { chains } from '../../digits/explaining/rules/chains.js';
import { contradictions } from '../../digits/explaining/rules/contradiction.js';
import type { Finder } from '../../digits/explaining/rule.js';
import { rulebook, type SudokuRule } from './rulebook.js';
import { alsXz } from './rules/almost-locked.js';
import { direct } from './rules/direct.js';
import type { Rule } from './step.js';

let entries: readonly SudokuRule[] | undefined;

export function scale(): readonly SudokuRule[] {
  return (entries ??= [...rulebook(), ...easierForms()].sort((a, b) => a.rating - b.rating));
}

function easierForms(): SudokuRule[] {
  const entry = (name: Rule): SudokuRule => rulebook().find((it) => it.name === name)!;
  const form = (name: Rule, rating: number, find: Finder): SudokuRule => ({
    ...entry(name),
    rating,
    find,
  });
  /** A tenth more for each next bound. */
  const byLength = (
    name: Rule,
    rating: number,
    bounds: number[],
    find: (bound: number) => Finder,
  ): SudokuRule[] => bounds.map((bound, i) => form(name, (10 * rating + i) / 10, find(bound)));
  return [
    form('pointing', 1.7, direct(entry('pointing').find, 'same-kind')),
    form('claiming', 1.9, direct(entry('claiming').find, 'same-kind')),
    form('hidden-pair', 2.0, direct(entry('hidden-pair').find, 'same-house')),
    form('hidden-triple', 2.5, direct(entry('hidden-triple').find, 'same-house')),
    form('als-xz', 5.5, alsXz(4)),
    form('als-xz', 6.2, alsXz(5)),
    ...byLength('x-chain', 6.5, [4, 6, 8, 12], (maxLength) => chains({ kind: 'x', maxLength })),
    ...byLength('alternating-chain', 7.0, [4, 6, 8, 12, 16], (maxLength) => chains({ maxLength })),
    ...byLength('forcing-chain', 7.6, [2, 3, 4, Infinity], (maxRounds) =>
      contradictions({ kind: 'one-digit', maxRounds }),
    ),
    ...byLength('forcing-chain', 8.2, [2, 3, 4, 6, Infinity], (maxRounds) =>
      contradictions({ kind: 'linear', maxRounds }),
    ),
    ...byLength('forcing-chain', 8.7, [3, 4, 6, 8, 12], (maxRounds) =>
      contradictions({ maxRounds }),
    ),
  ];
}
