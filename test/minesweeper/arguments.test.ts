import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Cell } from '../../src/index.js';
import * as engine from '../../src/minesweeper/index.js';
import { damagedJson } from '../laws/damage.js';

const board = engine.parse('..*.');
const position = new engine.Position(['121', '...'], 2);
const cell = { x: 0, y: 0 };
const game = engine.newGame({ board });
const { step } = engine.hint(position);

const CALLS = {
  generate: [{}],
  solve: [board, cell, {}],
  explain: [board, cell, {}],
  hint: [position, {}],
  probabilities: [position, {}],
  describe: [step, {}],
  metrics: [board],
  toSvg: [board, {}],
  format: [board, {}],
  formatMbf: [board],
  formatGame: [game],
  parse: ['*'],
  parsePosition: ['1x1x0\n.', {}],
  parseMbf: [engine.formatMbf(board)],
  parseGame: [engine.formatGame(game)],
  newGame: [{}],
  reveal: [game, cell, {}],
  toggleFlag: [game, cell],
  chord: [game, cell],
  undo: [game],
  replay: [game],
};
const SAYS_WHAT_WAS_EXPECTED = / must be .*, received /;

it.each(Object.entries(CALLS))('%s says what each argument must be', async (name, good) => {
  const twin = engine[`${name}Async`];
  for (const at of good.keys()) {
    const strangers = at === 0 && Object.keys(good[0]).length > 0 ? [{}, new Cell(0, 0)] : [];
    for (const wrong of [null, NaN, [], ...strangers]) {
      const given = good.with(at, wrong);
      expect(() => engine[name](...given)).toThrow(SAYS_WHAT_WAS_EXPECTED);
      if (twin) await expect(twin(...given)).rejects.toThrow(SAYS_WHAT_WAS_EXPECTED);
    }
  }
});

it('describes and draws a damaged step, or says what is wrong with it', () => {
  const uses = fc.constantFrom(engine.describe, (it) => engine.toSvg(position, { step: it }));
  fc.assert(
    fc.property(damagedJson(step), uses, (damaged, use) => {
      let text;
      try {
        text = use(damaged);
      } catch (error) {
        expect(error.message).toMatch(SAYS_WHAT_WAS_EXPECTED);
        return;
      }
      expect(text).not.toMatch(/undefined|NaN|object/);
    }),
  );
});

it.each([
  [[[0, 0, 0]]],
  [[[0, 0, 0], [0]]],
  [[[0, 0, 0], null]],
  [
    [
      [0, 0, 0],
      [0, NaN, 0],
    ],
  ],
])('refuses to draw the probabilities %j', (probabilities) => {
  expect(() => engine.toSvg(position, { probabilities })).toThrow(SAYS_WHAT_WAS_EXPECTED);
});

it('replays two games in turn as it does each alone', () => {
  const played = [1, 2].map((seed) =>
    [0, 4, 8].reduce(
      (it, x) => engine.reveal(it, { x, y: x }, { timeoutMs: Infinity }),
      engine.toggleFlag(engine.newGame({ seed }), { x: 1, y: 7 }),
    ),
  );
  const alone = played.map((it) => [...engine.replay(it)]);
  const replays = played.map(engine.replay);
  for (let i = 0; i < 5; i++) {
    expect(replays.map((it) => it.next().value)).toEqual(alone.map((states) => states[i]));
  }
});
