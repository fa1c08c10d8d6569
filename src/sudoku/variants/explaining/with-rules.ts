// A variant as the shared `hint`, `explain` and `grade` take it.

import type { GridWithRules } from '../../../digits/explaining/jobs.js';
import { workingGridOf } from '../../../digits/explaining/working-grid.js';
import { MAX_STEPS_TO_SOLVE, VariantSearch } from '../solving/search.js';
import { checkVariant, type Variant } from '../variant.js';
import { compile, houseOf, type House } from './compiled.js';
import { rulebook, type Rule } from './rulebook.js';
import { evidenceOf } from './step.js';

export function withRules(variant: Variant): GridWithRules<Rule, House> {
  const { grid } = checkVariant(variant);
  const compiled = compile(variant);
  return {
    ...workingGridOf(grid, compiled.layout, grid.size),
    houseAt: (house) => houseOf(compiled, house),
    evidenceOf: (rule, finding, state, budget) =>
      evidenceOf(compiled, rule, finding, state, budget),
    defaultMaxSteps: MAX_STEPS_TO_SOLVE,
    rules: rulebook(compiled),
    search: (allowed) => new VariantSearch(compiled).start(allowed),
  };
}
