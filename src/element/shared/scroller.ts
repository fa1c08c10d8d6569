// A board that is too wide scrolls sideways, with a sign on each side where there is more to see.

import type { CellGrid } from './cell-grid.js';
import { create } from './dom.js';

export class Scroller {
  readonly element: HTMLElement;
  private readonly board: HTMLElement;
  private readonly left = create('div', { part: 'more more-left', hidden: '' });
  private readonly right = create('div', { part: 'more more-right', hidden: '' });
  private isCenteringDue = false;

  /** `sheet` is the grid's element, or what holds it. */
  constructor(
    private readonly grid: CellGrid,
    private readonly sheet: HTMLElement,
  ) {
    this.board = create('div', { part: 'board' }, sheet);
    this.element = create('div', { class: 'scroller' }, this.board, this.left, this.right);
  }

  listen(signal: AbortSignal): void {
    const showSigns = this.showSigns.bind(this);
    const observer = new ResizeObserver(() => {
      if (this.isCenteringDue) this.centerTabStop();
      showSigns();
    });
    observer.observe(this.board);
    observer.observe(this.sheet);
    // An element that leaves the page loses its scroll position.
    this.isCenteringDue = true;
    signal.addEventListener('abort', observer.disconnect.bind(observer), { once: true });
    this.board.addEventListener('scroll', showSigns, { passive: true, signal });
  }

  /** It waits until there is something to scroll, which there is not while the board is hidden. */
  centerTabStop(): void {
    const { board, grid } = this;
    this.isCenteringDue = board.scrollWidth <= board.clientWidth || grid.cells.length === 0;
    if (this.isCenteringDue) return;
    const middleOf = (element: HTMLElement): number => {
      const { left, width } = element.getBoundingClientRect();
      return left + width / 2;
    };
    board.scrollLeft += middleOf(grid.buttonAt(grid.tabStop)) - middleOf(board);
  }

  private showSigns(): void {
    const { scrollLeft, scrollWidth, clientWidth } = this.board;
    // The grid's own padding is nothing to scroll for.
    const slack = 4;
    this.left.hidden = scrollLeft <= slack;
    this.right.hidden = scrollWidth - clientWidth - scrollLeft <= slack;
  }
}
