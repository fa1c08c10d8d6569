// Why a pasted variant has no single solution.

import { Sudoku } from 'puzzle-engines/sudoku';
import { contradictionAsync, toSvg, Variant } from 'puzzle-engines/sudoku/variants';
import { counted, create, showSvg } from '../shared/dom.js';
import type { Job } from '../shared/work.js';

const TIMEOUT_MS = 5000;

/** What to show under the board, given the status of the puzzle's grade. */
export async function flawOf(puzzle: Variant, status: string, job: Job): Promise<HTMLElement[]> {
  const { rules } = puzzle.about;
  const shown = status === 'unsolvable' ? await contradictionOf(puzzle, job) : [];
  if (!rules || (status !== 'unsolvable' && status !== 'multiple')) return shown;
  const cause = 'The likely cause is a rule that is only in words, and so can’t be checked:';
  return [create('p', {}, cause), create('blockquote', {}, rules), ...shown];
}

async function contradictionOf(puzzle: Variant, job: Job): Promise<HTMLElement[]> {
  const result = await contradictionAsync(puzzle, { ...job, timeoutMs: TIMEOUT_MS });
  if (result.status === 'solvable' || !result.clues || !result.constraints) return [];
  const { clues, constraints } = result;
  const { size, ...shape } = puzzle.grid.shape;
  const kept = new Set(clues.map(({ x, y }) => y * size + x));
  const symbols = Array.from(puzzle.grid.clues, (symbol, cell) => (kept.has(cell) ? symbol : '.'));
  const chosen = constraints.map((index) => puzzle.constraints[index]!);
  const picture = create('div', { className: 'picture' });
  showSvg(picture, toSvg(new Variant(new Sudoku(symbols.join(''), shape), chosen)));
  const parts = `${counted(clues.length, 'clue')} and ${counted(chosen.length, 'constraint')}`;
  const isMinimal = result.status === 'solved';
  const text = `The picture has ${parts} that already leave no solution${isMinimal ? ', and none can be left out' : ''}.`;
  return [create('p', {}, text), picture];
}
