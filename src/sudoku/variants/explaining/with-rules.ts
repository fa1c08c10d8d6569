// A variant as the shared `hint`, `explain` and `grade` take it.

import type { GridWithRules } from '../../../digits/explaining/jobs.js';
import { workingGridOf } from '../../../digits/explaining/working-grid.js';
import { VariantSearch } from '../solving/search.js';
import { checkVariant, type Variant } from '../variant.js';
import { boardOf, houseOf, type House } from './board.js';
import { rulebook, type Rule } from './rulebook.js';
import { evidenceOf } from './step.js';

export function withRules(variant: Variant): GridWithRules<Rule, House> {
  const { grid } = checkVariant(variant);
  const board = boardOf(variant);
  return {
    ...workingGridOf(grid, board.layout, grid.size),
    houseAt: (house) => houseOf(board, house),
    evidenceOf: (rule, finding, state, budget) => evidenceOf(board, rule, finding, state, budget),
    rules: rulebook(board),
    search: (allowed) => new VariantSearch(board).start(allowed),
  };
}
