// The colours and lines of a theme. An engine names the usual colour of each thing that it draws,
// and the tone that stands for it when the whole picture is drawn in one ink.

import { checkFields, checkString, mismatch } from '../check.js';
import { escapeXml } from './xml.js';

/**
 * The look of a picture. Colours and fonts are written as in CSS, and any text is safe.
 *
 * @group Drawing
 */
export interface Theme {
  /**
   * Draws the whole picture in this colour and in lighter tones of it, so that it can be read on any
   * paper that the ink stands out from. `'currentColor'` follows the text of the page around it. By
   * default a picture has several colours, which need a light paper.
   */
  readonly ink?: string | undefined;
  /** The background, which is white by default. `'none'` or `null` leaves it transparent. */
  readonly paper?: string | null | undefined;
  /** The font family, such as `'Georgia, serif'`. */
  readonly font?: string | undefined;
  /** The width of walls and grid lines, as a multiple of the usual width. It is at most 10. */
  readonly lineWidth?: number | undefined;
}

/** The usual colour of lines and clues. */
export const INK = '#1f2328';

const THEME_FIELDS = ['ink', 'paper', 'font', 'lineWidth'];
const MAX_LINE_WIDTH = 10;
/** What print adds to each line, in pixels. The thinnest lines gain the most, as they need to. */
const PRINT_GAIN = 0.5;

/** Gives the attributes of SVG elements. A tone runs from 0, the bare paper, to 1, solid ink. */
export class Pen {
  /** Whether there is a single ink, so that shapes must tell apart what colours usually do. */
  readonly isMonochrome: boolean;
  readonly paper: string;
  readonly font: string;
  readonly #ink: string | undefined;
  readonly #isPrint: boolean;
  readonly #lineWidth: number;

  /** `lineScale` is the length, in the drawing's units, of one pixel of a line's width. */
  constructor(theme: unknown, lineScale = 1) {
    this.#isPrint = theme === 'print';
    if (!this.#isPrint && typeof theme !== 'object') {
      throw mismatch('theme', "'print' or an object", theme, typeof theme === 'string');
    }
    const chosen = checkFields('theme', this.#isPrint ? { ink: '#000' } : theme, THEME_FIELDS);
    const { ink, paper = '#fff', font = 'system-ui, sans-serif', lineWidth = 1 } = chosen;
    const isNumber = typeof lineWidth === 'number';
    if (!isNumber || !(lineWidth > 0 && lineWidth <= MAX_LINE_WIDTH)) {
      const expected = `a number above 0 and at most ${MAX_LINE_WIDTH}`;
      throw mismatch('theme.lineWidth', expected, lineWidth, isNumber);
    }
    this.isMonochrome = ink !== undefined;
    this.paper = attributeValue('theme.paper', paper ?? 'none');
    this.font = attributeValue('theme.font', font);
    this.#ink = ink === undefined ? undefined : attributeValue('theme.ink', ink);
    this.#lineWidth = lineWidth * lineScale;
  }

  fill(color: string, tone = 1): string {
    return this.#paint('fill', color, tone);
  }

  /** For a sign inside a cell, whose width is a share of the cell and not the theme's to set. */
  stroke(color: string, tone = 1): string {
    return this.#paint('stroke', color, tone);
  }

  /** The colour and the width of a wall or a grid line that is usually `width` pixels wide. */
  line(color: string, width: number, tone = 1): string {
    const weight = this.weight(width);
    return this.stroke(color, tone) + (weight === 1 ? '' : ` stroke-width="${weight}"`);
  }

  /** The width, in the drawing's units, of a wall or a grid line that is usually `width` pixels wide. */
  weight(width: number): number {
    const pixels = this.#isPrint ? width + PRINT_GAIN : width;
    return Number((pixels * this.#lineWidth).toPrecision(4));
  }

  #paint(property: 'fill' | 'stroke', color: string, tone: number): string {
    if (this.#ink === undefined) return `${property}="${color}"`;
    if (tone === 1) return `${property}="${this.#ink}"`;
    if (tone === 0) return `${property}="${this.paper}"`;
    // Printers prefer a solid grey to a transparent black.
    if (this.#isPrint) return `${property}="${greyOf(tone)}"`;
    return `${property}="${this.#ink}" ${property}-opacity="${Number(tone.toFixed(3))}"`;
  }
}

function greyOf(tone: number): string {
  const channel = Math.round(255 * (1 - tone));
  return `#${channel.toString(16).padStart(2, '0').repeat(3)}`;
}

function attributeValue(name: string, value: unknown): string {
  const text = checkString(name, value);
  if (text.trim() === '') throw mismatch(name, 'a value of CSS', text, true);
  return escapeXml(text);
}
