// A board that is too wide scrolls sideways, with a sign on each side where there is more to see.

import { create } from './dom.js';

export class Scroller {
  readonly element: HTMLElement;
  private readonly board: HTMLElement;
  private readonly left = create('div', { part: 'more more-left', hidden: '' });
  private readonly right = create('div', { part: 'more more-right', hidden: '' });

  constructor(private readonly grid: HTMLElement) {
    this.board = create('div', { part: 'board' }, grid);
    this.element = create('div', { class: 'scroller' }, this.board, this.left, this.right);
  }

  listen(signal: AbortSignal): void {
    const showSigns = this.showSigns.bind(this);
    const observer = new ResizeObserver(showSigns);
    observer.observe(this.board);
    observer.observe(this.grid);
    signal.addEventListener('abort', observer.disconnect.bind(observer), { once: true });
    this.board.addEventListener('scroll', showSigns, { passive: true, signal });
  }

  centerOn(cell: HTMLElement): void {
    const middleOf = (element: HTMLElement): number => {
      const { left, width } = element.getBoundingClientRect();
      return left + width / 2;
    };
    this.board.scrollLeft += middleOf(cell) - middleOf(this.board);
  }

  private showSigns(): void {
    const { scrollLeft, scrollWidth, clientWidth } = this.board;
    // The grid's own padding is nothing to scroll for.
    const slack = 4;
    this.left.hidden = scrollLeft <= slack;
    this.right.hidden = scrollWidth - clientWidth - scrollLeft <= slack;
  }
}
