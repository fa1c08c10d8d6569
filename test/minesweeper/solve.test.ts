import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explain, generate, metrics, parse, solve } from '../../src/minesweeper/index.js';
import { boards, playableBoards } from './arbitraries.js';
import { bruteCellsLeft, cellsOf, follows, key, numberOn, RULES, touch } from './oracle.js';

const CORNER = { x: 0, y: 0 };

describe('solve', () => {
  it('leaves the cells that brute force leaves, rule by rule, and grades by the weakest that is enough', () => {
    fc.assert(
      fc.property(playableBoards, ({ board, start }) => {
        const left = RULES.map((maxRule) => bruteCellsLeft(board.rows, start, maxRule));
        expect(RULES.map((maxRule) => solve(board, start, { maxRule }).safeCellsLeft)).toEqual(
          left,
        );
        expect(solve(board, start)).toEqual({
          status: left[3] === 0 ? 'solved' : 'stuck',
          hardestRule: RULES[left.indexOf(0)] ?? null,
          safeCellsLeft: left[3],
        });
      }),
    );
  });

  it('opens a safe cell walled in by mines only when the total proves it', () => {
    const walled = ['......', '......', '...***', '...*..'];
    expect(solve(parse(walled.join('\n')), CORNER)).toMatchObject({
      status: 'solved',
      hardestRule: 'count',
    });
    walled[3] = '...**.';
    expect(solve(parse(walled.join('\n')), CORNER)).toMatchObject({
      status: 'stuck',
      safeCellsLeft: 1,
    });
  });

  it('refuses a start outside the board or on a mine', () => {
    expect(() => solve(parse('.*'), { x: 2, y: 0 })).toThrow(
      'start.x must be an integer from 0 to 1, received 2',
    );
    expect(() => solve(parse('.*'), { x: 1, y: 0 })).toThrow(/the mine at 1,0/);
    expect(() => solve('.*', CORNER)).toThrow(TypeError);
  });
});

describe('explain', () => {
  function expectSoundSteps(board, start, isCheckable = () => true) {
    const { steps, ...result } = explain(board, start);
    expect(result).toEqual(solve(board, start));
    const open = new Set([key(start)]);
    const found = new Set();
    for (const deduction of steps.flatMap((step) => step.deductions)) {
      expect(
        deduction.numbers.every((it) => open.has(key(it)) && it.value === board.numberAt(it)),
      ).toBe(true);
      expect(deduction.knownMines.every((mine) => found.has(key(mine)))).toBe(true);
      const covered = cellsOf(board.rows).filter((cell) => !open.has(key(cell)));
      if (isCheckable(deduction)) expect(follows(deduction, covered, board.mines)).toBe(true);
      for (const cell of deduction.safe) open.add(key(cell));
      for (const cell of deduction.mines) found.add(key(cell));
    }
    expect(open.size).toBe(board.width * board.height - board.mines - result.safeCellsLeft);
    return steps;
  }

  it('gives steps that each follow from their premises', () => {
    fc.assert(
      fc.property(playableBoards, ({ board, start }) => void expectSoundSteps(board, start)),
    );
  });

  it.each(RULES)('reaches the rule %s on a board that needs it', (rule) => {
    const { puzzle, start } = generate({
      preset: 'intermediate',
      seed: 1,
      minRule: rule,
      maxRule: rule,
    });
    const steps = expectSoundSteps(puzzle, start, (it) => RULES.indexOf(it.rule) < 2);
    expect(Math.max(...steps.map((step) => RULES.indexOf(step.rule)))).toBe(RULES.indexOf(rule));
  });
});

it('counts 3BV and openings as the clicks of a perfect player', () => {
  fc.assert(
    fc.property(boards, (board) => {
      const covered = new Set(cellsOf(board.rows).filter((cell) => !board.isMine(cell)));
      const isZero = (cell) => numberOn(board.rows, cell) === 0;
      const click = (cell) => {
        if (!covered.delete(cell) || !isZero(cell)) return;
        for (const other of covered) if (touch(cell, other)) click(other);
      };
      let openings = 0;
      for (const cell of covered) {
        if (!isZero(cell)) continue;
        openings++;
        click(cell);
      }
      expect(metrics(board)).toEqual({ bbbv: openings + covered.size, openings });
    }),
  );
});
