// The lines of text under the grid: the rules, and any constraint that has no place in the picture.

import type { Point } from '../../../core/cell.js';
import { INK, type Pen } from '../../../core/drawing/pen.js';
import { escapeXml } from '../../../core/drawing/xml.js';
import type { Locale } from '../../../core/locale.js';
import { label } from '../../drawing/geometry.js';
import type { Constraint, Kind } from '../constraint.js';
import { ruleSentences } from '../describe-rules.js';
import type { Variant } from '../variant.js';
import { drawIndexSigns } from './cells.js';
import { drawHollowStem, drawPlainLine, PLAIN_LINES } from './lines.js';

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

/** The kinds whose sentence does not say what they look like. */
const SAMPLED: readonly Kind[] = [...PLAIN_LINES, 'slow-thermometer', 'column-index'];

/** The sentences of `describeRules`. */
export function rulesOf(variant: Variant, locale: Locale): LegendRow[] {
  return ruleSentences(variant, locale).map(({ kind, text }) =>
    SAMPLED.includes(kind) ? { text, sample: kind } : { text },
  );
}

/** A constraint written out, such as `white-dot: r1c1 r3c3`. */
export function noteOn(
  constraint: Constraint & { cells: readonly Point[] },
  locale: Locale,
): LegendRow {
  const names = (cells: readonly Point[]): string =>
    cells.map(({ x, y }) => `${locale === 'fr' ? 'l' : 'r'}${y + 1}c${x + 1}`).join(' ');
  let heading = constraint.kind === 'custom' ? constraint.name : constraint.kind;
  if ('sum' in constraint) heading += ` ${constraint.sum}`;
  if ('count' in constraint) heading += ` ${constraint.count}`;
  if ('digits' in constraint) heading += ` ${constraint.digits.join(' ')}`;
  const circle = 'circle' in constraint ? `${names(constraint.circle)} = ` : '';
  const copies = 'copies' in constraint ? ` = ${names(constraint.copies)}` : '';
  return { text: `${heading}: ${circle}${names(constraint.cells)}${copies}` };
}

/** Breaks each row between words, so that it fits the width. */
export function wrap(
  rows: readonly LegendRow[],
  width: number,
): (LegendRow & { indent: number })[] {
  return rows.flatMap((row) => {
    const indent = row.sample ? SAMPLE_WIDTH : 0;
    const letters = Math.floor((width - indent) / LETTER_WIDTH);
    const lines = row.text.match(
      new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, 'gu'),
    )!;
    return lines.map((text, i) => (i === 0 ? { ...row, text, indent } : { text, indent }));
  });
}

export function drawLegend(pen: Pen, rows: ReturnType<typeof wrap>, top: number): string {
  const drawn = rows.map(({ text, sample, indent }, i) => {
    const y = top + (i + 0.5) * ROW_HEIGHT;
    return (
      drawSample(pen, sample, y) +
      `<g ${pen.fill(INK)}>${label(escapeXml(text), indent, y, FONT_SIZE)}</g>`
    );
  });
  return `<g font-size="${FONT_SIZE}" text-anchor="start">${drawn.join('')}</g>`;
}

function drawSample(pen: Pen, kind: Kind | undefined, y: number): string {
  if (kind === 'slow-thermometer') return drawHollowStem(pen, `M8 ${y}h24`);
  if (kind === 'column-index') return drawIndexSigns(pen, [[27, y - 7]]);
  const line = PLAIN_LINES.find((it) => it === kind);
  return line ? drawPlainLine(pen, line, `M8 ${y}h24`) : '';
}
