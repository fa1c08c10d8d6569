import { describe, expect, it } from 'vitest';
import { Chiffre } from '../../src/index.js';
import { conflicts, isSolved, parse, Sudoku, SudokuCell, toSvg } from '../../src/sudoku/index.js';
import { PUZZLE, REGIONS_5, SOLUTION } from './arbitraries.js';
import stored from './fixtures/values-v1.json' with { type: 'json' };

const at = (x, y) => ({ x, y });

it('saves and restores a cell', () => {
  const cell = new SudokuCell(1, 2, 3, 4);
  expect(cell).toMatchObject({ region: 1, row: 2, column: 3, x: 3, y: 2, digit: undefined });
  const blanked = cell.confirm(3).save().reset();
  expect([blanked.digit, blanked.restore().digit, cell.digit]).toEqual([undefined, 3, undefined]);
  expect([...cell.eliminate(2).save().confirm(1).restore().chiffre]).toEqual([1, 3, 4]);
  expect(() => new SudokuCell(0, 4, 0, 4)).toThrow(/row must be an integer from 0 to 3/);
});

describe('Sudoku', () => {
  const puzzle = new Sudoku('1.....2..3.....4');

  it('is made from rows, and keeps nothing of them', () => {
    const rows = puzzle.toRows();
    const copy = new Sudoku(rows.map((row) => row.map((digit) => digit || null)));
    rows[0][1] = 2;
    expect(copy).toStrictEqual(puzzle);
  });

  it("keeps clues, a player's digits and marks apart", () => {
    const marked = puzzle.toggleMark(at(1, 0), 4).toggleMark(at(1, 0), 2).toggleMark(at(1, 0), 3);
    expect(marked.marksAt(at(1, 0))).toEqual([2, 3, 4]);
    expect([...marked.candidatesAt(at(1, 0))]).toEqual([2, 4]);
    const placed = marked.place(at(1, 0), 2);
    expect([placed.digitAt(at(1, 0)), placed.isClue(at(1, 0)), placed.marks]).toEqual([
      2,
      false,
      [],
    ]);
    expect(SudokuCell.of(placed, at(1, 0)).digit).toBe(2);
    expect(placed.erase(at(1, 0))).toStrictEqual(puzzle);
    expect(puzzle.withMarks(at(1, 0), Chiffre.of(4, [3])).toggleMark(at(1, 0), 3)).toStrictEqual(
      puzzle,
    );
    expect(placed.withClue(at(1, 0), 4).withClue(at(0, 0)).clues).toBe('.4....2..3.....4');
  });

  it('has the usual boxes, or the regions that it is given', () => {
    expect([6, 12, 25].map((size) => Sudoku.empty(size).shape.boxWidth)).toEqual([3, 4, 5]);
    expect(Sudoku.empty(6).regionAt(at(3, 2))).toBe(3);
    expect(Sudoku.empty(6, { boxWidth: 2 }).regionAt(at(3, 2))).toBe(1);
    const renamed = REGIONS_5.replaceAll('A', '9').match(/.{5}/g);
    expect(Sudoku.empty(5, { regions: renamed }).shape.regions).toBe(REGIONS_5);
  });

  it.each([
    [() => puzzle.place(at(0, 0), 2), /must not be a clue/],
    [() => puzzle.place(at(4, 0), 2), /cell.x must be an integer from 0 to 3/],
    [() => puzzle.place(at(1, 0), 5), /digit must be an integer from 1 to 4/],
    [() => new Sudoku('5'.padEnd(16, '.')), /clues\[0\] must be one of .1234/],
    [() => new Sudoku([[1], [], [], []]), /clues\[0\].length must be 4/],
    [() => Sudoku.empty(26), /size must be an integer from 4 to 25/],
    [() => Sudoku.empty(9, { boxWidth: 4 }), /a divisor of 9/],
    [() => Sudoku.empty(4, { regions: 'AAAAABBBCCCCDDDD' }), /size of region A must be 4/],
  ])('refuses a wrong argument: %#', (call, message) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(message);
  });
});

it('opens version 1 of each stored value', () => {
  const five = new Sudoku('1'.padEnd(25, '.'), { regions: REGIONS_5, diagonals: true });
  expect(Sudoku.fromJSON(stored.irregular)).toStrictEqual(five);
  const game = Sudoku.empty(6, { boxWidth: 2 })
    .withClue(at(0, 0), 6)
    .place(at(1, 0), 2)
    .withMarks(at(2, 0), [1, 3]);
  expect(Sudoku.fromJSON(stored.game)).toStrictEqual(game);
  expect(SudokuCell.fromJSON(stored.cell)).toStrictEqual(
    new SudokuCell(1, 2, 3, 4).eliminate(1).save().confirm(3),
  );
  expect(() => Sudoku.fromJSON({ ...stored.game, version: 2 })).toThrow(/version 2 is newer/);
});

it('lists each clash with its house', () => {
  const grid = new Sudoku('1....1.........1', { diagonals: true }).place(at(3, 0), 1);
  expect(
    conflicts(grid).map(
      ({ digit, house, cells }) => `${digit} ${house.kind} ${house.index}: ${cells.join(' ')}`,
    ),
  ).toEqual([
    '1 row 0: 0,0 3,0',
    '1 column 3: 3,0 3,3',
    '1 region 0: 0,0 1,1',
    '1 diagonal 0: 0,0 1,1 3,3',
  ]);
  expect(
    [PUZZLE, SOLUTION, SOLUTION.replace('3', '5')].map((text) => isSolved(parse(text))),
  ).toEqual([false, true, false]);
});

it('draws every digit and mark, and keeps a title text', () => {
  const grid = new Sudoku('C'.padEnd(144, '.')).place(at(1, 0), 2).withMarks(at(2, 0), [3, 10]);
  const textsOf = (svg) => Array.from(svg.matchAll(/<text[^>]*>(\w+)</g), ([, text]) => text);
  expect(textsOf(toSvg(grid))).toEqual(['C', '2', '3', 'A']);
  expect(textsOf(toSvg(grid, { symbols: 'numbers' }))).toEqual(['12', '2', '3', '10']);
  expect(toSvg(grid)).toContain('<title>Sudoku, 12×12, 1 clue</title>');
  expect(toSvg(grid, { title: '<script>' })).not.toContain('<script>');
});

it('refuses a billion rows of regions by their number', () => {
  expect(() => Sudoku.empty(9, { regions: new Array(1e9) })).toThrow(/the rows of regions/);
});
