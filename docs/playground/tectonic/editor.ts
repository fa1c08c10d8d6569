// A puzzle of the visitor's own: first its zones, then its clues. The game in play is not touched.

import { format, type Game, type Tectonic } from 'puzzle-engines/tectonic';
import { create, find } from '../shared/dom.js';
import { labelsOf, zonesOf, type Labels } from './labels.js';
import { ZoneEditor } from './zone-editor.js';

interface Digit {
  readonly x: number;
  readonly y: number;
  readonly digit: number;
}

const ERASING_KEYS = ['Backspace', 'Delete', '0', '.'];

export interface EditorListeners {
  /** The visitor painted a zone or set a clue. */
  readonly onChange: () => void;
  /** Other clues, or none, have taken the place of those that the visitor had. */
  readonly onNewClues: () => void;
}

export class Editor {
  readonly zones: ZoneEditor;
  /** Clues are set as the digits of a game on the blank zones, which gives them a keypad and Undo. */
  private readonly element = create('tectonic-grid', {
    hints: false,
    check: false,
    messages: { won: () => 'Every cell has a clue. Erase some to leave a puzzle.' },
  });
  /** The game that `load` last began. */
  private loaded: Game | null = null;
  /** By the labels that were cleared away, the puzzle that went with them. */
  private readonly cleared = new WeakMap<Labels, Tectonic>();

  constructor({ onChange, onNewClues }: EditorListeners) {
    this.zones = new ZoneEditor(() => {
      this.restoreClearedClues();
      onChange();
    });
    this.element.addEventListener('tectonic-move', ({ detail: { move } }) => {
      if (move.kind === 'replace' || move.kind === 'restart') onNewClues();
      else onChange();
    });
    // On a full grid, the element's Restart is a new game and not a move.
    this.element.addEventListener('tectonic-ready', ({ detail: { game } }) => {
      if (game !== this.loaded) onNewClues();
    });
    this.element.addEventListener('keydown', (event) => {
      if (ERASING_KEYS.includes(event.key) && isOnPart(event, 'cell')) this.eraseFromFullGrid();
    });
    this.element.addEventListener('click', (event) => {
      if (isOnPart(event, 'erase-button')) this.eraseFromFullGrid();
    });
  }

  /** The puzzle as it stands under Clues. */
  get puzzle(): Tectonic {
    const { grid } = this.element.game!;
    return withClues(grid.blank(), digitsOf(grid));
  }

  load(puzzle: Tectonic, labels: Labels = labelsOf(puzzle)): void {
    this.zones.load(labels);
    // The same puzzle keeps its Undo.
    if (this.element.isConnected && puzzle.equals(this.puzzle)) return;
    this.element.puzzle = format(asDigits(puzzle), { style: 'code' });
    this.element.newGame();
    this.loaded = this.element.game;
    find('clues').replaceChildren(this.element);
  }

  /** Takes away the zones and the clues. Undo brings back both. */
  clear(): void {
    if (digitsOf(this.puzzle).length > 0) this.cleared.set(this.zones.labels, this.puzzle);
    this.zones.clear();
    this.load(this.puzzle.blank(), this.zones.labels);
  }

  /** Takes other clues, as a move that can be undone. */
  setClues(puzzle: Tectonic): void {
    this.element.play({ kind: 'replace', grid: asDigits(puzzle) });
  }

  /**
   * Gives the puzzle the zones that are drawn, and returns how many of its clues no longer fit.
   *
   * @throws `RangeError` if the zones are unfinished.
   */
  finishZones(): number {
    const blank = zonesOf(this.zones.labels);
    if (blank.equals(this.puzzle.blank())) return 0;
    const clues = digitsOf(this.puzzle);
    const fits = (cell: Digit): boolean =>
      cell.x < blank.width &&
      cell.y < blank.height &&
      cell.digit <= blank.cellsOfZone(blank.zoneAt(cell)).length;
    const kept = clues.filter(fits);
    this.load(withClues(blank, kept), this.zones.labels);
    return clues.length - kept.length;
  }

  /** The element takes a full grid for a won game, in which it erases nothing itself. */
  private eraseFromFullGrid(): void {
    const { game, shadowRoot } = this.element;
    if (game?.status !== 'won') return;
    const cells = [...shadowRoot!.querySelectorAll('[part~=cell]')];
    const index = cells.findIndex(({ part }) => part.contains('selected'));
    const { width } = game.grid;
    this.element.play({ kind: 'erase', cell: { x: index % width, y: Math.floor(index / width) } });
  }

  private restoreClearedClues(): void {
    const { labels } = this.zones;
    const puzzle = this.cleared.get(labels);
    if (puzzle) this.load(puzzle, labels);
    this.cleared.delete(labels);
  }
}

function isOnPart(event: Event, name: string): boolean {
  return event.composedPath().some((it) => it instanceof Element && it.part.contains(name));
}

function digitsOf(grid: Tectonic): Digit[] {
  const cells = grid.toRows().flatMap((row, y) => row.map((digit, x) => ({ x, y, digit })));
  return cells.filter(({ digit }) => digit > 0);
}

function withClues(blank: Tectonic, clues: readonly Digit[]): Tectonic {
  return clues.reduce((it, cell) => it.withClue(cell, cell.digit), blank);
}

/** The puzzle's zones, with its clues as a player's digits. */
function asDigits(puzzle: Tectonic): Tectonic {
  return digitsOf(puzzle.restart()).reduce(
    (it, cell) => it.place(cell, cell.digit),
    puzzle.blank(),
  );
}
