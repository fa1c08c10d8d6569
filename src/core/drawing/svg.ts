// The frame of every picture: its size, its paper and its title.

import { checkObject, checkString, mismatch } from '../check.js';
import { checkOptions, SPELLING_ONLY, type OptionNames } from '../options.js';
import { Pen, type Theme } from './pen.js';
import { escapeXml } from './xml.js';

/**
 * What every engine's `toSvg` takes.
 *
 * @group Drawing
 */
export interface SvgOptions {
  /** The picture's accessible title. Any text is safe. The default describes the puzzle. */
  readonly title?: string | undefined;
  /** The side of a cell, in pixels. */
  readonly cellSize?: number | undefined;
  /**
   * The width of the whole picture, in place of `cellSize`: a number of pixels, or a CSS length such
   * as `'180mm'` or `'100%'`. The height follows. Puzzles of any size get lines of the same weight,
   * unless their cells become so small that such lines would fill them.
   *
   * @usual
   */
  readonly width?: string | number | undefined;
  /**
   * `'print'` uses black, white and greys alone, and heavier lines. An object sets your own look.
   *
   * @usual
   */
  readonly theme?: 'print' | Theme | undefined;
}

/** What an engine draws, in units that are pixels at the default size. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** The side of a cell, which is also the default `cellSize`. */
  readonly cellSide: number;
  readonly title: string;
  readonly body: (pen: Pen) => string;
}

interface Length {
  readonly amount: number;
  readonly unit: string;
  readonly pixels: number;
}

/** The size of a relative unit depends on the page, so these assume a usual font and column. */
const PIXELS_PER_UNIT: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  mm: 3.7795,
  cm: 37.795,
  in: 96,
  pt: 1.3333,
  pc: 16,
  em: 16,
  rem: 16,
  ex: 8,
  ch: 8,
  '%': 6,
  vw: 6,
  vh: 6,
  vmin: 6,
  vmax: 6,
};
/** Every drawing has a margin that holds the outer half of its border, at the usual weight. */
const BORDER = 3;
const MARGIN = 2;
/** Lines keep their weight while a picture shrinks to a quarter, and then shrink with it. */
const MAX_LINE_SCALE = 4;

/** A puzzle's `size` or `columns` is not meant as the `width` of its picture. */
const SVG_OPTIONS = { title: true, cellSize: true, width: SPELLING_ONLY, theme: true } as const;

/** {@link checkOptions} for a `toSvg`. `names` has the options that its engine adds. */
export function checkDrawOptions<Options extends SvgOptions>(
  options: Options,
  names: OptionNames<Omit<Options, keyof SvgOptions>>,
): void {
  const given = checkObject('options', options);
  // A search's result may serve as options. Its lists are no misspelt `step` or `solution`.
  const typed = 'status' in given ? { ...given, steps: undefined, solutions: undefined } : given;
  checkOptions(typed, { ...SVG_OPTIONS, ...names });
}

/** A standalone SVG. It uses no style element or attribute, so any page's CSP allows it. */
export function svgDocument(drawing: Drawing, options: SvgOptions): string {
  const given = checkObject('options', options);
  const { title = drawing.title, cellSize = drawing.cellSide, theme = {} } = given;
  if (typeof cellSize !== 'number' || !(cellSize > 0 && cellSize < Infinity)) {
    throw mismatch('cellSize', 'a positive number', cellSize, typeof cellSize === 'number');
  }
  if (given.width !== undefined && given.cellSize !== undefined) {
    throw new RangeError('give either width or cellSize, not both');
  }
  const frame = given.width === undefined ? undefined : checkWidth(given.width);
  const pen = new Pen(theme, frame ? lineScaleOf(drawing, frame, theme) : 1);

  // A border too heavy for the margin widens the view.
  const overhang = round(Math.max(0, pen.weight(BORDER) / 2 - MARGIN));
  const width = overhang > 0 ? round(drawing.width + 2 * overhang) : drawing.width;
  const height = overhang > 0 ? round(drawing.height + 2 * overhang) : drawing.height;
  const corner = overhang > 0 ? `x="${-overhang}" y="${-overhang}" ` : '';
  const pixels = (units: number): number => round((units * cellSize) / drawing.cellSide);
  const size = frame
    ? sizeIn(frame, height / width)
    : `width="${pixels(width)}" height="${pixels(height)}"`;
  const paper = `<rect ${corner}width="${width}" height="${height}" fill="${pen.paper}"/>`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size}` +
    ` viewBox="${-overhang} ${-overhang} ${width} ${height}" font-family="${pen.font}" text-anchor="middle">` +
    `<title>${escapeXml(checkString('title', title))}</title>` +
    `${pen.paper === 'none' ? '' : paper}${drawing.body(pen)}</svg>\n`
  );
}

function checkWidth(width: unknown): Length {
  const isRightType = typeof width === 'number' || typeof width === 'string';
  const text = isRightType ? String(width).trim().toLowerCase() : '';
  const [, figures, unit = ''] = /^(\d+(?:\.\d+)?|\.\d+) ?([a-z]{2,4}|%)?$/.exec(text) ?? [];
  const amount = Number(figures);
  const pixels = amount * (PIXELS_PER_UNIT[unit] ?? NaN);
  if (pixels > 0 && pixels < Infinity) return { amount, unit, pixels };
  const expected = "a positive number or a CSS length, such as '180mm' or '100%'";
  throw mismatch('width', expected, width, isRightType);
}

/**
 * The drawing's units in one pixel of the frame. Lines are scaled by this, because converters such
 * as rsvg-convert ignore `vector-effect`, which would do the same.
 */
function lineScaleOf({ width }: Drawing, { pixels }: Length, theme: unknown): number {
  const border = new Pen(theme).weight(BORDER);
  const withOverhang = (width - 2 * MARGIN) / Math.max(1, pixels - border);
  return Math.min(MAX_LINE_SCALE, Math.max(width / pixels, withOverhang));
}

function sizeIn({ amount, unit }: Length, aspect: number): string {
  // A height in percent would be a share of the parent's height. Without one, the viewBox sets it.
  if (unit === '%') return `width="${amount}%"`;
  return `width="${amount}${unit}" height="${Number((amount * aspect).toPrecision(6))}${unit}"`;
}

function round(units: number): number {
  return Number(units.toFixed(2));
}
