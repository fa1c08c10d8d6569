// The frame of every picture, and the escaping that keeps a user's text text.

import { checkObject, checkString, mismatch } from '../check.js';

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
}

/** What an engine draws, in units of its own choice. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** The side of a cell in those units, which is also the default `cellSize`. */
  readonly cellSide: number;
  readonly title: string;
  readonly body: string;
}

/** Safe inside an element or a quoted attribute. Characters that XML forbids are replaced. */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A standalone SVG on white. It uses no style element or attribute, so any page's CSP allows it. */
export function svgDocument(drawing: Drawing, options: SvgOptions): string {
  const { width, height, cellSide, body } = drawing;
  const { title = drawing.title, cellSize = cellSide } = checkObject('options', options);
  if (typeof cellSize !== 'number' || !(cellSize > 0 && cellSize < Infinity)) {
    throw mismatch('cellSize', 'a positive number', cellSize, typeof cellSize === 'number');
  }
  const pixels = (units: number): number => Number(((units * cellSize) / cellSide).toFixed(2));
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${pixels(width)}" height="${pixels(height)}"` +
    ` viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" text-anchor="middle">` +
    `<title>${escapeXml(checkString('title', title))}</title>` +
    `<rect width="${width}" height="${height}" fill="#fff"/>${body}</svg>\n`
  );
}
