// A step over a grid's picture. Nothing is told by colour alone: a candidate of the pattern has a
// ring, one to strike a slash, and a digit to place a frame; a weak link is dashed.

import { checkChoice, checkInteger, checkObject } from '../../core/check.js';
import type { Pen } from '../../core/drawing/pen.js';
import { SIDE } from '../../digits/drawing/grid.js';
import { checkEvidence } from '../../digits/explaining/check-step.js';
import {
  circle,
  coordinates,
  cornerOf,
  label,
  path,
  toward,
  type Places,
  type Coordinates,
} from './geometry.js';
import type { GridStep } from '../explaining/step.js';
import { layoutOf, numberOfHouse, type House } from '../houses.js';
import type { Sudoku } from '../sudoku.js';
import { spell, type Symbols } from '../text/alphabet.js';

const HOUSE_FILL = '#edf1f7';
const GROUP_FILLS = ['#fdf0b8', '#cfe6fb', '#e6dbf7'];
const GROUP_TONES = [0.16, 0.27, 0.38];
const PATTERN_INK = '#116329';
const STRIKE_INK = '#c21f2b';
const STRIKE_FILL = '#ffc1c0';
const LINK_INK = '#6639ba';
/** How far a link bows out, as a share of its length, so that links along one line stay apart. */
const BOW = 0.12;
/** With a wider bow, a link along the border would leave the picture. */
const WIDEST_BOW = 20;
const ARROW = 5;

/** The grid to draw, with the candidates that the step needs, and what goes under and over it. */
export function drawStep(
  grid: Sudoku,
  step: GridStep,
  pen: Pen,
  places: Places,
  symbols: Symbols,
): { shown: Sudoku; under: string; over: string } {
  checkEvidence(step);
  const isMistake = step.rule === 'wrong-digit' || step.rule === 'missing-mark';
  const isPlain = isMistake || step.rule === 'full-house' || step.rule === 'hidden-single';
  const shown = isPlain ? grid : grid.withCandidates();
  const shades = shadeHouses(grid, step.houses, pen, places) + shadeCells(step, pen, places);
  if (isMistake) return { shown, under: shades, over: markMistakes(step, pen, places) };
  const discs = step.eliminations.map((candidate) => circle(places.mark(candidate), places.radius));
  const under = `${shades}<g ${pen.fill(STRIKE_FILL, 0.22)}>${discs.join('')}</g>`;
  const over = [
    drawLinks(step, pen, places),
    markCandidates(step, pen, places),
    drawPlacements(step, pen, places, symbols),
  ];
  // A digit to place hides the marks of its cell.
  const cleared = step.placements.reduce((it, { cell }) => it.erase(cell), shown);
  return { shown: cleared, under, over: over.join('') };
}

function slash([x, y]: Coordinates, arm: number): string {
  return `M${coordinates([x - arm, y + arm])}L${coordinates([x + arm, y - arm])}`;
}

function shadeHouses(
  { size, shape }: Sudoku,
  houses: readonly unknown[],
  pen: Pen,
  places: Places,
): string {
  const cells = houses.flatMap((house) => {
    const { kind, index } = checkObject('a house of step', house);
    const kinds: House['kind'][] = ['row', 'column', 'region'];
    if (shape.diagonals) kinds.push('diagonal');
    const number = numberOfHouse(size, {
      kind: checkChoice('kind', kind, kinds),
      index: checkInteger('index', index, 0, kind === 'diagonal' ? 1 : size - 1),
    });
    return layoutOf(shape).houses[number]!;
  });
  return path(places.squares([...new Set(cells)]), pen.fill(HOUSE_FILL, 0.07));
}

/** Each group has its own shade, and the cells of the second also have a dark corner. */
function shadeCells({ cells, groups }: GridStep, pen: Pen, places: Places): string {
  const parts = groups.length > 0 ? groups : [cells];
  const indices = parts.map((part) => part.map((cell) => places.index(cell)));
  const corners = (indices[1] ?? []).map(
    (cell) => `M${cornerOf(places.size, cell).join(' ')}h9l-9 9z`,
  );
  const fills = indices.map((part, i) => {
    const group = i % GROUP_FILLS.length;
    return path(places.squares(part), pen.fill(GROUP_FILLS[group]!, GROUP_TONES[group]));
  });
  return fills.join('') + path(corners.join(''), pen.fill('#0a4f96'));
}

/** Showing a missing mark would give the answer away, so only its cell is framed. */
function markMistakes({ cells, eliminations }: GridStep, pen: Pen, places: Places): string {
  const frames = places.squares(
    cells.map((cell) => places.index(cell)),
    4,
  );
  const slashes = eliminations.map(({ cell }) => {
    const [left, top] = cornerOf(places.size, places.index(cell));
    return slash([left + SIDE / 2, top + SIDE / 2], SIDE / 4);
  });
  return path(frames + slashes.join(''), `fill="none" ${pen.stroke(STRIKE_INK)} stroke-width="2"`);
}

function markCandidates(
  { candidates, eliminations, placements }: GridStep,
  pen: Pen,
  places: Places,
): string {
  const struck = eliminations.map((candidate) => places.mark(candidate));
  // A placement gets no rings, since it rests on its whole cell, or for BUG+1 on the whole grid.
  const rings = (placements.length > 0 ? [] : candidates)
    .map((candidate) => places.mark(candidate))
    .filter(([x, y]) => !struck.some((other) => other[0] === x && other[1] === y))
    .map((position) => circle(position, places.radius));
  const slashes = struck.map((position) => slash(position, 0.8 * places.radius));
  return (
    `<g fill="none" ${pen.stroke(PATTERN_INK)}>${rings.join('')}</g>` +
    path(slashes.join(''), `${pen.stroke(STRIKE_INK)} stroke-width="1.3" stroke-linecap="round"`)
  );
}

function drawPlacements(
  { placements }: GridStep,
  pen: Pen,
  places: Places,
  symbols: Symbols,
): string {
  const fontSize = 28;
  const cells = placements.map(({ cell }) => places.index(cell));
  const digits = placements.map((placement, i) => {
    const [left, top] = cornerOf(places.size, cells[i]!);
    const symbol = spell(places.digit(placement), symbols);
    return label(symbol, left + SIDE / 2, top + SIDE / 2, fontSize);
  });
  return (
    path(places.squares(cells, 4), `fill="none" ${pen.stroke(PATTERN_INK)} stroke-width="2"`) +
    `<g font-size="${fontSize}" ${pen.fill(PATTERN_INK)}>${digits.join('')}</g>`
  );
}

function drawLinks({ links }: GridStep, pen: Pen, places: Places): string {
  const curves = { strong: '', weak: '' };
  let heads = '';
  for (const { from, to, kind } of links) {
    const [start, end] = [places.mark(from), places.mark(to)];
    const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    const length = Math.hypot(dx, dy);
    // Rings that touch have no room for a line between them.
    if (length < 2 * places.radius + ARROW) continue;
    const bow = Math.min(BOW, WIDEST_BOW / length);
    const bend: Coordinates = [start[0] + dx / 2 + bow * dy, start[1] + dy / 2 - bow * dx];
    const [tail, tip] = [toward(start, bend, places.radius), toward(end, bend, places.radius)];
    const line = checkChoice('kind', kind, ['strong', 'weak']);
    curves[line] += `M${coordinates(tail)}Q${coordinates(bend)} ${coordinates(tip)}`;
    const [x, y] = toward(end, bend, places.radius + ARROW);
    const [acrossX, acrossY] = [(y - tip[1]) / 2, (tip[0] - x) / 2];
    heads += `M${coordinates(tip)}L${coordinates([x + acrossX, y + acrossY])} ${coordinates([x - acrossX, y - acrossY])}z`;
  }
  const stroke = `fill="none" ${pen.stroke(LINK_INK)}`;
  return (
    path(curves.strong, `${stroke} stroke-width="1.6"`) +
    path(curves.weak, `${stroke} stroke-width="1.2" stroke-dasharray="4 3"`) +
    path(heads, pen.fill(LINK_INK))
  );
}
