// A grid in the terms of the rules that digit puzzles share.

import type { Subject } from '../../digits/explaining/jobs.js';
import { sheetOf } from '../../digits/explaining/working-grid.js';
import { checkTectonic, type Tectonic } from '../tectonic.js';
import { houseAt, layoutOf, type House } from '../zones.js';
import { allRules, type Rule } from './rulebook.js';

export function subjectOf(grid: Tectonic): Subject<Rule, House> {
  const { width } = checkTectonic(grid);
  return {
    ...sheetOf(grid, layoutOf(grid), width),
    houseAt: (zone) => houseAt(grid, zone),
    rules: allRules(),
  };
}
