// A step, drawn under the digits. Each part has a shape of its own, so none is told by colour alone.

import { checkCell, type Point } from '../../core/cell.js';
import { checkChoice, checkInteger, checkObject } from '../../core/check.js';
import type { Pen } from '../../core/drawing/pen.js';
import { SIDE } from '../../digits/drawing/grid.js';
import { checkEvidence } from '../../digits/explaining/check-step.js';
import type { Candidate } from '../../digits/explaining/step.js';
import type { Step } from '../explaining/rulebook.js';
import type { Tectonic } from '../tectonic.js';
import { MAX_ZONE } from '../zones.js';
import { centreOfMark, fillCells } from './geometry.js';

const RADIUS = 7;
const PATTERN = '#1849c6';
const PLACED = '#17722b';
const STRUCK = '#c21f1f';

interface Overlay {
  /** Goes under the lines of the grid. */
  readonly shading: string;
  /** Goes over them. */
  readonly signs: string;
  /** The cells whose candidates must be shown for the signs to make sense. */
  readonly cells: readonly Point[];
}

export function drawStep(pen: Pen, grid: Tectonic, step: Step): Overlay {
  checkEvidence(step);
  const checked = (cell: unknown): Point =>
    checkCell('a cell of step', cell, grid.width, grid.height);
  const cells: Point[] = [];
  const centreOf = ({ cell, digit }: Candidate): Point => {
    cells.push(checked(cell));
    return centreOfMark(cell, checkInteger('a digit of step', digit, 1, MAX_ZONE));
  };

  const zones = step.houses.flatMap((house) => {
    const { kind, index } = checkObject('a house of step', house);
    checkChoice('kind', kind, ['zone']);
    return grid.cellsOfZone(index as number);
  });
  const pattern = step.cells.map(checked);
  const shading =
    fillCells(zones, pen.fill('#fdf6d8', 0.08)) + fillCells(pattern, pen.fill('#dce8fb', 0.2));
  // Like its sentence, the picture of a missing mark keeps the answer back.
  if (step.rule === 'missing-mark') return { shading, signs: '', cells };
  if (step.rule === 'wrong-digit') {
    return { shading, signs: pattern.map((cell) => slashCell(pen, cell)).join(''), cells };
  }
  const signs = [
    step.links.map(({ from, to, kind }) => drawLink(pen, centreOf(from), centreOf(to), kind)),
    step.candidates.map((candidate) => drawRing(pen, centreOf(candidate))),
    step.placements.map((candidate) => drawBox(pen, centreOf(candidate))),
    step.eliminations.map((candidate) => drawStrike(pen, centreOf(candidate))),
  ];
  return { shading, signs: signs.flat().join(''), cells };
}

function slashCell(pen: Pen, { x, y }: Point): string {
  return `<path d="M${x * SIDE + 8} ${y * SIDE + 40}l32-32" ${pen.stroke(STRUCK)} stroke-width="3"/>`;
}

function drawLink(pen: Pen, from: Point, to: Point, kind: string): string {
  const dashes =
    checkChoice('kind', kind, ['strong', 'weak']) === 'weak' ? ' stroke-dasharray="3 3"' : '';
  // On no paper, a ring can't hide the end of the line, so the line stops at the ring.
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const share = pen.isMonochrome && pen.paper === 'none' && length > 0 ? RADIUS / length : 0;
  const pointAt = (part: number): string =>
    `${Math.round(from.x + part * (to.x - from.x))} ${Math.round(from.y + part * (to.y - from.y))}`;
  return `<path d="M${pointAt(share)}L${pointAt(1 - share)}" ${pen.stroke(PATTERN)} stroke-width="1.5"${dashes}/>`;
}

function drawRing(pen: Pen, { x, y }: Point): string {
  return `<circle cx="${x}" cy="${y}" r="${RADIUS}" ${pen.fill('#fff', 0)} ${pen.stroke(PATTERN)}/>`;
}

function drawBox(pen: Pen, { x, y }: Point): string {
  const side = 2 * RADIUS;
  return `<rect x="${x - RADIUS}" y="${y - RADIUS}" width="${side}" height="${side}" ${pen.fill('#d3f2d9', 0)} ${pen.stroke(PLACED)} stroke-width="1.5"/>`;
}

function drawStrike(pen: Pen, { x, y }: Point): string {
  const slash = `<path d="M${x - 6} ${y + 6}l12-12" ${pen.stroke(STRUCK)} stroke-width="1.5"/>`;
  return `<circle cx="${x}" cy="${y}" r="${RADIUS}" ${pen.fill('#fcd9d9', 0.3)}/>${slash}`;
}
