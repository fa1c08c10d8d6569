import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { History } from '../../src/core/history.js';

/** A state is the text of its moves, and the move 0 changes nothing. */
function counted() {
  const rules = {
    calls: 0,
    afterMove(state, move) {
      rules.calls++;
      return move === 0 ? null : `${state}${move}`;
    },
  };
  return rules;
}

const repeat = (times, history, change) => Array.from({ length: times }).reduce(change, history);

describe('a history', () => {
  it('behaves as a list with a cursor, from any earlier history too', () => {
    const burst = fc.tuple(fc.constantFrom(0, 1, 2, 3, 'undo', 'redo'), fc.nat(70));
    const property = fc.property(fc.array(burst, { maxLength: 12 }), (bursts) => {
      let history = History.of(counted(), '');
      let list = [];
      let now = 0;
      for (const action of bursts.flatMap(([it, times]) => Array(times).fill(it))) {
        history.play(9).undo().undo();
        history = typeof action === 'string' ? history[action]() : history.play(action);
        if (action === 'undo') now = Math.max(0, now - 1);
        else if (action === 'redo') now = Math.min(list.length, now + 1);
        else if (action !== 0) list = [...list.slice(0, now++), action];
        if (history.state !== list.slice(0, now).join('')) return false;
      }
      expect([history.moves(), history.undone()]).toEqual([list.slice(0, now), list.slice(now)]);
      expect([history.lastMove, history.nextMove]).toEqual([list[now - 1], list[now]]);
      return true;
    });
    fc.assert(property);
  });

  it('plays each move at most once more to undo them all, and once to redo', () => {
    const rules = counted();
    const long = repeat(5000, History.of(rules, ''), (history) => history.play(1));
    rules.calls = 0;
    long.undo();
    expect(rules.calls).toBe(0);
    const rewound = repeat(5000, long, (history) => history.undo());
    expect(rules.calls).toBeLessThan(5000);
    rules.calls = 0;
    expect(repeat(5000, rewound, (history) => history.redo()).state).toBe(long.state);
    expect(rules.calls).toBe(5000);
  });

  it('is restored from its two lists, unless a move changes nothing', () => {
    const empty = History.of(counted(), '');
    expect(empty.restore([1, 2], [3, 4]).redo().redo().undo().state).toBe('123');
    expect(() => empty.restore([1, 2], [3, 0])).toThrow('move 4 changes nothing');
  });
});
