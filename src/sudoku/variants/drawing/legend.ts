// The lines of text under the grid: the rules that hold everywhere, what the patterns of lines and dots
// mean, and any constraint that has no place in the picture.

import type { Point } from '../../../core/cell.js';
import { INK, type Pen } from '../../../core/drawing/pen.js';
import type { Locale } from '../../../core/locale.js';
import { label } from '../../drawing/geometry.js';
import type { Constraint, Kind } from '../constraint.js';
import { drawPlainLine, PLAIN_LINES } from './lines.js';
import { drawPairSign } from './signs.js';

export interface LegendRow {
  readonly text: string;
  /** The kind whose sample stands before the text. */
  readonly sample?: Kind;
}

export const ROW_HEIGHT = 20;
const FONT_SIZE = 13;
/** Enough for a letter of the widest common fonts, on average. */
const LETTER_WIDTH = 7.4;
const SAMPLE_WIDTH = 46;

const MEANINGS: Readonly<Partial<Record<Kind, Readonly<Record<Locale, string>>>>> = {
  'white-dot': { en: 'Consecutive digits', fr: 'Chiffres consécutifs' },
  'black-dot': { en: 'One digit is twice the other', fr: 'Un chiffre est le double de l’autre' },
  renban: {
    en: 'Renban: consecutive digits, in any order',
    fr: 'Renban : chiffres consécutifs, dans tout ordre',
  },
  whisper: {
    en: 'Whisper: neighbours differ by at least #',
    fr: 'Murmure : les voisins diffèrent d’au moins #',
  },
  palindrome: {
    en: 'Palindrome: the same from both ends',
    fr: 'Palindrome : identique dans les deux sens',
  },
  'region-sum': { en: 'The same sum in each region', fr: 'La même somme dans chaque région' },
  sandwich: {
    en: 'Outside: the sum between the 1 and the largest digit',
    fr: 'Dehors : la somme entre le 1 et le plus grand chiffre',
  },
  'anti-knight': {
    en: 'Cells a knight’s move apart differ',
    fr: 'Deux cases à un saut de cavalier diffèrent',
  },
  'anti-king': {
    en: 'Cells a king’s move apart differ',
    fr: 'Deux cases à un pas de roi diffèrent',
  },
  'disjoint-groups': {
    en: 'Cells at the same place in their regions differ',
    fr: 'Les cases à la même place dans leur région diffèrent',
  },
  'non-consecutive': {
    en: 'Cells that share a side are not consecutive',
    fr: 'Deux cases adjacentes ne sont pas consécutives',
  },
  'all-white-dots': {
    en: 'With no dot, neighbours are not consecutive',
    fr: 'Sans point, deux voisins ne sont pas consécutifs',
  },
  'all-black-dots': {
    en: 'With no dot, no neighbour is twice the other',
    fr: 'Sans point, aucun voisin n’est le double de l’autre',
  },
  'all-xv': {
    en: 'With no X or V, neighbours don’t make 10 or 5',
    fr: 'Sans X ni V, deux voisins ne font ni 10 ni 5',
  },
};

/** The meaning of each kind that is used and does not explain itself. */
export function meaningsOf(constraints: readonly Constraint[], locale: Locale): LegendRow[] {
  const differences = new Set(
    constraints.flatMap((it) => (it.kind === 'whisper' ? [it.difference] : [])),
  );
  const difference =
    differences.size === 1
      ? String([...differences][0])
      : { en: 'the number shown', fr: 'le nombre écrit' }[locale];
  return Object.entries(MEANINGS).flatMap(([kind, meaning]) => {
    const used = constraints.find((constraint) => constraint.kind === kind);
    if (!used) return [];
    const text = meaning[locale].replace('#', difference);
    return ['cells' in used && used.kind !== 'sandwich' ? { text, sample: used.kind } : { text }];
  });
}

/** A constraint written out, such as `white-dot: r1c1 r3c3`. */
export function noteOn(
  constraint: Constraint & { cells: readonly Point[] },
  locale: Locale,
): LegendRow {
  const names = (cells: readonly Point[]): string =>
    cells.map(({ x, y }) => `${locale === 'fr' ? 'l' : 'r'}${y + 1}c${x + 1}`).join(' ');
  let heading: string = constraint.kind;
  if ('sum' in constraint) heading += ` ${constraint.sum}`;
  if ('digits' in constraint) heading += ` ${constraint.digits.join(' ')}`;
  const circle = 'circle' in constraint ? `${names(constraint.circle)} = ` : '';
  return { text: `${heading}: ${circle}${names(constraint.cells)}` };
}

/** Breaks each row between words, so that it fits the width. */
export function wrap(
  rows: readonly LegendRow[],
  width: number,
): (LegendRow & { indent: number })[] {
  return rows.flatMap((row) => {
    const indent = row.sample ? SAMPLE_WIDTH : 0;
    const letters = Math.floor((width - indent) / LETTER_WIDTH);
    const lines = row.text.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)`, 'g'))!;
    return lines.map((text, i) => (i === 0 ? { ...row, text, indent } : { text, indent }));
  });
}

export function drawLegend(pen: Pen, rows: ReturnType<typeof wrap>, top: number): string {
  const drawn = rows.map(({ text, sample, indent }, i) => {
    const y = top + (i + 0.5) * ROW_HEIGHT;
    return (
      drawSample(pen, sample, y) + `<g ${pen.fill(INK)}>${label(text, indent, y, FONT_SIZE)}</g>`
    );
  });
  return `<g font-size="${FONT_SIZE}" text-anchor="start">${drawn.join('')}</g>`;
}

function drawSample(pen: Pen, kind: Kind | undefined, y: number): string {
  if (kind === 'white-dot' || kind === 'black-dot') return drawPairSign(pen, kind, [20, y]);
  const line = PLAIN_LINES.find((it) => it === kind);
  return line ? drawPlainLine(pen, line, `M8 ${y}h24`) : '';
}
