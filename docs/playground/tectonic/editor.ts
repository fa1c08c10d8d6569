// A puzzle of the visitor's own: first its zones, then its clues. The game in play is not touched.

import { format, type Tectonic } from 'puzzle-engines/tectonic';
import { create, find } from '../shared/dom.js';
import { Painter } from './painter.js';
import { sketchOf, zonesOf, type Sketch } from './sketch.js';

interface Digit {
  readonly x: number;
  readonly y: number;
  readonly digit: number;
}

export class Editor {
  readonly painter: Painter;
  /** Clues are set as the digits of a game on the blank zones, which gives them a keypad and Undo. */
  private readonly element = create('tectonic-grid', { hints: false, check: false });

  constructor(onChange: () => void) {
    this.painter = new Painter(onChange);
    this.element.addEventListener('tectonic-move', onChange);
  }

  /** The puzzle as it stands under Clues. */
  get draft(): Tectonic {
    const { grid } = this.element.game!;
    return digitsOf(grid).reduce((it, cell) => it.withClue(cell, cell.digit), grid.blank());
  }

  load(draft: Tectonic, sketch: Sketch = sketchOf(draft)): void {
    const clues = withDigits(draft.blank(), digitsOf(draft.restart()));
    this.element.puzzle = format(clues, { style: 'code' });
    this.element.newGame();
    find('draft').replaceChildren(this.element);
    this.painter.load(sketch);
  }

  /** Takes other clues, as a move that can be undone. */
  setClues(puzzle: Tectonic): void {
    this.element.play({ kind: 'replace', grid: withDigits(puzzle.blank(), digitsOf(puzzle)) });
  }

  /**
   * Gives the draft the sketch's zones, and returns how many of its clues no longer fit.
   *
   * @throws `RangeError` if the sketch is unfinished.
   */
  finishZones(): number {
    const { draft } = this;
    const zones = zonesOf(this.painter.sketch);
    if (zones.equals(draft.blank())) return 0;
    const clues = digitsOf(draft);
    const fits = (cell: Digit): boolean =>
      cell.x < zones.width &&
      cell.y < zones.height &&
      cell.digit <= zones.cellsOfZone(zones.zoneAt(cell)).length;
    const kept = clues.filter(fits);
    this.load(
      kept.reduce((it, cell) => it.withClue(cell, cell.digit), zones),
      this.painter.sketch,
    );
    return clues.length - kept.length;
  }
}

function digitsOf(grid: Tectonic): Digit[] {
  const cells = grid.toRows().flatMap((row, y) => row.map((digit, x) => ({ x, y, digit })));
  return cells.filter(({ digit }) => digit > 0);
}

function withDigits(blank: Tectonic, digits: readonly Digit[]): Tectonic {
  return digits.reduce((it, cell) => it.place(cell, cell.digit), blank);
}
