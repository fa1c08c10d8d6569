import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Chiffre } from '../../src/index.js';

it('places a digit only when it is confirmed', () => {
  const last = Chiffre.all(3).eliminate(1).eliminate(3);
  expect(last).toMatchObject({ digit: undefined, isUnknown: true, isConfirmed: false, count: 1 });
  expect([1, 2].map((digit) => last.statusOf(digit))).toEqual(['eliminated', 'possible']);
  const placed = last.confirm(2);
  expect([placed.digit, placed.statusOf(2), placed.eliminate(1).digit]).toEqual([
    2,
    'confirmed',
    2,
  ]);
  expect(placed.eliminate(2)).toMatchObject({ count: 0, isConfirmed: false });
  expect(placed.reset()).toStrictEqual(Chiffre.all(3));
  expect([`${placed}`, `${Chiffre.all(2)}`]).toEqual(['2', '{1,2}']);
});

it('behaves as a set', () => {
  const all = Array.from({ length: 25 }, (_, i) => i + 1);
  fc.assert(
    fc.property(fc.subarray(all), fc.subarray(all), (a, b) => {
      const [x, y] = [a, b].map((digits) => Chiffre.of(25, digits));
      expect([...x.union(y)]).toEqual(all.filter((d) => a.includes(d) || b.includes(d)));
      expect([...x.intersection(y)]).toEqual(a.filter((d) => b.includes(d)));
      expect([...x.difference(y)]).toEqual(a.filter((d) => !b.includes(d)));
      expect(x.isSubsetOf(y)).toBe(a.every((d) => b.includes(d)));
      expect(x.count).toBe(a.length);
    }),
  );
});

it('refuses a digit or a size out of range', () => {
  expect(() => Chiffre.all(4).confirm(5)).toThrow(/digit must be an integer from 1 to 4/);
  expect(() => Chiffre.all(26)).toThrow(RangeError);
  expect(() => Chiffre.of(4, 3)).toThrow(TypeError);
});
