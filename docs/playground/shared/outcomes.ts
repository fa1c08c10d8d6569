// What to say of a digit puzzle's grade, or when it has no single answer.

import { counted } from './dom.js';

export const OUTCOMES = {
  stuck: 'The grid is already finished.',
  multiple: 'This puzzle has several solutions.',
  unsolvable: 'This puzzle has no solution.',
  exhausted: 'The search ran out of its budget.',
} as const;

type Grade<Rule> =
  | { status: 'solved'; difficulty: string; rating: number; hardestRule: Rule }
  | { status: keyof typeof OUTCOMES };

/** "26 clues, hard, rated 4.2. Its hardest rule is XY-Wing." */
export function tellGrade<Rule>(
  clues: string,
  grade: Grade<Rule>,
  nameOf: (rule: Rule) => string,
): string {
  if (grade.status !== 'solved') return OUTCOMES[grade.status];
  const count = counted(clues.replaceAll('.', '').length, 'clue');
  return `${count}, ${grade.difficulty}, rated ${grade.rating.toFixed(1)}. Its hardest rule is ${nameOf(grade.hardestRule)}.`;
}
