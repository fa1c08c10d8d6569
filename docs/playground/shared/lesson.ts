// Reasoning to step through. It takes the board's place, and leaves the player's game alone until
// they choose to play on from a frame.

import { find, onClick, showSvg } from './dom.js';
import { OUTCOMES } from './outcomes.js';
import { Player } from './player.js';

export interface Frame<Grid> {
  readonly svg: string;
  readonly caption: string;
  /** What the player gets by playing on from here. */
  readonly grid: Grid;
}

export interface Reel<Grid> {
  readonly last: number;
  readonly framesPerSecond: number;
  readonly frameAt: (index: number) => Frame<Grid>;
}

interface Explainer<Grid, Step> {
  apply(grid: Grid, step: Step): Grid;
  describe(step: NoInfer<Step>): string;
  toSvg(grid: Grid, options: { step?: Step | undefined }): string;
}

export class Lesson<Grid> {
  private readonly caption = find('caption');
  private readonly player = new Player(find('player'), this.caption);
  private offered: Grid | undefined;

  /** `resume` gets the grid to play on from, or nothing to go back to the game as it was. */
  constructor(resume: (grid?: Grid) => void) {
    const leave = (grid?: Grid): void => {
      this.close();
      resume(grid);
    };
    onClick('take', () => {
      leave(this.offered);
    });
    onClick('leave', () => {
      leave();
    });
    find('lesson').addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') leave();
    });
  }

  open({ last, framesPerSecond, frameAt }: Reel<Grid>): void {
    this.setOpen(true);
    const show = (index: number): void => {
      const { svg, caption, grid } = frameAt(index);
      showSvg(find('drawing'), svg);
      this.caption.textContent = caption;
      this.offered = grid;
    };
    this.player.open({ last, framesPerSecond, show });
    find('lesson').scrollIntoView({ block: 'nearest' });
  }

  close(): void {
    this.player.close();
    this.setOpen(false);
  }

  private setOpen(isOpen: boolean): void {
    find('lesson').hidden = !isOpen;
    find('game').hidden = isOpen;
  }
}

export function reelOfSteps<Grid, Step>(
  engine: Explainer<Grid, Step>,
  start: Grid,
  { status, steps }: { status: 'solved' | keyof typeof OUTCOMES; steps: readonly Step[] },
): Reel<Grid> {
  const ending = status === 'solved' ? 'That finishes the grid.' : OUTCOMES[status];
  const grids = [start];
  for (const step of steps) grids.push(engine.apply(grids.at(-1)!, step));
  const frameAt = (index: number): Frame<Grid> => {
    const step = steps[index];
    return {
      svg: engine.toSvg(grids[index]!, { step }),
      caption: step ? engine.describe(step) : ending,
      grid: grids[index + 1] ?? grids[index]!,
    };
  };
  return { last: steps.length, framesPerSecond: 0.5, frameAt };
}
