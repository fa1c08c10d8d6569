// Where things go in a grid's picture.

export const SIDE = 48;
/** Keeps pencil marks clear of the thick lines. */
const PADDING = 3;
/** From the middle of a digit down to its baseline, as a share of the font size. */
const BASELINE = 0.35;

export function cornerOf(size: number, cell: number): [left: number, top: number] {
  return [(cell % size) * SIDE, Math.floor(cell / size) * SIDE];
}

/** The distance between two pencil marks in a row. */
export function markPitch(size: number): number {
  return (SIDE - 2 * PADDING) / Math.ceil(Math.sqrt(size));
}

export function markCentre(size: number, cell: number, digit: number): [x: number, y: number] {
  const [left, top] = cornerOf(size, cell);
  const columns = Math.ceil(Math.sqrt(size));
  const rowPitch = (SIDE - 2 * PADDING) / Math.ceil(size / columns);
  return [
    left + PADDING + (((digit - 1) % columns) + 0.5) * markPitch(size),
    top + PADDING + (Math.floor((digit - 1) / columns) + 0.5) * rowPitch,
  ];
}

export function label(text: string, x: number, y: number, fontSize: number): string {
  return `<text x="${round(x)}" y="${round(y + BASELINE * fontSize)}">${text}</text>`;
}

export function round(units: number): number {
  return Math.round(units * 10) / 10;
}
