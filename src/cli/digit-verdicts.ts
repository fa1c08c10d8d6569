// The outcomes of Sudoku and Tectonic, as sentences.

export const VERDICTS = {
  stuck: 'solved: there is nothing left to find',
  multiple: 'multiple: the puzzle has several solutions',
  unsolvable: 'unsolvable: the puzzle has no solution',
  exhausted: 'exhausted: the budget ran out',
};
