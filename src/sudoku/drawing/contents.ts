// What is written in a grid's cells, and the step that is shown on them.

import { INK, type Pen } from '../../core/drawing/pen.js';
import { digitsOf } from '../../digits/bits.js';
import { SIDE } from '../../digits/drawing/grid.js';
import { BLANK, digitIn } from '../../digits/symbols.js';
import type { GridStep } from '../explaining/step.js';
import type { Sudoku } from '../sudoku.js';
import { spell, type Symbols } from '../text/alphabet.js';
import { cornerOf, label, type Places } from './geometry.js';
import { drawStep } from './step.js';

const PLAYER_INK = '#1849c6';
const PENCIL = '#59636e';

/** What goes under the lines of the grid, and what goes over them. */
export function drawContents(
  pen: Pen,
  places: Places,
  grid: Sudoku,
  step: GridStep | undefined,
  symbols: Symbols,
): { under: string; over: string } {
  const { shown, under, over } =
    step === undefined
      ? { shown: grid, under: '', over: '' }
      : drawStep(grid, step, pen, places, symbols);
  return {
    under,
    over: drawDigits(pen, shown, symbols) + drawMarks(pen, places, shown, symbols) + over,
  };
}

function drawDigits(pen: Pen, { size, clues, digits }: Sudoku, symbols: Symbols): string {
  const fontSize = 28;
  let given = '';
  let placed = '';
  for (let cell = 0; cell < digits.length; cell++) {
    if (digits[cell] === BLANK) continue;
    const [left, top] = cornerOf(size, cell);
    const symbol = spell(digitIn(digits, cell), symbols);
    const text = label(symbol, left + SIDE / 2, top + SIDE / 2, fontSize);
    if (clues[cell] === BLANK) placed += text;
    else given += text;
  }
  return (
    `<g font-size="${fontSize}" font-weight="bold" ${pen.fill(INK)}>${given}</g>` +
    `<g font-size="${fontSize}" ${pen.fill(PLAYER_INK, 0.68)}>${placed}</g>`
  );
}

function drawMarks(pen: Pen, places: Places, { size, marks }: Sudoku, symbols: Symbols): string {
  const isWide = symbols === 'numbers' && size > 9;
  const fontSize = Math.min(14, Math.floor(places.markPitch * (isWide ? 0.7 : 0.9)));
  const texts = marks.flatMap((mask, cell) =>
    digitsOf(mask).map((digit) =>
      label(spell(digit, symbols), ...places.markIn(cell, digit), fontSize),
    ),
  );
  return `<g font-size="${fontSize}" ${pen.fill(PENCIL, 0.85)}>${texts.join('')}</g>`;
}
