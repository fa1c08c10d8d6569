// A step, drawn under the digits. Each part has a shape of its own, so none is told by colour alone.

import { checkCell, type Point } from '../../core/cell.js';
import { checkArray, checkChoice, checkInteger, checkObject } from '../../core/check.js';
import type { Candidate } from '../../digits/explaining/step.js';
import type { Step } from '../explaining/rules.js';
import type { Tectonic } from '../tectonic.js';
import { MAX_ZONE } from '../zones.js';
import { centreOfMark, fillCells, SIDE } from './geometry.js';

const RADIUS = 7;
const PATTERN = '#1849c6';
const PLACED = '#17722b';
const STRUCK = '#c21f1f';

export interface Overlay {
  /** Goes under the lines of the grid. */
  readonly shading: string;
  /** Goes over them. */
  readonly signs: string;
  /** The cells whose candidates must be shown for the signs to make sense. */
  readonly cells: readonly Point[];
}

export function drawStep(grid: Tectonic, step: Step): Overlay {
  checkObject('step', step);
  const each = <Item>(name: string, items: readonly Item[]): readonly Item[] => {
    for (const item of checkArray(`step.${name}`, items)) checkObject(`one of step.${name}`, item);
    return items;
  };
  const checked = (cell: Point): Point =>
    checkCell('a cell of step', cell, grid.width, grid.height);
  const cells: Point[] = [];
  const centreOf = (candidate: Candidate): Point => {
    checkObject('a candidate of step', candidate);
    const cell = checked(candidate.cell);
    cells.push(cell);
    return centreOfMark(cell, checkInteger('a digit of step', candidate.digit, 1, MAX_ZONE));
  };

  const zones = each('houses', step.houses).flatMap(({ kind, index }) => {
    checkChoice('kind', kind, ['zone']);
    return grid.cellsOfZone(index);
  });
  const shading =
    fillCells(zones, '#fdf6d8') + fillCells(each('cells', step.cells).map(checked), '#dce8fb');
  // Like its sentence, the picture of a missing mark keeps the answer back.
  if (step.rule === 'missing-mark') return { shading, signs: '', cells };
  if (step.rule === 'wrong-digit')
    return { shading, signs: step.cells.map(slashCell).join(''), cells };
  const signs = [
    each('links', step.links).map(({ from, to, kind }) =>
      drawLink(centreOf(from), centreOf(to), kind),
    ),
    each('candidates', step.candidates).map((candidate) => drawRing(centreOf(candidate))),
    each('placements', step.placements).map((candidate) => drawBox(centreOf(candidate))),
    each('eliminations', step.eliminations).map((candidate) => drawStrike(centreOf(candidate))),
  ];
  return { shading, signs: signs.flat().join(''), cells };
}

function slashCell({ x, y }: Point): string {
  return `<path d="M${x * SIDE + 8} ${y * SIDE + 40}l32-32" stroke="${STRUCK}" stroke-width="3"/>`;
}

function drawLink(from: Point, to: Point, kind: string): string {
  const dashes =
    checkChoice('kind', kind, ['strong', 'weak']) === 'weak' ? ' stroke-dasharray="3 3"' : '';
  return `<path d="M${from.x} ${from.y}L${to.x} ${to.y}" stroke="${PATTERN}" stroke-width="1.5"${dashes}/>`;
}

function drawRing({ x, y }: Point): string {
  return `<circle cx="${x}" cy="${y}" r="${RADIUS}" fill="#fff" stroke="${PATTERN}"/>`;
}

function drawBox({ x, y }: Point): string {
  const side = 2 * RADIUS;
  return `<rect x="${x - RADIUS}" y="${y - RADIUS}" width="${side}" height="${side}" fill="#d3f2d9" stroke="${PLACED}" stroke-width="1.5"/>`;
}

function drawStrike({ x, y }: Point): string {
  const slash = `<path d="M${x - 6} ${y + 6}l12-12" stroke="${STRUCK}" stroke-width="1.5"/>`;
  return `<circle cx="${x}" cy="${y}" r="${RADIUS}" fill="#fcd9d9"/>${slash}`;
}
