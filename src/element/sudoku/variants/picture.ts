// The constraints and the lines of the grid, as `toSvg` draws them, in colours that follow the theme.

import { Sudoku } from '../../../sudoku/index.js';
import { toSvg, type Variant } from '../../../sudoku/variants/index.js';
import type { ConstraintsPicture } from '../../digit-grid/engine.js';

/** The side of a cell in the units of `toSvg`, and the colour of its lines and figures. */
const SIDE = 48;
const INK = '#1f2328';

export function pictureOf(variant: Variant): ConstraintsPicture {
  const element = draw(variant);
  const { width, height } = element.viewBox.baseVal;
  // Clues outside the grid push it to the right and down.
  const { e: left, f: top } = element.querySelector('g')!.transform.baseVal.getItem(0).matrix;
  return {
    element,
    box: { left: left / SIDE, top: top / SIDE, width: width / SIDE, height: height / SIDE },
    hasCages: variant.constraints.some(({ kind }) => kind === 'cage'),
  };
}

/** The top left corner of the picture: two cells side by side. */
export function sampleOf(variant: Variant): SVGSVGElement {
  const element = draw(variant);
  element.setAttribute('viewBox', `6 6 ${2 * SIDE - 8} ${SIDE - 8}`);
  return element;
}

function draw(variant: Variant): SVGSVGElement {
  const { size, ...shape } = variant.grid.shape;
  const empty = variant.withGrid(Sudoku.empty(size, shape));
  const text = toSvg(empty, { legend: false, theme: { paper: null, font: 'inherit' } });
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('svg')!;
  svg.setAttribute('aria-hidden', 'true');
  // It would show as a tooltip.
  svg.querySelector('title')!.remove();
  for (const property of ['fill', 'stroke']) {
    for (const node of svg.querySelectorAll<SVGElement>(`[${property}^="#"]`)) {
      // A white dot must stay white on a dark page, and a black one black.
      if (property === 'fill' && node.closest('.sign')) continue;
      node.style.setProperty(property, themed(node.getAttribute(property)!));
    }
  }
  return svg;
}

/** The tints are made for white paper. On a dark one they are dimmed, so that digits stand out. */
function themed(color: string): string {
  if (color === INK) return 'currentColor';
  if (color === '#fff') return 'var(--_paper)';
  return `light-dark(${color}, color-mix(in srgb, ${color} ${shareInDark(color)}%, var(--_paper)))`;
}

/** The paler a tint is, the nearer it stays to the paper. The grey of thin lines needs more. */
function shareInDark(color: string): number {
  const channels = color.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
  if (Math.max(...channels) < 160) return 80;
  return Math.round(12 + (70 * (255 - Math.min(...channels))) / 255);
}
