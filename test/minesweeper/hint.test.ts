import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describe, hint, Position } from '../../src/minesweeper/index.js';
import { sweep } from '../sweep.js';
import { doubtfulPositions, positions } from './arbitraries.js';
import { bruteProbabilities, coveredOf, follows, key, RULES, safeBy } from './oracle.js';

it('agrees with brute force on the verdict, the proof and the wrong flags', () => {
  const seen = new Set();
  const property = fc.property(fc.oneof(positions, doubtfulPositions), (position) => {
    const { rows, mines } = position;
    const result = hint(position);
    seen.add(result.step?.rule ?? result.status);
    if (!bruteProbabilities(rows, mines))
      return void expect(result).toEqual({ status: 'unsolvable' });
    const safe = safeBy('count', rows, mines);
    if (safe.length === 0) return void expect(result).toEqual({ status: 'stuck' });

    const { step, wrongFlags } = result;
    expect(safe).toContainEqual(step.cell);
    expect(wrongFlags).toEqual(safe.filter(({ x, y }) => rows[y][x] === 'F'));
    const odds = bruteProbabilities(rows, mines);
    const flagged = coveredOf(rows)
      .filter(({ x, y }) => rows[y][x] === 'F' && odds[y][x] === 1)
      .map(key);
    const found = [];
    for (const deduction of step.deductions) {
      expect([...flagged, ...found]).toEqual(expect.arrayContaining(deduction.knownMines.map(key)));
      expect(follows(deduction, coveredOf(rows), mines)).toBe(true);
      found.push(...deduction.mines.map(key));
    }
    expect(step.mines.map(key).sort()).toEqual(found.sort());
    expect(JSON.parse(JSON.stringify(step))).toStrictEqual(step);
    for (const locale of ['en', 'fr'])
      expect(describe(step, { locale })).toMatch(/^[A-Z](?!.*undefined).*\.$/);
  });
  fc.assert(property, { numRuns: Math.max(sweep(400, 1000), fc.readConfigureGlobal().numRuns) });
  expect([...seen].sort()).toEqual([...RULES, 'stuck', 'unsolvable'].sort());
});

it('speaks English and French', () => {
  const cases = [
    [['1.1..'], 2],
    [['121', '...'], 2],
    [['11.', '...'], 1],
    [['.1..'], 1],
  ];
  const steps = cases.map(([rows, mines]) => hint(new Position(rows, mines)).step);
  expect(
    steps.flatMap((step) => [
      describe(step),
      describe(step, { locale: 'fr' }).replace('\u00a0', ' '),
    ]),
  ).toMatchInlineSnapshot(`
      [
        "The 1 at R1C1 has just enough covered neighbours for its mine, so R1C2 is a mine. The 1 at R1C3 already has its mine, so R1C4 is safe.",
        "Le 1 en L1C1 a juste assez de voisines couvertes pour sa mine, donc L1C2 est minée. Le 1 en L1C3 a déjà sa mine, donc L1C4 est sûre.",
        "A 1-2-1 pattern: the 2 at R1C2 needs 1 more mine than the 1 at R1C3, and has only 1 unknown cell that R1C3 does not touch, so R2C1 is a mine. The 1 at R1C1 already has its mine, so R2C2 is safe.",
        "Un motif 1-2-1 : le 2 en L1C2 attend 1 mine de plus que le 1 en L1C3, et n’a qu’une case inconnue hors de portée de L1C3, donc L2C1 est minée. Le 1 en L1C1 a déjà sa mine, donc L2C2 est sûre.",
        "A 1-1 pattern: the 1 at R1C1 and the 1 at R1C2 still need as many mines as each other, and R1C2 touches every unknown cell around R1C1, so R1C3 and R2C3 are safe.",
        "Un motif 1-1 : le 1 en L1C1 attend encore autant de mines que le 1 en L1C2, et L1C2 touche toutes les voisines inconnues de L1C1, donc L1C3 et L2C3 sont sûres.",
        "The total of mines leaves no choice here for any layout that satisfies the 1 at R1C2, so R1C4 is safe.",
        "Le total des mines ne laisse ici aucun choix si l’on veut satisfaire le 1 en L1C2, donc L1C4 est sûre.",
      ]
    `);
  expect(() => describe(steps[0], { locale: 7 })).toThrow('locale must be a string');
  expect(() => describe({})).toThrow('step.rule must be');
});
