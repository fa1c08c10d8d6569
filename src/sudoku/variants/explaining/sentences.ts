// The sentences of the rules of constraints. Each follows the rule's name and a colon.

import { checkArray, checkChoice, checkObject } from '../../../core/check.js';
import type { Sentence, Wording } from '../../../digits/explaining/describe.js';
import type { Rule as ClassicRule } from '../../explaining/step.js';
import { sorted } from '../cells.js';
import type { Bilingual } from '../describe-rules.js';
import { boundsOfSides, missesInCell, missWithout } from './arithmetic.js';
import type { House } from './compiled.js';
import type { Premise } from './evidence.js';
import { isPlainSum, opening, pick, type Say } from './phrases.js';
import type { Rule } from './rulebook.js';
import type { Step } from './step.js';

/** One sentence of why a step holds, with no full stop. Empty if it has nothing to add. */
type Reason = (step: Step, say: Say) => string;

/** No cage of a 9×9 grid has more combinations, and more are not worth reading. */
const MOST_LISTED = 12;

/** What one cell is said to be, and what several are. `#` stands for the digits. */
const RELATIONS: Record<Premise['relation'], readonly [one: Bilingual, several: Bilingual]> = {
  among: [
    ['is #', 'vaut #'],
    ['are #', 'valent #'],
  ],
  'not-among': [
    ['is not #', 'ne vaut pas #'],
    ['are not #', 'ne valent pas #'],
  ],
  'at-least': [
    ['is at least #', 'vaut au moins #'],
    ['are at least #', 'valent au moins #'],
  ],
  'at-most': [
    ['is at most #', 'vaut au plus #'],
    ['are at most #', 'valent au plus #'],
  ],
};

/** Each rule's name in English and in French, and its sentence. */
export function ownSentences(): Record<Exclude<Rule, ClassicRule>, Wording<House>> {
  return {
    'last-cell': ['Last cell', 'Dernière case de la somme', because(opening)],
    parity: ['Parity', 'Parité', because(opening, premises)],
    'allowed-digits': ['Allowed digits', 'Chiffres permis', because(opening, premises, setsOfSum)],
    thermometer: ['Thermometer', 'Thermomètre', because(opening, placeOnLine, premises)],
    quadruple: ['Quadruple', 'Quadruplet', because(opening, premises)],
    between: ['Between line', 'Ligne d’encadrement', because(opening, premises)],
    partners: ['Partners', 'Partenaires', because(opening, partners)],
    combinations: ['Combinations', 'Combinaisons', because(opening, combinations)],
    permutations: ['Permutations', 'Permutations', because(opening, fillings)],
    'rule-of-45': ['Rule of 45', 'Règle du 45', because(opening)],
    'innies-outies': ['Innies and outies', 'Rentrants et sortants', because(opening, fillings)],
    'sum-bounds': ['Bounds', 'Bornes', because(opening, boundsOfSides)],
    'sandwich-crusts': [
      'Sandwich crusts',
      'Pain du sandwich',
      because(sandwich, premises, setsOfSum),
    ],
    'sandwich-filling': [
      'Sandwich filling',
      'Garniture du sandwich',
      because(sandwich, premises, setsOfSum),
    ],
    'required-digit': ['Required digit', 'Chiffre obligé', because(opening, waysToFill, required)],
    'combination-clash': [
      'Combination clash',
      'Combinaisons incompatibles',
      because(opening, clash, setsLeft),
    ],
  };
}

function because(...reasons: Reason[]): Sentence<House> {
  const tell = (step: Step, say: Say): string => {
    const why = reasons
      .map((reason) => reason(step, say))
      .filter(Boolean)
      .join('. ');
    const [placed] = step.placements;
    if (!placed) return `${why}${pick(say, [', so', ' :'])} ${removal(step, say)}.`;
    const [cell, digit] = [say.cell(placed.cell), say.digit(placed.digit)];
    return why + pick(say, [`, so ${cell} is ${digit}.`, ` ; ${cell} vaut donc ${digit}.`]);
  };
  return { en: tell, fr: tell } as Sentence<House>;
}

/** A step rules the same digits out of all its cells, though some may have lost a few already. */
function removal(step: Step, say: Say): string {
  const cells = new Map(step.eliminations.map(({ cell }) => [say.cell(cell), cell]));
  const eliminations = struckDigits(step).flatMap((digit) =>
    Array.from(cells.values(), (cell) => ({ cell, digit })),
  );
  return say.removal({ ...step, eliminations });
}

function struckDigits({ eliminations }: Step): number[] {
  return sorted(new Set(eliminations.map(({ digit }) => digit)));
}

/** "8 and 9" for one, and "1+8 or 2+7" for several. Empty if there are none, or too many. */
function listed(all: Step['combinations'], say: Say, joint: string): string {
  for (const digits of checkArray('the combinations of step', all)) {
    checkArray('a combination of step', digits);
  }
  if (all.length === 0 || all.length > MOST_LISTED) return '';
  if (all.length === 1) return say.digits(all[0]!);
  return say.list(
    all.map((digits) => digits.map((digit) => say.digit(digit)).join(joint)),
    'or',
  );
}

function partners(step: Step, say: Say): string {
  const center = step.groups[0]?.[0];
  const digits = say.digits(step.digits, 'or');
  if (!center) {
    return pick(say, [
      `No digit can go with ${digits} there`,
      `Aucun chiffre n’y va avec ${digits}`,
    ]);
  }
  const cell = say.cell(center);
  return pick(say, [`${cell} is ${digits}`, `Or ${cell} vaut ${digits}`]);
}

function combinations(step: Step, say: Say): string {
  const sets = listed(step.combinations, say, step.sum ? '+' : '-');
  if (!sets) {
    const [count, digits] = [step.combinations.length, say.digits(struckDigits(step), 'or')];
    return pick(say, [
      `None of the ${count} combinations that are left has ${digits}`,
      `Aucune des ${count} combinaisons restantes ne contient ${digits}`,
    ]);
  }
  if (isPlainSum(step)) {
    return pick(say, [`They can only be ${sets}`, `Ce ne peut être que ${sets}`]);
  }
  const cells = say.cells(step.cells);
  return pick(say, [`${cells} can only be ${sets}`, `${cells} ne peuvent valoir que ${sets}`]);
}

function fillings(step: Step, say: Say): string {
  return inOrder(step, say) || missesInCell(step, say);
}

function inOrder(step: Step, say: Say): string {
  const [cells, ways] = [say.cells(step.cells), listed(step.combinations, say, '/')];
  if (!ways) return '';
  return pick(say, [
    `In that order, ${cells} can only be ${ways}`,
    `Dans l’ordre, ${cells} ne peuvent valoir que ${ways}`,
  ]);
}

/** Why a digit is required. The order of the digits is left out where it plays no part. */
function waysToFill(step: Step, say: Say): string {
  if (checkArray('step.misses', step.misses).length > 0) return missWithout(step, say);
  const weights = step.sum?.terms.filter(({ digit }) => digit === null).map(({ weight }) => weight);
  const isOrdered = weights ? new Set(weights).size > 1 : step.grounds[0]?.kind !== 'renban';
  if (isOrdered) return inOrder(step, say);
  if (!listed(step.combinations, say, '')) return '';
  const sets = new Map(step.combinations.map(sorted).map((digits) => [digits.join(), digits]));
  return combinations({ ...step, combinations: [...sets.values()] }, say);
}

function required(step: Step, say: Say): string {
  const digit = say.digit(step.digits[0]);
  const places = say.cells(
    step.candidates.map(({ cell }) => cell),
    'or',
  );
  return pick(say, [
    `That takes the ${digit}, which can only be in ${places}`,
    `Il y faut le ${digit}, qui ne peut être qu’en ${places}`,
  ]);
}

function clash(step: Step, say: Say): string {
  const [house] = step.houses;
  if (house) {
    const [digit, named] = [say.digit(step.digits[0]), say.house(house)];
    return pick(say, [
      `They must include the ${digit}, which has no other place in ${named}`,
      `Il y faut le ${digit}, qui n’a pas d’autre place dans ${named}`,
    ]);
  }
  const sets =
    listed(step.combinations, say, step.sum ? '+' : '-') ||
    pick(say, ['most of its combinations', 'la plupart des combinaisons']);
  const others = say.cells(step.groups[1]);
  return pick(say, [
    `With ${sets}, nothing would be left for ${others}`,
    `Avec ${sets}, il ne resterait rien pour ${others}`,
  ]);
}

function setsLeft(step: Step, say: Say): string {
  const sets = listed(step.combinationsLeft, say, step.sum ? '+' : '-');
  return sets && pick(say, [`That leaves ${sets}`, `Il reste ${sets}`]);
}

/** "R1C1 is at least 3, and R1C4 is not 9". */
function premises(step: Step, say: Say): string {
  const claims = checkArray('step.premises', step.premises).map((item) => {
    const { relation, digits } = checkObject('step.premises[]', item);
    const names = Object.keys(RELATIONS) as Premise['relation'][];
    const [one, several] = RELATIONS[checkChoice('step.premises[].relation', relation, names)];
    const named = say.digits(checkArray('step.premises[].digits', digits) as number[], 'or');
    const { cells } = item as Premise;
    return `${say.cells(cells)} ${pick(say, cells.length > 1 ? several : one).replace('#', named)}`;
  });
  const last = claims.pop();
  if (!last) return '';
  return claims.length > 0 ? `${claims.join(', ')}, ${pick(say, ['and', 'et'])} ${last}` : last;
}

function placeOnLine({ cells, eliminations }: Step, say: Say): string {
  const cell = say.cell(eliminations[0]?.cell);
  const place = cells.findIndex((other) => say.cell(other) === cell) + 1;
  return pick(say, [
    `${cell} is cell ${place} of ${cells.length}`,
    `${cell} en est la case ${place} sur ${cells.length}`,
  ]);
}

function sandwich(step: Step, say: Say): string {
  const house = say.house(step.houses[0]);
  const [low, high] = [say.digit(step.digits[0]), say.digit(step.digits[1])];
  const where = pick(say, [
    `in ${house}, between the ${low} and the ${high}`,
    `dans ${house}, entre le ${low} et le ${high}`,
  ]);
  return `${where}, ${opening(step, say)}`;
}

/** The ways to make the sum of a sandwich or an X-sum, or if they are many, how many cells they take. */
function setsOfSum({ combinations: all }: Step, say: Say): string {
  const sets = listed(all, say, '+');
  if (sets) {
    return pick(say, [
      `That sum can only be made of ${sets}`,
      `Cette somme ne peut venir que de ${sets}`,
    ]);
  }
  const lengths = say.list([...new Set(all.map(({ length }) => String(length)))], 'or');
  return (
    lengths && pick(say, [`That sum takes ${lengths} cells`, `Cette somme prend ${lengths} cases`])
  );
}
