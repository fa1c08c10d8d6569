// The properties that every engine must have. An engine's file in this folder says what its values,
// parsers, generators and searches are, and these functions hold them to the design.

import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GenerationError, ParseError } from '../../src/index.js';
import { sweep } from '../sweep.js';
import { damagedJson, damagedText, SAVED_AS } from './damage.js';
import { nudgedJson } from './nudge.js';

function expectDeeplyFrozen(value, path = 'value') {
  if (typeof value !== 'object' || value === null) return;
  const isContainer = ArrayBuffer.isView(value) || value instanceof Map || value instanceof Set;
  if (isContainer || !Object.isFrozen(value)) expect.fail(`${path} can be changed`);
  for (const key of Reflect.ownKeys(value))
    expectDeeplyFrozen(value[key], `${path}.${String(key)}`);
}

function expectEqualitiesToAgree(a, b) {
  const isEqual = a.equals(b);
  expect(b.equals(a)).toBe(isEqual);
  expect(isDeepStrictEqual(a, b)).toBe(isEqual);
  expect(JSON.stringify(a) === JSON.stringify(b)).toBe(isEqual);
}

function loadedOrNull(type, json) {
  try {
    return type.fromJSON(json);
  } catch {
    return null;
  }
}

/**
 * `type` is the class; `use` calls the engine on a value, and must not throw. `edited(value)` is an
 * arbitrary of small edits that no single change to the JSON can make, such as one wall of a maze.
 */
export function valueLaws(name, { type, values, use, edited }) {
  describe(`${name} is a value`, () => {
    it('is frozen all the way down', () => {
      fc.assert(fc.property(values, (value) => expectDeeplyFrozen(value)));
    });

    it('survives JSON and a structured clone of its JSON', () => {
      fc.assert(
        fc.property(values, (value) => {
          const json = JSON.parse(JSON.stringify(value));
          const copy = type.fromJSON(json);
          expect(copy.equals(value)).toBe(true);
          expect(copy).toStrictEqual(value);
          expect(structuredClone(value.toJSON())).toStrictEqual(json);
        }),
      );
    });

    it('is deep-equal to another exactly when it equals it', () => {
      fc.assert(
        fc.property(values, values, (a, b) => {
          expectEqualitiesToAgree(a, b);
          for (const other of [null, undefined, 1, 'text', {}]) expect(a.equals(other)).toBe(false);
        }),
      );
    });

    it('is told apart from one that differs in a single detail', () => {
      const twinsOf = (value) => {
        const nudged = nudgedJson(value.toJSON()).map((json) => loadedOrNull(type, json));
        const twin = edited ? fc.oneof(nudged, edited(value)) : nudged;
        return fc.tuple(fc.constant(value), fc.array(twin, { minLength: 8, maxLength: 8 }));
      };
      let toldApart = 0;
      const property = fc.property(values.chain(twinsOf), ([value, twins]) => {
        for (const twin of twins.filter(Boolean)) {
          expectEqualitiesToAgree(value, twin);
          if (!value.equals(twin)) toldApart++;
        }
      });
      fc.assert(property, { numRuns: sweep(60, 1000) });
      expect(toldApart).toBeGreaterThan(10);
    });

    it('works behind a proxy, as in Vue state', () => {
      fc.assert(fc.property(values, (value) => new Proxy(value, {}).equals(value)));
    });

    it('comes out of damaged JSON usable, or not at all', () => {
      const damaged = values.chain((value) => damagedJson(value.toJSON()));
      fc.assert(
        fc.property(fc.oneof(damaged, damaged, fc.jsonValue()), (json) => {
          let value;
          try {
            value = type.fromJSON(json);
          } catch (error) {
            expect([TypeError, RangeError]).toContain(error.constructor);
            expect(error.message).not.toMatch(/Cannot read prop|is not a function|not iterable/);
            return;
          }
          expectDeeplyFrozen(value);
          use(value);
        }),
      );
    });
  });
}

/** One text form. `parse` and `format` are bound to its options. */
export function textLaws(name, { values, parse, format, use, skip = [] }) {
  describe(`${name} as text`, () => {
    it('is read back equal', () => {
      fc.assert(fc.property(values, (value) => parse(format(value)).equals(value)));
    });

    const habits = Object.entries(SAVED_AS).filter(([habit]) => !skip.includes(habit));
    it.each(habits)('is the same with %s', (_, save) => {
      const property = fc.property(values, (value) => parse(save(format(value))).equals(value));
      fc.assert(property, { numRuns: sweep(8, 25) });
    });

    it('gives, for any text, a usable value or a ParseError with its place', () => {
      const damaged = values.chain((value) => damagedText(format(value)));
      fc.assert(
        fc.property(fc.oneof(damaged, damaged, fc.string({ unit: 'binary' })), (text) => {
          let value;
          try {
            value = parse(text);
          } catch (error) {
            if (!(error instanceof ParseError)) throw error;
            expect(Math.min(error.line, error.column)).toBeGreaterThanOrEqual(1);
            return;
          }
          use(value);
        }),
      );
    });
  });
}

/** `options` is an arbitrary of options without a seed; `roomy` are options with many puzzles. */
export function generatorLaws(name, { generate, generateAsync, options, roomy, numRuns = 30 }) {
  const seeds = fc.oneof(fc.string(), fc.maxSafeInteger());
  describe(`${name} is a generator`, () => {
    it('gives the same puzzle for the same seed, sync or async, and leaves its options alone', async () => {
      const property = fc.asyncProperty(options, seeds, async (chosen, seed) => {
        const given = { ...chosen, seed };
        const before = JSON.stringify(given);
        const result = generate(given);
        expect(result.seed).toBe(seed);
        expectDeeplyFrozen(result.puzzle);
        expect(generate(given)).toStrictEqual(result);
        expect(await generateAsync(given)).toStrictEqual(result);
        expect(JSON.stringify(given)).toBe(before);
      });
      await fc.assert(property, { numRuns: sweep(Math.ceil(numRuns / 3), numRuns) });
    });

    it('reports the seed that it drew', () => {
      const { puzzle, seed } = generate(roomy);
      expect(generate({ ...roomy, seed }).puzzle).toStrictEqual(puzzle);
      expect(generate(roomy).seed).not.toBe(seed);
    });

    it('gives other puzzles for nearby seeds', () => {
      const puzzles = [0, 1, 2, 3, 4].map((seed) =>
        JSON.stringify(generate({ ...roomy, seed }).puzzle),
      );
      expect(new Set(puzzles).size).toBe(5);
    });

    it.each([1.5, NaN, 2 ** 53, null, {}])('refuses the seed %s', (seed) => {
      expect(() => generate({ ...roomy, seed })).toThrow(/seed must be/);
    });

    it('throws when the budget runs out, and is unharmed afterwards', () => {
      const expected = generate({ ...roomy, seed: 1 });
      expect(() => generate({ ...roomy, seed: 1, maxSteps: 0 })).toThrow(GenerationError);
      expect(() => generate({ ...roomy, seed: 1, timeoutMs: 0 })).toThrow(GenerationError);
      expect(generate({ ...roomy, seed: 1 })).toStrictEqual(expected);
    });

    it('rejects with the reason of an aborted signal', async () => {
      const signal = AbortSignal.abort(new Error('stop'));
      await expect(generateAsync({ ...roomy, signal })).rejects.toThrow('stop');
    });
  });
}

/**
 * `search(input, options)` and its twin. `inputs` is an arbitrary, and `laborious` makes an input that
 * needs some work.
 */
export function searchLaws(name, { search, searchAsync, inputs, laborious }) {
  describe(`${name} is a search`, () => {
    it('gives the same answer again and async, and leaves its arguments alone', async () => {
      const property = fc.asyncProperty(inputs, async (input) => {
        const before = JSON.stringify(input);
        const result = search(input, Object.freeze({}));
        expect(search(input, {})).toStrictEqual(result);
        expect(await searchAsync(input, {})).toStrictEqual(result);
        expect(JSON.stringify(input)).toBe(before);
      });
      await fc.assert(property, { numRuns: sweep(12, 50) });
    });

    it('stops at maxSteps, timeoutMs and an abort, and is unharmed afterwards', async () => {
      const input = laborious();
      const expected = search(input, {});
      expect(expected.status).not.toBe('exhausted');
      expect(search(input, { maxSteps: 0 }).status).toBe('exhausted');
      expect(search(input, { timeoutMs: 0 }).status).toBe('exhausted');
      const signal = AbortSignal.abort(new Error('stop'));
      await expect(searchAsync(input, { signal })).rejects.toThrow('stop');
      expect(search(input, {})).toStrictEqual(expected);
    });
  });
}
