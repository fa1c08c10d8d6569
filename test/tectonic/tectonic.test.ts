import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  colorZones,
  conflicts,
  fromLabels,
  generate,
  isSolved,
  Tectonic,
  toSvg,
} from '../../src/tectonic/index.js';
import { fullGrids, games, layouts } from './arbitraries.js';
import stored from './fixtures/tectonic-v1.json' with { type: 'json' };
import { geometry } from './oracle.js';

const puzzle = fromLabels(['AAB', 'AAB'], ['3..', '..1']);
const cell = { x: 1, y: 0 };

describe('fromLabels', () => {
  it.each([
    ['characters', ['xxo', 'xxo']],
    ['emoji', ['🟥🟥🟦', '🟥🟥🟦']],
    ['fields', ['x,x,o', 'x;x;o']],
    ['lists', ['red, red, blue', 'red; red; blue']],
    ['words', ['red red  blue', ' red\tred blue ']],
    [
      'any values',
      [
        [null, null, 7],
        [null, null, 7],
      ],
    ],
  ])('reads %s', (_, rows) => {
    expect(fromLabels(rows)).toEqual(puzzle.blank());
  });

  it('parts cells of one label that touch only at a corner', () => {
    expect(fromLabels(['AB', 'BA']).zones).toEqual([0, 1, 2, 3]);
  });

  it('takes clues as numbers or as text', () => {
    expect(fromLabels(['AAB', 'AAB'], [[3, 0, null], '* 0 1'])).toEqual(puzzle);
  });

  it.each([
    [['AAB', 'AA'], undefined, /rows\[1\] must be 3, received 2/],
    [['AAAAA', 'AAAAA'], undefined, /at most 9 cells.*row 1, column 1 has 10/],
    [[], undefined, /from 1 to 100, received 0/],
    [['AB'.repeat(51)], undefined, /at most 100 cells/],
    [['A,,B'], undefined, /none empty/],
    [['AB'], ['1.', '..'], /length of clues must be 1/],
    [['AB'], [[10, 0]], /clues\[0\]\[0\] must be an integer from 0 to 9/],
  ])('refuses %j with %j', (rows, clues, message) => {
    expect(() => fromLabels(rows, clues)).toThrow(RangeError);
    expect(() => fromLabels(rows, clues)).toThrow(message);
  });
});

describe('playing', () => {
  it('writes digits and marks in colour, and takes them back', () => {
    const marked = puzzle.toggleMark(cell, 4, 'red').toggleMark(cell, 2);
    expect([marked.marksAt(cell), marked.colorAt(cell)]).toEqual([[2, 4], 'red']);
    const placed = marked.place(cell, 4);
    expect([placed.digitAt(cell), placed.marksAt(cell), placed.colorAt(cell)]).toEqual([
      4,
      [],
      'blue',
    ]);
    expect(placed.toRows()).toEqual([
      [3, 4, 0],
      [0, 0, 1],
    ]);
    expect(placed.erase(cell)).toEqual(puzzle);
    expect(marked.toggleMark(cell, 2).toggleMark(cell, 4)).toEqual(puzzle);
  });

  it('keeps clues, and their colour, for the setter', () => {
    expect(() => puzzle.place({ x: 0, y: 0 }, 1)).toThrow(/must not be a clue/);
    expect(() => puzzle.place(cell, 1, 'black')).toThrow(/blue, red or green/);
    expect(puzzle.place(cell, 1).withClue(cell, 2).restart().clues).toBe('32...1');
  });

  it('gives the candidates of a zone, less the digits in sight', () => {
    expect(puzzle.withCandidates().marksAt(cell)).toEqual([2, 4]);
    expect([...puzzle.candidatesAt({ x: 0, y: 1 })]).toEqual([1, 2, 4]);
    expect(puzzle.place({ x: 2, y: 0 }, 9).candidatesAt({ x: 2, y: 0 }).digit).toBe(9);
    expect(puzzle.cellsOfZone(puzzle.zoneAt({ x: 2, y: 1 })).join(' ')).toBe('2,0 2,1');
  });

  it('opens a grid stored as version 1', () => {
    const game = puzzle.place(cell, 3, 'green').withMarks({ x: 0, y: 1 }, [1, 4], 'red');
    expect(Tectonic.fromJSON(stored)).toEqual(game);
    expect(() => Tectonic.fromJSON({ ...stored, version: 2 })).toThrow(/version 2 is newer/);
  });
});

describe('conflicts', () => {
  it('names each broken rule', () => {
    const found = conflicts(fromLabels(['AAB', 'AAB'], ['333', '...']));
    expect(
      found.map(({ rule, digit, house, cells }) => [rule, digit, house?.index, cells.join(' ')]),
    ).toEqual([
      ['repeated', 3, 0, '0,0 1,0'],
      ['too-large', 3, 1, '2,0'],
      ['touching', 3, undefined, '1,0 2,0'],
    ]);
  });

  it('lists exactly the cells at fault', () => {
    const property = fc.property(games, (game) => {
      const { cells, peers, digitsOf } = geometry(game);
      const { digits, width } = game;
      const isAtFault = (i) =>
        digits[i] !== '.' &&
        (digits[i] > digitsOf(i).length || peers[i].some((peer) => digits[peer] === digits[i]));
      const listed = conflicts(game).flatMap((it) => it.cells.map(({ x, y }) => y * width + x));
      expect(new Set(listed)).toEqual(new Set(cells.filter(isAtFault)));
    });
    fc.assert(property);
  });

  it('calls only a full and right grid solved', () => {
    const property = fc.property(fullGrids(6), (full) => {
      const first = { x: 0, y: 0 };
      const changed = [full.withClue(first), full.withClue(first, full.digitAt(first) + 1)];
      expect([full, ...changed].map(isSolved)).toEqual([true, false, false]);
    });
    fc.assert(property, { numRuns: 50 });
  });
});

describe('colorZones', () => {
  const check = (grid) => {
    const rows = colorZones(grid);
    expect(rows.flat().every((color) => [0, 1, 2, 3].includes(color))).toBe(true);
    // Two neighbours of one colour would merge, and a zone of two colours would split.
    expect(fromLabels(rows).equals(grid.blank())).toBe(true);
  };

  it('colours any zones', () => fc.assert(fc.property(layouts(15), check)));

  it.each([5, 6, 9])('colours 100×100 with zones of %i', (maxZone) => {
    check(generate({ width: 100, maxZone, output: 'blank', seed: 1 }).puzzle);
  });
});

describe('toSvg', () => {
  it('draws thick borders between zones only', () => {
    expect(toSvg(puzzle)).toMatch(/d="M0 0h144v96H0zM96 0v48M96 48v48"[^>]*stroke-width="3"/);
  });

  it('draws clues, digits and marks, and keeps a title text', () => {
    const svg = toSvg(Tectonic.fromJSON(stored), { title: '<b>', tintZones: true });
    expect([...svg.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit).join('')).toBe('33141');
    expect(svg).toContain('<title>&#60;b&#62;</title>');
  });

  it.each([{ step: 1 }, { step: {} }, { tintZones: 'yes' }])('refuses %j', (options) => {
    expect(() => toSvg(puzzle, options)).toThrow(/must be/);
  });
});
