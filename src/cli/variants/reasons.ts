// Why a puzzle has no single solution, for any verb that finds so.

import {
  contradiction,
  type ContradictionResult,
  type ParsedPuzzle,
  type Variant,
} from '../../sudoku/variants/index.js';
import type { Verb } from '../command.js';
import { nameCells } from '../digits/engine.js';
import { forEachPuzzle, type Answer, type PuzzleVerb } from '../each.js';
import type { Flags } from '../flags.js';
import { PUZZLES } from './formats.js';

/** A few seconds' worth, since the reason comes unasked. */
const DEFAULT_MAX_STEPS = 100_000_000;

/**
 * The verb, with notes. An unsolvable puzzle gets its contradiction, in the JSON too. One with no single
 * solution gets the setter's rules, since a rule that is only in words can't be checked.
 */
export function withReasons(verb: PuzzleVerb<ParsedPuzzle>): Verb {
  const answer = (item: ParsedPuzzle, flags: Flags): Answer => {
    const { puzzle, line } = item;
    const plain = verb.answer(item, flags);
    let json = plain.json as Record<string, unknown> & { count?: number };
    const { status, count = 1, exact } = json;
    const reasons: string[] = [];
    if (status === 'unsolvable') {
      const { maxSteps = DEFAULT_MAX_STEPS, timeoutMs } = flags.budget();
      const result = contradiction(puzzle, { maxSteps, timeoutMs });
      json = { ...json, contradiction: result };
      reasons.push(describeResult(result, puzzle));
    }
    const hasNone = status === 'unsolvable' || (count === 0 && exact === true);
    if (puzzle.about.rules && (hasNone || status === 'multiple' || count > 1)) {
      // A link's text must not steer the terminal.
      const rules = puzzle.about.rules.split(/[\r\n]+/).map((it) => it.replace(/\p{Cc}/gu, ' '));
      reasons.push(['the likely cause is a rule that is only in words:', ...rules].join('\n  '));
    }
    const notes = reasons.map((reason) => `puzzle-engines: line ${line}: ${reason}`);
    return { ...plain, json, note: notes.join('\n') || undefined };
  };
  return forEachPuzzle(PUZZLES, { ...verb, answer });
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
