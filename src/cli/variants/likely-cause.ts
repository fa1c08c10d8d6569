// A rule that is only in words can't be checked, so its puzzle has no solution or several.

import type { ParsedPuzzle } from '../../sudoku/variants/index.js';
import type { PuzzleVerb } from '../each.js';

/** The verb, which shows the setter's rules where a puzzle has no single solution. */
export function withLikelyCause(verb: PuzzleVerb<ParsedPuzzle>): PuzzleVerb<ParsedPuzzle> {
  return {
    ...verb,
    answer(item, flags) {
      const answer = verb.answer(item, flags);
      const { rules } = item.puzzle.about;
      if (!rules || !lacksOneSolution(answer.json as Verdict)) return answer;
      // A link's text must not steer the terminal.
      const lines = rules.split(/[\r\n]+/).map((line) => `  ${line.replace(/\p{Cc}/gu, ' ')}`);
      const heading = `puzzle-engines: line ${item.line}: the likely cause is a rule that is only in words:`;
      return { ...answer, note: [answer.note ?? [], heading, lines].flat().join('\n') };
    },
  };
}

interface Verdict {
  readonly status?: string;
  readonly count?: number;
  readonly exact?: boolean;
}

function lacksOneSolution({ status, count = 1, exact }: Verdict): boolean {
  return status === 'unsolvable' || status === 'multiple' || count > 1 || (count === 0 && !!exact);
}
