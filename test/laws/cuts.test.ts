// One law over every form: cut or blank any line of what `format` writes, and `parse` throws or gives
// the same value. Where a form can't know, the damage that escapes it is named here, and no other may.

import { expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import * as maze from '../../src/maze/index.js';
import * as minesweeper from '../../src/minesweeper/index.js';
import * as sliding from '../../src/sliding/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as variants from '../../src/sudoku/variants/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { sweep } from '../sweep.js';

const made = (engine, ...options) =>
  options.flatMap((own) =>
    Array.from({ length: sweep(1, 12) }, (_, seed) => engine.generate({ ...own, seed }).puzzle),
  );

function positionOf(board) {
  const rows = minesweeper.format(board, { style: 'numbers' }).replaceAll('*', '.').split('\n');
  return new minesweeper.Position(rows, board.mines);
}

const sudokus = () => made(sudoku, {}, { size: 4 }, { size: 6, boxWidth: 2, diagonals: true });
const tectonics = () => made(tectonic, { width: 5, height: 4 }, { width: 3, height: 3 });
const boards = () => made(minesweeper, { width: 9, height: 8, mines: 10 });
const mazes = () => made(maze, { width: 5, height: 4 }, { width: 4, height: 4, loops: 2 });
const highMazes = () =>
  [11, 1].flatMap((y) => made(maze, { width: 4, height: 14, exit: { x: 2, y } }));
const squares = () => [
  ...made(sliding, {}, { width: 4 }),
  sliding.SlidingBoard.solved(3, 3, 'blank-first'),
];

/** Each engine's values, its reader, and its styles. `'json'` is a form of all. */
const ENGINES = {
  sudoku: [sudoku, sudokus, 'line sdm sdk euler ss boxed csv sdx pencilmarks code json'],
  'a large sudoku': [sudoku, () => made(sudoku, { size: 12, difficulty: 'easy' }), 'line sdk ss'],
  'pencil marks': [
    sudoku,
    () => made(sudoku, {}).map((grid) => grid.withCandidates()),
    'sdx pencilmarks sukaku code',
  ],
  variants: [
    variants,
    () => made(variants, { difficulty: 'medium' }),
    'f-puzzles sudokupad killer code json',
  ],
  tectonic: [tectonic, tectonics, 'txt krazydad puzzlink code json'],
  'a saved tectonic': [
    { format: tectonic.format, parse: tectonic.parseGame },
    () => tectonics().map((grid) => grid.blank().toggleMark({ x: 0, y: 0 }, 1, 'red')),
    'txt code',
  ],
  minesweeper: [minesweeper, boards, 'plain numbers mine json'],
  'a position': [
    { format: minesweeper.format, parse: minesweeper.parsePosition },
    () => boards().map(positionOf),
    'plain mine json',
  ],
  maze: [maze, mazes, 'hex box ascii tiles json'],
  'a high maze': [maze, highMazes, 'hex'],
  sliding: [sliding, squares, 'rows aligned slashes line n-puzzle json'],
};

const isSquare = (count) => Number.isInteger(Math.sqrt(count));
const wordsOf = (text) => text.trim().split(/\s+/);

/** What a form can't know, and why. docs/formats.md has the same list. */
const CANNOT_KNOW = [
  {
    why: 'a line of cells states no size, so its start may be a whole grid of another size',
    forms: /(sudoku|marks) (line|sdm|sukaku)|sliding line/,
    when: ({ kept }) => isSquare(kept.trim().includes(' ') ? wordsOf(kept).length : kept.length),
  },
  {
    why: 'tags are optional',
    forms: /sudoku (?!code|json)/,
    when: ({ line, kept }) => line.slice(kept.length).includes('='),
  },
  {
    why: 'an empty field is a blank',
    forms: /sudoku csv/,
    when: ({ line, kept }) => kept === line.replace(/(?<=,)\d+$/, ''),
  },
  {
    why: 'nothing closes the last group of marks in a row',
    forms: / sdx/,
    when: ({ line, kept }) => wordsOf(kept).length === wordsOf(line).length,
  },
  {
    why: 'clues that stop early leave the rest blank',
    forms: /puzzlink/,
    when: ({ line, kept }) => /^[1-9g-z]+$/.test(line.slice(kept.length)),
  },
  {
    why: 'rows with no size line do not state their number',
    forms: /minesweeper (plain|numbers)|sliding (rows|aligned)/,
    when: ({ kept }) => kept.trim() === '',
  },
  {
    why: 'nor do rows between slashes',
    forms: /slashes/,
    when: ({ line, kept }) => line[kept.length] === '/' || kept.endsWith('/'),
  },
  {
    why: 'a position does not show its mines, so nothing checks their total',
    forms: /position (plain|mine)/,
    when: ({ kept }) => /^\d+x\d+x\d+$/.test(kept),
  },
  {
    why: 'a drawing may have a door at an end',
    forms: /maze (ascii|box)/,
    when: ({ kept }) => /[SE] ?$/.test(kept),
  },
  {
    why: 'a hexadecimal file states no height, and its path may not pass through a lost row',
    forms: /maze hex/,
    when: ({ line, kept }) => kept === '' && /^[\dA-F]+$/.test(line),
  },
];

/** Each line cut at each place, the last of which blanks it. */
function* cutsOf(text) {
  const lines = text.trimEnd().split('\n');
  for (const [y, line] of lines.entries()) {
    // A long line is cut at each place near its end, and before that at some.
    for (
      let end = line.length - 1;
      end >= 0;
      end -= line.length - end > 50 && end > 13 ? sweep(13, 1) : 1
    ) {
      const kept = line.slice(0, end);
      yield { text: lines.with(y, kept).join('\n'), line, kept };
    }
  }
}

function isMisread(parse, text, value) {
  try {
    return !parse(text).equals(value);
  } catch (error) {
    if (error instanceof ParseError || error instanceof RangeError) return false;
    throw error;
  }
}

const found = {};

/** The cuts of a form's texts that `parse` reads as another value. */
function misreadCuts(name, style) {
  const [{ format, parse }, values] = ENGINES[name];
  return (found[`${name} ${style}`] ??= (found[name] ??= values()).flatMap((value) => {
    const whole = style === 'json' ? JSON.stringify(value) : format(value, { style });
    const expected = parse(whole);
    return [...cutsOf(whole)].filter(({ text }) => isMisread(parse, text, expected));
  }));
}

const FORMS = Object.entries(ENGINES).flatMap(([name, [, , styles]]) =>
  styles.split(' ').map((style) => [name, style]),
);

it.each(FORMS)('notices a cut or a blank line in %s, as %s', { tags: 'long' }, (name, style) => {
  const limits = CANNOT_KNOW.filter(({ forms }) => forms.test(`${name} ${style}`));
  const escaped = misreadCuts(name, style).filter((cut) => !limits.some(({ when }) => when(cut)));
  expect(escaped.map(({ line, kept }) => `${line} → ${kept}`)).toEqual([]);
});

it.each(CANNOT_KNOW)('lists no limit in vain: $why', { tags: 'long' }, ({ forms, when }) => {
  const concerned = FORMS.filter((form) => forms.test(form.join(' ')));
  expect(concerned.some((form) => misreadCuts(...form).some(when))).toBe(true);
});
