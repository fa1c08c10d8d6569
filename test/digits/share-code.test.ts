import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { games as sudokuGames } from '../sudoku/arbitraries.js';
import { sweep } from '../sweep.js';
import { games as tectonicGames } from '../tectonic/arbitraries.js';

const SYMBOLS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_ .'];
const PINNED = JSON.parse(readFileSync('test/digits/fixtures/share-codes-v1.json', 'utf8'));

function isRefused(read, text) {
  try {
    read(text);
    return false;
  } catch (error) {
    return error instanceof ParseError;
  }
}

describe.each([
  { name: 'sudoku', engine: sudoku, games: sudokuGames, nine: {}, longest: 44, other: tectonic },
  {
    name: 'tectonic',
    engine: tectonic,
    games: tectonicGames,
    nine: { width: 9 },
    longest: 64,
    other: sudoku,
  },
])('a share code of a $name', ({ name, engine, games, nine, longest, other }) => {
  const { format, generate, parse, parseAll } = engine;
  const codeOf = (grid) => format(grid, { style: 'code' });
  const { puzzle } = generate({ ...nine, seed: 1 });
  const code = codeOf(puzzle);

  it('is one word that is read back equal, with its shape and its game', () => {
    const property = fc.property(games, (game) => {
      expect(codeOf(game)).toMatch(/^[\w-]+[A-Za-z\d]$/);
      expect(parse(codeOf(game))).toStrictEqual(game);
    });
    fc.assert(property, { numRuns: sweep(40, 500) });
  });

  it(`has at most ${longest} characters for a 9×9`, () => {
    const clues = name === 'sudoku' ? 45 : 34;
    for (let seed = 0; seed < sweep(4, 200); seed++) {
      for (const options of [{}, { difficulty: 'easy' }]) {
        const made = generate({ ...nine, ...options, seed });
        expect(codeOf(made.puzzle).length).toBeLessThanOrEqual(longest);
        // An easy puzzle has more clues.
        let easy = made.puzzle;
        for (let cell = 0; easy.clues.replaceAll('.', '').length < clues; cell += 7) {
          const point = { x: cell % 9, y: Math.floor(cell / 9) % 9 };
          easy = easy.withClue(point, made.solution.digitAt(point));
        }
        expect(codeOf(easy).length).toBeLessThanOrEqual(longest);
      }
    }
  });

  it('is refused when it is cut anywhere, or loses a character', () => {
    const damaged = [...code].flatMap((_, i) => [
      code.slice(0, i),
      code.slice(i + 1),
      code.slice(0, i) + code.slice(i + 1),
    ]);
    expect(damaged.filter((text) => !isRefused(parse, text))).toEqual([]);
  });

  it('is refused with any one character mistyped', () => {
    const mistyped = [...code].flatMap((right, i) =>
      SYMBOLS.filter((symbol) => symbol !== right).map((symbol) =>
        [...code].with(i, symbol).join(''),
      ),
    );
    expect(mistyped.filter((text) => !isRefused(parse, text))).toEqual([]);
  });

  it('is not taken for the title of a list when it is damaged', () => {
    for (const damaged of [code.slice(0, 20), `X${code.slice(1)}`, code.toLowerCase()]) {
      expect(() => parseAll(`${damaged}\n${code}`)).toThrow(/^line 1, .*cut short or mistyped/);
    }
    for (let end = 3; end < 9; end++) {
      const cut = `${code.slice(0, 3)}3Wn0xK`.slice(0, end);
      expect(() => parseAll(`${cut}\n\n${code}`)).toThrow(/^line 1, .*cut short or mistyped/);
    }
    expect(parseAll(`S1-Easy\n${code}\n${code}`)).toStrictEqual([puzzle, puzzle]);
  });

  it.each([
    'Try this one: CODE!',
    'https://example.org/play?p=CODE&lang=fr',
    'https://example.org/play/CODE',
    'https://example.org/play#CODE',
    '[CODE](https://example.org/#code=CODE)',
    'name,code\nMonday,"CODE"',
  ])('is found in %j', (text) => {
    expect(parse(text.replaceAll('CODE', code))).toStrictEqual(puzzle);
  });

  it('is named by the other engine, and by its version if that is newer', () => {
    expect(() => other.parse(code)).toThrow(new RegExp(`share code of a ${name}`, 'i'));
    expect(() => parse(code.replace('1-', '2-'))).toThrow(/has version 2/);
  });

  it('names its limit', () => {
    const tooLong = code + 'a'.repeat(30_000);
    expect(() => parse(tooLong)).toThrow(/(20|30)000 characters/);
  });

  it('reads and writes version 1 as it was pinned', () => {
    const pinned = PINNED.filter(({ grid }) => grid.format === name);
    expect(pinned.length).toBeGreaterThan(2);
    for (const { code: written, grid } of pinned) {
      expect(parse(written).toJSON()).toEqual(grid);
      expect(codeOf(parse(written))).toBe(written);
    }
  });
});

it("gives a Tectonic's game whole to parseGame too", () => {
  const game = tectonic.fromLabels(['AAB', 'AAB']).place({ x: 0, y: 0 }, 2, 'red');
  expect(tectonic.parseGame(tectonic.format(game, { style: 'code' }))).toStrictEqual(game);
});
