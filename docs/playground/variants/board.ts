// A variant in play: the library's picture, with a button on each cell and a row of digits.

import { Game, newGame, play, undo, type Move } from 'puzzle-engines/sudoku';
import { conflicts, isSolved, toSvg, type Variant } from 'puzzle-engines/sudoku/variants';
import { button, find, onClick, showSvg, symbolOf } from '../shared/dom.js';
import { remember } from '../shared/memory.js';
import { gridOfSpots, nameOfCell, Spots, type SpotLook } from '../shared/spots.js';

const CELL_SIZE = 48;

export class Board {
  private round: { readonly puzzle: Variant; game: Game } | undefined;
  private readonly spots = new Spots(find('cells'));
  private readonly pencil = find('pencil');

  constructor() {
    onClick('pencil', this.switchPencil.bind(this));
    onClick('erase', this.write.bind(this, undefined));
    onClick('undo', this.change.bind(this, undo));
    onClick('restart', this.play.bind(this, { kind: 'restart' }));
    find('game').addEventListener('keydown', (event) => {
      if (this.press(event)) event.preventDefault();
    });
  }

  /** With the player's digits and marks. */
  get played(): Variant | undefined {
    return this.round?.puzzle.withGrid(this.round.game.grid);
  }

  begin(puzzle: Variant, remembered: unknown, greeting: string): void {
    const { size } = puzzle.grid;
    this.round = { puzzle, game: remembered ? Game.fromJSON(remembered) : newGame(puzzle.grid) };
    const digits = Array.from({ length: size }, (_, index) => index + 1);
    const keys = digits.map((digit) => button(symbolOf(digit), this.write.bind(this, digit)));
    find('digits').replaceChildren(...keys);

    // Clues outside the grid widen the picture on their sides, and the legend lengthens it.
    const picture = showSvg(find('board'), toSvg(puzzle, { cellSize: CELL_SIZE }));
    const [width, height] = [picture.width.baseVal.value, picture.height.baseVal.value];
    const side = size * CELL_SIZE;
    const corner = picture.querySelector('g')!.transform.baseVal.getItem(0).matrix;
    const area = {
      x: corner.e / width,
      y: corner.f / height,
      width: side / width,
      height: side / height,
    };
    find('easel').style.setProperty('--columns', String(width / CELL_SIZE));
    this.spots.layOut(gridOfSpots(size, size, area));
    this.show(greeting);
  }

  play(move: Move): void {
    this.change((game) => play(game, move));
  }

  private change(next: (game: Game) => Game): void {
    if (!this.round) return;
    this.round.game = next(this.round.game);
    remember(this.round.game);
    this.show();
  }

  private press({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
    const digit = key.length === 1 ? parseInt(key, 36) : NaN;
    if (ctrlKey || metaKey || altKey) {
      if (key === 'z') this.change(undo);
      return key === 'z';
    }
    if (digit >= 1 && digit <= this.round!.game.grid.size) this.write(digit);
    else if (key === 'Delete' || key === 'Backspace') this.write(undefined);
    else if (key === ' ' && this.spots.indexOf(target) !== undefined) this.switchPencil();
    else return false;
    return true;
  }

  private switchPencil(): void {
    this.pencil.ariaPressed = String(this.pencil.ariaPressed !== 'true');
  }

  /** With no digit, erases. */
  private write(digit: number | undefined): void {
    const size = this.round?.game.grid.size ?? 1;
    const cell = { x: this.spots.selected % size, y: Math.floor(this.spots.selected / size) };
    if (digit === undefined) this.play({ kind: 'erase', cell });
    else if (this.pencil.ariaPressed === 'true') this.play({ kind: 'mark', cell, digit });
    else this.play({ kind: 'place', cell, digit, clearPeers: true });
  }

  /** With no message, it tells of the selected cell. */
  private show(message?: string): void {
    const played = this.played!;
    const lookOf = looksOf(played);
    showSvg(find('board'), toSvg(played, { cellSize: CELL_SIZE }));
    this.spots.show(lookOf);
    const told = message ?? `${lookOf(this.spots.selected).name}.`;
    find('status').textContent = isSolved(played) ? 'Solved!' : told;
  }
}

function looksOf(played: Variant): (index: number) => SpotLook {
  const { grid, constraints } = played;
  const clashing = conflicts(played).flatMap(({ cells }) => cells);
  return (index) => {
    const cell = { x: index % grid.size, y: Math.floor(index / grid.size) };
    const isHere = ({ x, y }: typeof cell): boolean => x === cell.x && y === cell.y;
    const digit = grid.digitAt(cell);
    const marks = grid.marksAt(cell).map(symbolOf).join(' ');
    const classes = clashing.some(isHere) ? ['clash'] : [];
    const rules = constraints
      .filter((it) => 'cells' in it && it.cells.some(isHere))
      .map((it) => ('sum' in it && it.sum ? `${it.kind} of ${it.sum}` : it.kind));
    const content = digit ? symbolOf(digit) : marks ? `marks ${marks}` : 'empty';
    const notes = [content, ...(grid.isClue(cell) ? ['clue'] : []), ...classes, ...rules];
    return { name: `${nameOfCell(index, grid.size)}: ${notes.join(', ')}`, classes };
  };
}
