// The table that sets the searches side by side.

import { solveAsync, type Game } from 'puzzle-engines/sliding';
import { button, create, find } from '../shared/dom.js';
import type { Job } from '../shared/work.js';

const STRATEGIES = [
  ['queue', 'Queue'],
  ['stack', 'Stack'],
  ['optimal', 'Optimal'],
] as const;

export interface Solution {
  readonly moves: string;
  readonly optimal: boolean;
}

export class Comparison {
  private readonly rows = find('results');
  /** What the searches in the table were asked. */
  private searched: Pick<Game, 'board' | 'goal'> | undefined;

  clearUnlessOf({ board, goal }: Game): void {
    if (!this.searched?.board.equals(board) || !this.searched.goal.equals(goal)) this.clear();
  }

  private clear(): void {
    this.searched = undefined;
    this.rows.replaceChildren(...STRATEGIES.map(([, name]) => row(name, '–', '–', '')));
  }

  /** Fills the table a row at a time, so that cancelling keeps what is done. */
  async run({ board, goal }: Game, job: Job, replay: (solution: Solution) => void): Promise<void> {
    this.clear();
    this.searched = { board, goal };
    for (const [index, [strategy, name]] of STRATEGIES.entries()) {
      const result = await solveAsync(board, { ...job, goal, strategy });
      const visited = result.visited.toLocaleString('en');
      let filled = row(name, '–', visited, result.status === 'exhausted' ? 'Gave up' : 'None');
      if (result.status === 'solved') {
        const replayButton = button('Replay', () => {
          replay(result);
        });
        replayButton.ariaLabel = `Replay the ${strategy} solution`;
        filled = row(name, result.moves.length.toLocaleString('en'), visited, replayButton);
      }
      this.rows.children[index]!.replaceWith(filled);
    }
  }
}

function row(name: string, ...cells: (string | Node)[]): HTMLElement {
  const heading = create('th', { scope: 'row' }, name);
  return create('tr', {}, heading, ...cells.map((cell) => create('td', {}, cell)));
}
