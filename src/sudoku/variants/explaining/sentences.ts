// The sentences of the rules of constraints. Each follows the rule's name and a colon.

import { checkArray, checkObject } from '../../../core/check.js';
import type { Sentence, Wording } from '../../../digits/explaining/describe.js';
import type { Rule as ClassicRule } from '../../explaining/step.js';
import type { House } from './board.js';
import { pick, premise, type Say } from './phrases.js';
import type { Rule } from './rulebook.js';
import type { Step } from './step.js';

/** Why a step holds, up to the "so". */
type Reason = (step: Step, say: Say) => string;

/** More combinations than this are not worth reading. */
const MOST_LISTED = 6;

/** Each rule's name in English and in French, and its sentence. */
export function ownSentences(): Record<Exclude<Rule, ClassicRule>, Wording<House>> {
  return {
    'last-cell': ['Last cell', 'Dernière case de la somme', because(premise)],
    parity: ['Parity', 'Parité', because(premise)],
    'allowed-digits': ['Allowed digits', 'Chiffres permis', because(premise)],
    thermometer: ['Thermometer', 'Thermomètre', because(premise)],
    quadruple: ['Quadruple', 'Quadruplet', because(premise)],
    between: ['Between line', 'Ligne d’encadrement', because(premise)],
    partners: ['Partners', 'Partenaires', because(partners)],
    combinations: ['Combinations', 'Combinaisons', because(combinations)],
    permutations: ['Permutations', 'Permutations', because(fillings)],
    'rule-of-45': ['Rule of 45', 'Règle du 45', because(premise)],
    'innies-outies': ['Innies and outies', 'Rentrants et sortants', because(fillings)],
    'sum-bounds': ['Bounds', 'Bornes', because(bounds)],
    'sandwich-crusts': ['Sandwich crusts', 'Pain du sandwich', because(crusts)],
    'sandwich-filling': ['Sandwich filling', 'Garniture du sandwich', because(filling)],
    'required-digit': ['Required digit', 'Chiffre obligé', because(required)],
    'combination-clash': ['Combination clash', 'Combinaisons incompatibles', because(clash)],
  };
}

function because(reason: Reason): Sentence<House> {
  const tell = (step: Step, say: Say): string => {
    const [placed] = step.placements;
    if (!placed) return `${reason(step, say)}${pick(say, [', so', ' :'])} ${say.removal(step)}.`;
    const [cell, digit] = [say.cell(placed.cell), say.digit(placed.digit)];
    return (
      reason(step, say) + pick(say, [`, so ${cell} is ${digit}.`, ` ; ${cell} vaut donc ${digit}.`])
    );
  };
  return { en: tell, fr: tell } as Sentence<House>;
}

/** "8 and 9" for one, and "1+8 or 2+7" for several. Empty if there are none, or too many. */
function listed(step: Step, say: Say, joint: string): string {
  checkArray('step.combinations', step.combinations).forEach((digits) =>
    checkArray('step.combinations[]', digits),
  );
  const { combinations: all } = step;
  if (all.length === 0 || all.length > MOST_LISTED) return '';
  if (all.length === 1) return say.digits(all[0]!);
  return say.list(
    all.map((digits) => digits.map((digit) => say.digit(digit)).join(joint)),
    'or',
  );
}

function partners(step: Step, say: Say): string {
  const center = step.groups[0]?.[0];
  const [cell, digits] = [center && say.cell(center), say.digits(step.digits, 'or')];
  const more = cell
    ? pick(say, [`. ${cell} is ${digits}`, `. Or ${cell} vaut ${digits}`])
    : pick(say, [
        '. Some digits can have no such partner',
        '. Certains chiffres ne le permettent jamais',
      ]);
  return premise(step, say) + more;
}

function combinations(step: Step, say: Say): string {
  const sets = listed(step, say, step.sum ? '+' : '-');
  if (!sets) return fillings({ ...step, combinations: [] }, say);
  const more = step.sum
    ? pick(say, [`. They can only be ${sets}`, `. Ce ne peut être que ${sets}`])
    : pick(say, [
        `. Its empty cells can only be ${sets}`,
        `. Ses cases vides ne peuvent valoir que ${sets}`,
      ]);
  return premise(step, say) + more;
}

function fillings(step: Step, say: Say): string {
  const [cells, ways] = [say.cells(step.cells), listed(step, say, '/')];
  const more = ways
    ? pick(say, [
        `. In that order, ${cells} can only be ${ways}`,
        `. Dans l’ordre, ${cells} ne peuvent valoir que ${ways}`,
      ])
    : pick(say, [
        '. Not every candidate can make that total',
        '. Certains candidats ne permettent pas ce total',
      ]);
  return premise(step, say) + more;
}

function bounds(step: Step, say: Say): string {
  const opening = premise(step, say);
  checkObject('step.bounds', step.bounds);
  const { side, added, subtracted } = step.bounds!;
  const limits = [pick(say, ['at least', 'au moins']), pick(say, ['at most', 'au plus'])];
  const [ofLeft, ofRight] = side === 'least' ? limits : limits.reverse();
  const left = pick(say, [
    `The left side is ${ofLeft!} ${added}`,
    `Le côté gauche vaut ${ofLeft!} ${added}`,
  ]);
  const limit = `${ofRight!} ${subtracted + (step.sum?.total ?? 0)}`;
  const right = pick(say, [` and the right side ${limit}`, ` et le côté droit ${limit}`]);
  return `${opening}. ${left}${subtracted > 0 ? right : ''}`;
}

function sandwich(step: Step, say: Say): string {
  const [house, low, high] = [
    say.house(step.houses[0]),
    say.digit(step.digits[0]),
    say.digit(step.digits[1]),
  ];
  const where = pick(say, [
    `in ${house}, between the ${low} and the ${high}`,
    `dans ${house}, entre le ${low} et le ${high}`,
  ]);
  return `${where}, ${premise(step, say)}`;
}

function crusts(step: Step, say: Say): string {
  return (
    sandwich(step, say) +
    pick(say, [
      ". From some places, they can't enclose that sum",
      '. Depuis certaines cases, ils ne peuvent pas encadrer cette somme',
    ])
  );
}

function filling(step: Step, say: Say): string {
  const ends = say.cells(step.groups[0]);
  return (
    sandwich(step, say) +
    pick(say, [
      `. Its ends are among ${ends}, and some candidates fit no filling`,
      `. Ses bouts sont parmi ${ends}, et certains candidats ne conviennent à aucune garniture`,
    ])
  );
}

function required(step: Step, say: Say): string {
  const digit = say.digit(step.digits[0]);
  const places = say.cells(
    step.candidates.map(({ cell }) => cell),
    'or',
  );
  return (
    premise(step, say) +
    pick(say, [
      `. With these candidates, that takes the ${digit}, in ${places}`,
      `. Avec ces candidats, il y faut le ${digit}, en ${places}`,
    ])
  );
}

function clash(step: Step, say: Say): string {
  const [house] = step.houses;
  if (house) {
    const [digit, named] = [say.digit(step.digits[0]), say.house(house)];
    return (
      premise(step, say) +
      pick(say, [
        `. They must include the ${digit}, which has no other place in ${named}`,
        `. Il y faut le ${digit}, qui n’a pas d’autre place dans ${named}`,
      ])
    );
  }
  const sets =
    listed(step, say, step.sum ? '+' : '-') ||
    pick(say, ['some of its combinations', 'certaines combinaisons']);
  const others = say.cells(step.groups[1]);
  return (
    premise(step, say) +
    pick(say, [
      `. With ${sets}, nothing would be left for ${others}`,
      `. Avec ${sets}, il ne resterait rien pour ${others}`,
    ])
  );
}
