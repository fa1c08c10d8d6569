import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  format,
  isSolvable,
  isSolved,
  parse,
  replay,
  SlidingBoard,
} from '../../src/sliding/index.js';
import { boardFrom, boards, boardsOf, shapes, TINY_SHAPES, walks } from './arbitraries.js';
import { distancesFrom, moved, played } from './oracle.js';

describe('a board', () => {
  it('has the legal moves of the rules, and makes them', () => {
    fc.assert(
      fc.property(boards, (board) => {
        const legal = [...'LRDU'].filter((move) => moved(board.tiles, board.width, move));
        expect(board.legalMoves()).toEqual(legal);
        for (const move of 'LRDU') {
          if (!legal.includes(move)) expect(() => board.move(move)).toThrow(/move 1 is illegal/);
          else expect(board.move(move)).toStrictEqual(boardFrom(played(board, move), board.width));
        }
        expect(board.tileAt(board.blank)).toBe(0);
        expect(board.tileAt(board.cellOf(3))).toBe(3);
      }),
    );
  });

  it('slides a whole segment on a click, and nothing off the row and column of the blank', () => {
    const board = parse('1 2 3 4/5 6 7 0/8 9 10 11/12 13 14 15');
    const after = (tile) => format(board.slide(tile), { style: 'slashes' });
    expect(after(5)).toBe('1 2 3 4/0 5 6 7/8 9 10 11/12 13 14 15');
    expect(after({ x: 3, y: 3 })).toBe('1 2 3 4/5 6 7 11/8 9 10 15/12 13 14 0');
    expect([4, 6, 15, 9, 0].map((tile) => board.movesToSlide(tile))).toEqual([
      'U',
      'LL',
      'DD',
      '',
      '',
    ]);
    expect(board.slide(5).movesToSlide(7)).toBe('RRR');
    expect(board.slide(9)).toBe(board);
    expect(() => board.slide(16)).toThrow(/tile must be an integer from 0 to 15/);
  });

  it('keeps nothing of the rows that built it, or that it gives', () => {
    const rows = [
      [1, 2],
      [3, 0],
    ];
    const board = new SlidingBoard(rows);
    rows[0][0] = board.toRows()[0][1] = 9;
    expect(board.tiles).toEqual([1, 2, 3, 0]);
  });

  it.each([
    ['[[1,2],[2,0]]', /tile 2 is repeated, and tile 3 is missing/],
    ['[[1,2],[3,4]]', /tile 4 is too high .* there is no blank/],
    ['[[1,0],[3,0]]', /the blank is repeated, and tile 2 is missing/],
    ['[[1,2],[3,0,4]]', /ragged rows: rows\[1\] has 3/],
    ['[[1,2],[3,-1]]', /rows\[1\]\[1\] must be an integer/],
    ['[[1,2,0]]', /number of rows must be an integer from 2 to 100/],
    ['[1,2,3,0]', /rows\[0\] must be an array/],
  ])('refuses %s', (rows, message) => {
    expect(() => new SlidingBoard(JSON.parse(rows))).toThrow(message);
  });

  it('opens what version 1 stored', () => {
    const stored = JSON.parse(readFileSync('test/sliding/fixtures/board-v1.json', 'utf8'));
    expect(SlidingBoard.fromJSON(stored)).toStrictEqual(parse('4 1 3/0 2 5'));
    expect(() => SlidingBoard.fromJSON({ ...stored, version: 2 })).toThrow(/version 2 is newer/);
  });
});

describe('goals', () => {
  it.each([
    [3, 2, 'blank-last', '1 2 3/4 5 0'],
    [2, 3, 'blank-first', '0 1/2 3/4 5'],
    [2, 2, 'snail', '1 2/0 3'],
    [4, 4, 'snail', '1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7'],
    [4, 3, 'snail', '1 2 3 4/10 11 0 5/9 8 7 6'],
    [3, 4, 'snail', '1 2 3/10 11 4/9 0 5/8 7 6'],
  ])('%i×%i %s', (width, height, name, text) => {
    expect(SlidingBoard.solved(width, height, name)).toStrictEqual(parse(text));
  });

  it('has a snail on every rectangle', () => {
    fc.assert(
      fc.property(shapes(20), ([width, height]) => {
        const snail = SlidingBoard.solved(width, height, 'snail');
        expect(new SlidingBoard(snail.toRows())).toStrictEqual(snail);
      }),
    );
  });

  it('refuses another shape or name', () => {
    const board = SlidingBoard.solved(3, 2);
    expect(() => isSolvable(board, SlidingBoard.solved(2, 3))).toThrow(/3×2 .* received 2×3/);
    expect(() => isSolvable(board, 'spiral')).toThrow(/goal must be blank-last, .*"spiral"/);
  });
});

describe('isSolvable', () => {
  it.each(TINY_SHAPES)('agrees with full search on %i×%i, for random goals', (...shape) => {
    const samples = fc.array(boardsOf(shape), { minLength: 200, maxLength: 200 });
    const property = fc.property(boardsOf(shape), samples, (goal, others) => {
      const reachable = distancesFrom(goal);
      for (const board of others) {
        expect(isSolvable(board, goal)).toBe(reachable.has(board.tiles.join()));
      }
    });
    fc.assert(property, { numRuns: 6 });
  });

  it('holds along any moves, and fails once two tiles are swapped, on any rectangle', () => {
    fc.assert(
      fc.property(walks(shapes(9).chain(boardsOf), 60), ({ board, goal }) => {
        const swapped = goal.tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
        expect(isSolvable(board, goal)).toBe(true);
        expect(isSolvable(board, boardFrom(swapped, goal.width))).toBe(false);
      }),
    );
  });
});

describe('replay', () => {
  it('yields the start and the board after each move', () => {
    fc.assert(
      fc.property(walks(boards, 20), ({ board, moves }) => {
        const expected = [...moves, ''].map((_, i) => played(board, moves.slice(0, i)));
        expect([...replay(board, moves)].map(({ tiles }) => tiles)).toEqual(expected);
      }),
    );
  });

  it('names an illegal move before it yields anything', () => {
    expect(() => replay(parse('0 2/1 3'), 'DRR')).toThrow(
      new RangeError("move 3 is illegal: the blank at R2C2 can't go right (R)"),
    );
    expect(() => parse('0 2/1 3').move('DN')).toThrow(/move 2 must be L, R, D or U, received "N"/);
  });
});

it('is solved at its goal, and nowhere else', () => {
  const snail = new SlidingBoard([
    [1, 2, 3],
    [8, 0, 4],
    [7, 6, 5],
  ]);
  expect([isSolved(snail), isSolved(snail, 'snail'), isSolved(snail, snail)]).toEqual([
    false,
    true,
    true,
  ]);
  expect(isSolved(SlidingBoard.solved(4, 2))).toBe(true);
  expect(isSolved(SlidingBoard.solved(4, 2).move('L'))).toBe(false);
  expect(() => isSolved(snail, SlidingBoard.solved(2))).toThrow(/goal must be 3×3/);
});
