// Hints, explanations and traces. Each takes the board's place, and leaves the player's grid alone.

import {
  apply,
  describe,
  explainAsync,
  hintAsync,
  isSolved,
  solveByHypothesisAsync,
  toSvg,
  type Step,
  type Sudoku,
} from 'puzzle-engines/sudoku';
import type { DigitBoard } from '../shared/digit-board.js';
import { find, showSvg } from '../shared/dom.js';
import { OUTCOMES } from '../shared/outcomes.js';
import { Player } from '../shared/player.js';
import type { Job } from '../shared/work.js';
import { frameOf } from './trace.js';

export class Lessons {
  /** The grid that the player gets by taking what is on show. */
  offered: Sudoku | undefined;
  private readonly status = find('status');
  private readonly player = new Player(find('player'), this.status);

  constructor(private readonly board: DigitBoard) {}

  close(): void {
    this.offered = undefined;
    this.player.close();
    this.layOut('game');
  }

  async hint(grid: Sudoku, job: Job): Promise<void> {
    const result = await hintAsync(grid, job);
    if (result.status !== 'solved') {
      this.status.textContent = OUTCOMES[result.status];
      return;
    }
    this.draw(grid, result.step);
    find('take').textContent = 'Take this step';
    find('take').focus({ preventScroll: true });
  }

  async explain(grid: Sudoku, job: Job): Promise<void> {
    const { status, steps } = await explainAsync(grid, job);
    const ending = status === 'solved' ? 'That finishes the grid.' : OUTCOMES[status];
    const grids = [grid];
    for (const step of steps) grids.push(apply(grids.at(-1)!, step));
    find('take').textContent = 'Play from here';
    this.player.open({
      last: steps.length,
      framesPerSecond: 0.5,
      show: (frame) => {
        this.draw(grids[frame]!, steps[frame]);
        if (frame === steps.length) this.status.textContent = ending;
      },
    });
  }

  async trace(grid: Sudoku, job: Job): Promise<void> {
    // From the clues, since a wrong digit or mark would end the trace before it began.
    const start = grid.restart();
    const { status, trace } = await solveByHypothesisAsync(start, job);
    find('take').textContent = 'Play from here';
    this.layOut('trace');
    this.player.open({
      last: trace.length,
      framesPerSecond: Math.max(3, trace.length / 120),
      show: (count) => {
        const frame = frameOf(start, trace, count);
        let ending = isSolved(frame.grid) ? ' That finishes the grid.' : '';
        if (count === trace.length && status !== 'solved') ending = ` ${OUTCOMES[status]}`;
        this.offered = frame.grid;
        this.board.show(start.size, start.size, frame.looks);
        this.status.textContent = frame.caption + ending;
      },
    });
  }

  private draw(grid: Sudoku, step: Step | undefined): void {
    this.layOut('drawing');
    this.offered = step ? apply(grid, step) : grid;
    showSvg(find('drawing'), toSvg(grid, { step }));
    if (step) this.status.textContent = describe(step);
  }

  private layOut(view: 'game' | 'drawing' | 'trace'): void {
    find('frame').hidden = view === 'drawing';
    find('drawing').hidden = view !== 'drawing';
    find('keypad').hidden = find('keys').hidden = view !== 'game';
    find('lesson').hidden = view === 'game';
    this.board.element.classList.toggle('watched', view === 'trace');
  }
}
