// The cells, with the lines and a hint's arrows drawn over them, or a variant's picture under them.

import type { Point } from '../../index.js';
import type { Candidate, Link } from '../../sudoku/index.js';
import { CellGrid } from '../shared/cell-grid.js';
import { create, createSvg } from '../shared/dom.js';
import { cellsOf, symbolOf, type ConstraintsPicture, type RegionMap } from './engine.js';
import type { CellAppearance } from './appearance.js';
import type { DigitGridWords } from './words.js';

/** The space around a cell's pencil marks, as shares of its side. */
const MARK_INSETS = { top: 0.06, others: 0.06 };
/** These keep clear of a cage's outline, and of the sum in its corner. */
const MARK_INSETS_IN_CAGES = { top: 0.31, others: 0.095 };

export class BoardView {
  readonly grid = new CellGrid();
  readonly element: HTMLElement;
  private readonly lines = createSvg('svg', { part: 'lines', 'aria-hidden': 'true' });
  private readonly links = createSvg('svg', { part: 'links', 'aria-hidden': 'true' });
  /** The columns and the rows of a cell's pencil marks. */
  private across = 3;
  private down = 3;
  private insets = MARK_INSETS;
  private picture: ConstraintsPicture | undefined;
  /** What each cell was last drawn from, so that it is redrawn only when that changes. */
  private drawn: string[] = [];

  constructor() {
    this.element = create('div', { part: 'sheet' }, this.grid.element, this.lines, this.links);
  }

  layOut(
    regionMap: RegionMap,
    largestDigit: number,
    picture: ConstraintsPicture | undefined,
  ): void {
    const { left, top, width, height } = picture?.box ?? { ...regionMap, left: 0, top: 0 };
    this.grid.resize(regionMap.width, regionMap.height);
    this.drawn = [];
    const across = (this.across = Math.max(3, Math.ceil(Math.sqrt(largestDigit))));
    const down = (this.down = Math.ceil(largestDigit / across));
    this.insets = picture?.hasCages ? MARK_INSETS_IN_CAGES : MARK_INSETS;
    const insets = { 'top-inset': this.insets.top, inset: this.insets.others };
    const lengths = { left, top, width, height, across, down, ...insets };
    for (const [name, value] of Object.entries(lengths)) {
      this.element.style.setProperty(`--_${name}`, String(value));
    }
    for (const svg of [this.lines, this.links]) {
      svg.setAttribute('viewBox', `${-left} ${-top} ${width} ${height}`);
    }
    this.lines.replaceChildren(...(picture ? [] : drawLines(regionMap)));
    this.picture?.element.remove();
    this.picture = picture;
    if (!picture) return;
    picture.element.setAttribute('part', 'constraints');
    this.element.classList.toggle('caged', picture.hasCages);
    this.element.prepend(picture.element);
  }

  paint(
    appearanceOf: (cell: Point) => CellAppearance,
    links: readonly Link[],
    words: DigitGridWords,
  ): void {
    for (const [index, cell] of this.grid.cells.entries()) {
      const appearance = appearanceOf(cell);
      const label = words.at(cell, appearance.name);
      const key = label + JSON.stringify(appearance);
      if (this.drawn[index] === key) continue;
      this.drawn[index] = key;
      const { parts, digit, marks } = appearance;
      const target = this.grid.buttonAt(cell);
      target.setAttribute('part', ['cell', ...parts].join(' '));
      target.setAttribute('aria-label', label);
      target.parentElement!.setAttribute('aria-selected', String(parts.includes('selected')));
      if (marks.length > 0) target.replaceChildren(this.drawMarks(marks));
      else target.textContent = digit === undefined ? '' : symbolOf(digit);
    }
    this.links.replaceChildren(...links.map((link) => this.drawLink(link)));
  }

  private placeOf(digit: number): Point {
    return { x: (digit - 1) % this.across, y: Math.floor((digit - 1) / this.across) };
  }

  private drawMarks(marks: CellAppearance['marks']): HTMLElement {
    const spans = marks.flatMap(({ digit, parts }) => {
      const { x, y } = this.placeOf(digit);
      const span = create('span', { part: ['mark', ...parts].join(' ') }, symbolOf(digit));
      span.style.gridArea = `${y + 1} / ${x + 1}`;
      // Or the marks 2 and 3 would read as 23.
      return [span, ' '];
    });
    return create('span', { part: 'marks', 'aria-hidden': 'true' }, ...spans);
  }

  /** An arc from ring to ring. It bows, so that the links along one line stay apart. */
  private drawLink({ from, to, kind }: Link): SVGElement {
    const { top, others } = this.insets;
    const pitch = (1 - 2 * others) / this.across;
    const centerOf = ({ cell, digit }: Candidate): Point => {
      const { x, y } = this.placeOf(digit);
      return {
        x: cell.x + others + (x + 0.5) * pitch,
        y: cell.y + top + ((y + 0.5) * (1 - top - others)) / this.down,
      };
    };
    const [start, end] = [centerOf(from), centerOf(to)];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const bow = Math.min(0.12, 0.3 / Math.hypot(dx, dy));
    const bend = { x: start.x + dx / 2 + bow * dy, y: start.y + dy / 2 - bow * dx };
    const rimOf = ({ x, y }: Point): string => {
      const share = pitch / 2 / Math.hypot(bend.x - x, bend.y - y);
      return `${x + share * (bend.x - x)} ${y + share * (bend.y - y)}`;
    };
    return createSvg('path', {
      class: kind,
      d: `M${rimOf(start)}Q${bend.x} ${bend.y} ${rimOf(end)}`,
    });
  }
}

function drawLines(regionMap: RegionMap): SVGElement[] {
  const { width, height, regions, hasDiagonals } = regionMap;
  const paths = {
    diagonal: hasDiagonals ? `M0 0L${width} ${height}M${width} 0L0 ${height}` : '',
    thin: '',
    thick: `M0 0h${width}v${height}H0z`,
  };
  for (const [index, { x, y }] of cellsOf(regionMap).entries()) {
    const lineTo = (other: number): 'thin' | 'thick' =>
      regions[other] === regions[index] ? 'thin' : 'thick';
    if (x > 0) paths[lineTo(index - 1)] += `M${x} ${y}v1`;
    if (y > 0) paths[lineTo(index - width)] += `M${x} ${y}h1`;
  }
  return Object.entries(paths).map(([kind, d]) => createSvg('path', { class: kind, d }));
}
