// What several verbs say.

export const VERDICTS = {
  stuck: 'the board is the goal already',
  unsolvable: 'unsolvable: no moves lead from this board to the goal',
  exhausted: 'exhausted: the budget ran out',
};

export function countMoves({ length }: string): string {
  return `${length} ${length === 1 ? 'move' : 'moves'}`;
}
