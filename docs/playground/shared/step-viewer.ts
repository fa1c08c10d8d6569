// Reasoning to step through, or a solution to look at. It takes the board's place, and leaves the
// player's game alone until they choose to play on from a step.

import type { Sudoku } from 'puzzle-engines/sudoku';
import { find, onClick, showSvg } from './dom.js';
import { OUTCOMES } from './outcomes.js';
import { Playback } from './playback.js';
import type { PageState } from './state.js';
import { onChangeOf } from './verdicts.js';

export interface StepView {
  readonly svg: string;
  readonly caption: string;
  /** The grid after the step. */
  readonly grid: Sudoku;
}

export interface StepViews {
  readonly last: number;
  readonly framesPerSecond: number;
  readonly viewAt: (index: number) => StepView;
}

interface GridElement {
  readonly game: { readonly grid: Sudoku } | null;
  play(move: { kind: 'replace'; grid: Sudoku }): void;
}

interface Explainer<Puzzle, Step> {
  apply(puzzle: Puzzle, step: Step): Puzzle;
  describe(step: NoInfer<Step>): string;
  toSvg(puzzle: Puzzle, options: { step?: Step | undefined }): string;
  gridOf(puzzle: Puzzle): Sudoku;
}

export class StepViewer {
  private readonly viewer = find('viewer');
  private readonly caption = find('caption');
  private readonly playback = new Playback(find('playback'), this.caption);
  private readonly takeButton = find('take', HTMLButtonElement);
  private grid: Sudoku | undefined;

  constructor(
    private readonly state: PageState,
    private readonly element: GridElement,
  ) {
    onClick('take', this.playOn.bind(this));
    onClick('leave', state.returnToGame.bind(state));
    this.viewer.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') state.returnToGame();
    });
    onChangeOf('board', this.close.bind(this));
  }

  open({ last, framesPerSecond, viewAt }: StepViews): void {
    this.state.setGameAside();
    this.setOpen(true);
    const show = (index: number): void => {
      const { svg, caption, grid } = viewAt(index);
      showSvg(find('step'), svg);
      this.caption.textContent = caption;
      this.grid = grid;
      // A full grid leaves nothing to play, and the element would take it for a win.
      this.takeButton.disabled = !grid.digits.includes('.');
    };
    this.takeButton.hidden = last === 0;
    find('leave').focus({ preventScroll: true });
    this.playback.open({ last, framesPerSecond, show });
    this.viewer.scrollIntoView({ block: 'nearest' });
  }

  private playOn(): void {
    if (!this.grid) return;
    const played = this.element.game!.grid;
    const grid = withMarksOf(played, this.grid);
    if (grid.equals(played)) this.state.returnToGame();
    else this.element.play({ kind: 'replace', grid });
  }

  private close(): void {
    if (this.viewer.contains(document.activeElement))
      find('explain').focus({ preventScroll: true });
    this.playback.close();
    this.setOpen(false);
  }

  private setOpen(isOpen: boolean): void {
    this.viewer.hidden = !isOpen;
    find('game').hidden = isOpen;
  }
}

/** Gives the player's pencil marks back to each cell of `grid` that is still empty. */
function withMarksOf(played: Sudoku, grid: Sudoku): Sudoku {
  let marked = grid;
  for (let y = 0; y < grid.size; y++) {
    for (let x = 0; x < grid.size; x++) {
      const marks = played.marksAt({ x, y });
      if (marks.length > 0 && !grid.digitAt({ x, y })) marked = marked.withMarks({ x, y }, marks);
    }
  }
  return marked;
}

export function viewsOfExplanation<Puzzle, Step>(
  engine: Explainer<Puzzle, Step>,
  start: Puzzle,
  { status, steps }: { status: 'solved' | keyof typeof OUTCOMES; steps: readonly Step[] },
): StepViews {
  const ending = status === 'solved' ? 'That finishes the grid.' : OUTCOMES[status];
  const puzzles = [start];
  for (const step of steps) puzzles.push(engine.apply(puzzles.at(-1)!, step));
  const viewAt = (index: number): StepView => {
    const step = steps[index];
    return {
      svg: engine.toSvg(puzzles[index]!, { step }),
      caption: step ? engine.describe(step) : ending,
      grid: engine.gridOf(puzzles[index + 1] ?? puzzles[index]!),
    };
  };
  return { last: steps.length, framesPerSecond: 0.5, viewAt };
}
