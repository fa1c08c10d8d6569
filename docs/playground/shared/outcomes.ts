// What to say when a solver of digit puzzles has no single answer.

export const OUTCOMES = {
  stuck: 'The grid is already finished.',
  multiple: 'This puzzle has several solutions.',
  unsolvable: 'This puzzle has no solution.',
  exhausted: 'The search ran out of its budget.',
} as const;
