// Why a puzzle has no solution, for any verb that finds so.

import {
  contradiction,
  type ContradictionResult,
  type ParsedPuzzle,
  type Variant,
} from '../../sudoku/variants/index.js';
import { nameCells } from '../digits/engine.js';
import type { PuzzleVerb } from '../each.js';

/** A few seconds' worth, since the reason comes unasked. */
const DEFAULT_MAX_STEPS = 100_000_000;

/** The verb, which also gives the contradiction of an unsolvable puzzle, in its JSON and in a note. */
export function withContradiction(verb: PuzzleVerb<ParsedPuzzle>): PuzzleVerb<ParsedPuzzle> {
  return {
    ...verb,
    answer(item, flags) {
      const answer = verb.answer(item, flags);
      const json = answer.json as { readonly status?: string };
      if (json.status !== 'unsolvable') return answer;
      const { maxSteps = DEFAULT_MAX_STEPS, timeoutMs } = flags.budget();
      const result = contradiction(item.puzzle, { maxSteps, timeoutMs });
      return {
        ...answer,
        json: { ...json, contradiction: result },
        note: `puzzle-engines: line ${item.line}: ${describeResult(result, item.puzzle)}`,
      };
    },
  };
}

function describeResult(result: ContradictionResult, { grid, constraints }: Variant): string {
  if (result.status === 'solvable') {
    return "the clues have a solution, so a player's digit or pencil mark is wrong";
  }
  if (!result.clues || !result.constraints) return 'the budget ran out before a reason was found';
  const lines = [
    ...result.clues.map((cell) => `the clue ${grid.digitAt(cell)!} in ${nameCells([cell])}`),
    ...result.constraints.map((index) => {
      const constraint = constraints[index]!;
      const sum = 'sum' in constraint ? ` of ${constraint.sum}` : '';
      const place = 'cells' in constraint ? ` at ${nameCells(constraint.cells)}` : '';
      return `constraint ${index + 1} (${constraint.kind}${sum})${place}`;
    }),
  ];
  if (lines.length === 0) return 'no grid of this shape can be filled';
  const proviso = result.status === 'solved' ? '' : ', though some may play no part';
  return [`these have no solution together${proviso}:`, ...lines].join('\n  ');
}
