// The flags of `minesweeper generate` that are the same on the square grid and on a tiling.

import type {
  Generated,
  GenerateOptions,
  SolveResult,
  TargetOptions,
} from '../../minesweeper/index.js';
import type { BudgetOptions } from '../../index.js';
import type { Flags, FlagSpecs } from '../flags.js';
import { RULE } from './formats.js';

export const RECIPE_FLAGS: FlagSpecs = {
  difficulty: { value: 'NAME', help: 'easy, medium, hard, expert or extreme' },
  rating: { value: 'N|MIN-MAX', help: 'the rating, such as 30-35 or 100-' },
  bbbv: { value: 'N|MIN-MAX', help: 'the 3BV, such as 120-150' },
  'max-rule': { value: RULE, help: 'the hardest rule that the board may need' },
  'min-rule': { value: RULE, help: 'the board needs this rule or a harder one' },
  method: {
    value: 'auto|uniform|repair|ordinary',
    help: 'how to find the board; ordinary may need a guess',
  },
  'first-click': {
    value: 'opening|safe',
    help: 'keep its neighbours free too (the default), or only that cell',
  },
  fallback: { value: 'none|ordinary', help: 'what to give when no board is found' },
};

type Recipe = Pick<GenerateOptions, 'maxRule' | 'minRule' | 'method' | 'firstClick' | 'fallback'>;

export function readRecipe(flags: Flags): Recipe & TargetOptions & BudgetOptions {
  return {
    difficulty: flags.choice('difficulty'),
    rating: flags.range('rating'),
    bbbv: flags.range('bbbv'),
    maxRule: flags.choice('max-rule'),
    minRule: flags.choice('min-rule'),
    method: flags.choice('method'),
    firstClick: flags.choice('first-click'),
    fallback: flags.choice('fallback'),
    ...flags.budget(),
  };
}

export function verdictOn({ hardestRule }: Pick<Generated, 'hardestRule'>): string {
  return hardestRule ? `hardest rule ${hardestRule}` : 'an ordinary board that may need a guess';
}

export function verdictOf(
  { status, hardestRule, safeCellsLeft }: SolveResult,
  start: string,
): string {
  const detail = hardestRule ? `hardest rule ${hardestRule}` : `safe cells left ${safeCellsLeft}`;
  return `${status} from ${start}, ${detail}`;
}
