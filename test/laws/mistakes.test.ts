// A mistake in a call speaks up, in the same way in every engine.

import { describe, expect, it } from 'vitest';
import * as maze from '../../src/maze/index.js';
import * as minesweeper from '../../src/minesweeper/index.js';
import * as sliding from '../../src/sliding/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as tectonic from '../../src/tectonic/index.js';

const ENGINES = { maze, minesweeper, sliding, sudoku, tectonic };
const SMALL = { sudoku: { size: 4 }, tectonic: { width: 4 }, sliding: { width: 3 } };
const generated = (name) => ENGINES[name].generate({ ...SMALL[name], seed: 1 });

describe.each(Object.keys(ENGINES))('something else in place of a %s', (name) => {
  const { format, solve, toSvg } = ENGINES[name];
  const result = generated(name);
  const other = generated(name === 'tectonic' ? 'sudoku' : 'tectonic');
  const copy = (value) => JSON.parse(JSON.stringify(value));

  it.each([
    ['the result of generate', result, /received the result of generate: pass its \.puzzle$/],
    ['stored JSON', copy(result.puzzle), /received the stored JSON of a .*: call fromJSON/],
    ['a stored result', copy(result), /call fromJSON on its \.puzzle$/],
    ['text', format(result.puzzle), /received the string ".*": call parse first$/],
    ["another engine's value", other.puzzle, /received a (Tectonic|Sudoku): .*from puzzle-engines/],
    ["another engine's result", other, /the result of generate for a (Tectonic|Sudoku)/],
    ['a promise', Promise.resolve(result), /await it/],
    ['any other object', { a: 1 }, /received an object$/],
  ])('is named: %s', (_, value, message) => {
    for (const call of [format, solve, toSvg]) {
      expect(() => call(value, { x: 0, y: 0 })).toThrow(TypeError);
      expect(() => call(value, { x: 0, y: 0 })).toThrow(message);
    }
  });
});

it('points to the position of a game, and the solution of a result', () => {
  const game = minesweeper.newGame({ seed: 1 });
  for (const call of [minesweeper.hint, minesweeper.probabilities, minesweeper.format]) {
    expect(() => call(game)).toThrow('received a Minesweeper Game: pass its .position');
  }
  expect(() => minesweeper.hint('1.')).toThrow('call parsePosition first');
  const result = generated('sudoku');
  expect(() => sudoku.format(sudoku.solve(result.puzzle))).toThrow('pass its .solution');
  expect(() => sudoku.toSvg(result.puzzle, { solution: result })).toThrow('pass its .solution');
});

describe.each(['minesweeper', 'sliding', 'sudoku', 'tectonic'])('describe of %s', (name) => {
  const { describe: tell, hint, toSvg } = ENGINES[name];
  const puzzle =
    name === 'minesweeper'
      ? new minesweeper.Position(['1.', '1.', '0.'], 1)
      : generated(name).puzzle;
  const result = hint(puzzle);

  it('names a result that is given in place of its step', () => {
    expect(() => tell(result)).toThrow('received the result of hint: pass its .step');
    expect(() => toSvg(puzzle, { step: result })).toThrow('pass its .step');
    expect(() => tell({ status: 'solved', steps: [] })).toThrow('pass one of its .steps');
    expect(() => tell({ status: 'stuck' })).toThrow('.status, which is "stuck"');
  });

  it('takes any tag of a language that it speaks', () => {
    const inLocale = (locale) => tell(result.step, { locale });
    for (const tag of ['fr-CA', 'FR', 'fr-Latn-BE-u-nu-latn'])
      expect(inLocale(tag)).toBe(inLocale('fr'));
    expect(inLocale('en-US')).toBe(inLocale('en'));
    expect(inLocale('en')).not.toBe(inLocale('fr'));
  });

  it('speaks English in place of any other language', () => {
    const inLocale = (locale) => tell(result.step, { locale });
    for (const tag of ['de', 'de-FR', 'fry', '']) expect(inLocale(tag)).toBe(inLocale('en'));
    expect(() => inLocale(['fr'])).toThrow(TypeError);
  });
});
