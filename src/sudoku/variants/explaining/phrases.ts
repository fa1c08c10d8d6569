// The clauses that sentences are made of: what a constraint is called, what it asks, and a sum.

import { checkArray, checkChoice, checkObject } from '../../../core/check.js';
import type { Speaker } from '../../../digits/explaining/describe.js';
import { totalOf } from '../cells.js';
import type { Constraint, Kind } from '../constraint.js';
import type { Bilingual } from '../describe-rules.js';
import type { House } from './compiled.js';
import type { Sum } from './evidence.js';
import type { Step } from './step.js';

export type Say = Speaker<House>;

export function pick({ locale }: Say, [en, fr]: Bilingual): string {
  return locale === 'fr' ? fr : en;
}

/**
 * How a step names a constraint: where it is and, unless it is a sum, what it asks. `@` stands for its
 * first cell, and `#` for its number or its digits.
 * Taking these from the sentences of `describeRules` would add a fifth to the bundle of `describe`.
 */
const OPENINGS = {
  cage: ['in the cage at @', 'dans la cage en @'],
  'little-killer': ['on the diagonal from @', 'sur la diagonale qui part de @'],
  arrow: ['on the arrow from @', 'sur la flèche qui part de @'],
  'region-sum': ['on the region sum line from @', 'sur la ligne de sommes qui part de @'],
  renban: [
    'the digits of the renban line from @ are consecutive',
    'les chiffres de la ligne renban qui part de @ sont consécutifs',
  ],
  thermometer: [
    'the digits rise from the bulb at @',
    'les chiffres croissent depuis le réservoir en @',
  ],
  whisper: [
    'neighbours on the whisper line from @ differ by at least #',
    'deux voisins sur la ligne de murmures qui part de @ diffèrent d’au moins #',
  ],
  palindrome: [
    'the line from @ reads the same from both ends',
    'la ligne qui part de @ se lit de même dans les deux sens',
  ],
  between: [
    'the digits of the line from @ lie between those of its circles',
    'les chiffres de la ligne qui part de @ sont compris entre ceux de ses cercles',
  ],
  quadruple: [
    'the cells around the circle by @ hold #',
    'les cases autour du cercle près de @ contiennent #',
  ],
  sandwich: ['the sandwich adds up to #', 'le sandwich totalise #'],
  'white-dot': [
    'the digits on a white dot are consecutive',
    'un point blanc relie deux chiffres consécutifs',
  ],
  'black-dot': [
    'on a black dot, one digit is twice the other',
    'un point noir relie un chiffre et son double',
  ],
  x: ['the digits on an X add up to 10', 'un X relie deux chiffres dont la somme est 10'],
  v: ['the digits on a V add up to 5', 'un V relie deux chiffres dont la somme est 5'],
  greater: [
    'the sign by @ opens towards the larger digit',
    'le signe près de @ s’ouvre vers le plus grand chiffre',
  ],
  odd: ['a grey circle holds an odd digit', 'un disque gris contient un chiffre impair'],
  even: ['a grey square holds an even digit', 'un carré gris contient un chiffre pair'],
  'one-of': ['only # may stand in the marked cells', 'seul # peut figurer dans les cases marquées'],
  clone: [
    'each cell of the clone at @ equals its copy',
    'chaque case du clone en @ est égale à sa copie',
  ],
  'slow-thermometer': [
    'the digits never fall from the bulb at @',
    'les chiffres ne décroissent jamais depuis le réservoir en @',
  ],
  entropic: [
    'on the entropic line from @, any three cells in a row hold a low, a middle and a high digit',
    'sur la ligne entropique qui part de @, trois cases de suite ont un petit, un moyen et un grand chiffre',
  ],
  zipper: ['on the zipper line from @', 'sur la fermeture éclair qui part de @'],
  'x-sum': [
    'the digit in @ says how many cells from there add up to #',
    'le chiffre en @ dit combien de cases totalisent # à partir de là',
  ],
  skyscraper: [
    'from @ on, the count of digits that are larger than all before them is #',
    'à partir de @, le nombre de chiffres qui dépassent tous les précédents est #',
  ],
  'column-index': [
    'an index cell names the column in which its row has the number of its own column',
    'une case d’index désigne la colonne où sa ligne contient le numéro de sa propre colonne',
  ],
  custom: [
    'the cells from @ follow the rule “#”',
    'les cases à partir de @ suivent la règle « # »',
  ],
  'non-consecutive': [
    'cells that share a side are never consecutive',
    'deux cases voisines ne sont jamais consécutives',
  ],
  'all-white-dots': [
    'neighbours with no dot are not consecutive',
    'deux cases voisines sans point ne sont pas consécutives',
  ],
  'all-black-dots': [
    'of neighbours with no dot, neither is twice the other',
    'de deux cases voisines sans point, aucune n’est le double de l’autre',
  ],
  'all-xv': [
    'neighbours with no X or V add up to neither 5 nor 10',
    'deux cases voisines sans X ni V ne totalisent ni 5 ni 10',
  ],
} as const satisfies Partial<Record<Kind, Bilingual>>;

const COUNTS: Bilingual = [
  'two three four five six seven eight nine',
  'deux trois quatre cinq six sept huit neuf',
];

/** More amounts than this are not worth reading. */
const MOST_ADDED = 9;

/** What a step starts from, as a clause: its sum, or the rule of its first constraint. */
export function opening(step: Step, say: Say): string {
  const { sum } = step;
  if (sum === null) return aboutGround(step, say);
  checkArray('step.sum.terms', checkObject('step.sum', sum).terms).forEach((term) =>
    checkObject('step.sum.terms[]', term),
  );
  if (sum.housesTotal !== null) return ruleOf45(step, sum, sum.housesTotal, say);
  return `${aboutGround(step, say)}, ${isPlainSum(step) ? plainSum(sum, say) : equation(sum, say)}`;
}

/** Whether the sum is told as "two cells add up to 17", and not as an equation. */
export function isPlainSum({ sum, bounds }: Step): boolean {
  return !bounds && sum?.housesTotal === null && sum.terms.every(({ weight }) => weight === 1);
}

function aboutGround({ grounds }: Step, say: Say): string {
  const [first] = checkArray('step.grounds', grounds);
  const kinds = Object.keys(OPENINGS) as (keyof typeof OPENINGS)[];
  const kind = checkChoice('kind', checkObject('step.grounds[0]', first).kind, kinds);
  const ground = first as Constraint;
  const text = pick(say, OPENINGS[kind]);
  return text.replace(/[@#]/g, (sign) =>
    sign === '@' ? startOf(ground, say) : valueOf(ground, say),
  );
}

function startOf(ground: Constraint, say: Say): string {
  const cells = ground.kind === 'arrow' ? ground.circle : 'cells' in ground ? ground.cells : [];
  checkArray('the cells of step.grounds[0]', cells);
  return say.cell(cells[0]);
}

function valueOf(ground: Constraint, say: Say): string {
  if (ground.kind === 'quadruple') return say.digits(ground.digits);
  if (ground.kind === 'one-of') return say.digits(ground.digits, 'or');
  if (ground.kind === 'skyscraper') return String(ground.count);
  if (ground.kind === 'custom') return ground.name;
  return String(ground.kind === 'whisper' ? ground.difference : 'sum' in ground && ground.sum);
}

/** "two cells add up to 17", of those that are still open. */
function plainSum({ terms, total }: Sum, say: Say): string {
  const open = terms.filter(({ digit }) => digit === null).length;
  const rest = terms.reduce((left, { digit }) => left - (digit ?? 0), total);
  const count = pick(say, COUNTS).split(' ')[open - 2] ?? String(open);
  if (terms.length === 1) return pick(say, [`the total is ${rest}`, `le total est ${rest}`]);
  if (open === 1) {
    return pick(say, [
      `the other digits make ${total - rest} of the ${total}`,
      `les autres chiffres font ${total - rest} sur ${total}`,
    ]);
  }
  if (open === terms.length) {
    return pick(say, [`${count} cells add up to ${rest}`, `${count} cases totalisent ${rest}`]);
  }
  const left = `${total} − ${total - rest} = ${rest}`;
  return pick(say, [
    `the ${count} cells left add up to ${left}`,
    `les ${count} cases restantes totalisent ${left}`,
  ]);
}

function ruleOf45(step: Step, sum: Sum, housesTotal: number, say: Say): string {
  const { length } = step.houses;
  const named = say.houses(step.houses);
  const whole = length > 1 ? `${length} × ${housesTotal / length} = ${housesTotal}` : housesTotal;
  const cages = checkArray('step.grounds', step.grounds).filter(
    (ground) => 'sum' in checkObject('step.grounds[]', ground),
  ) as (Constraint & { readonly sum: number })[];
  const caged = addition(
    cages.map((cage) => cage.sum),
    housesTotal - sum.total,
  );
  const which = whichCages(step, cages, say);
  const totals = pick(say, [
    `${named} ${length > 1 ? 'add' : 'adds'} up to ${whole}, and ${which} to ${caged}`,
    `${named} ${length > 1 ? 'totalisent' : 'totalise'} ${whole}, et ${which} ${cages.length > 1 ? 'font' : 'fait'} ${caged}`,
  ]);
  if (sum.terms.length === 1) return totals;
  return `${totals}. ${pick(say, ['Thus', 'Ainsi,'])} ${equation(sum, say)}`;
}

/** The cages that the rule of 45 takes away. They are named where no shorter words would tell. */
function whichCages({ groups, houses }: Step, cages: readonly Constraint[], say: Say): string {
  const [innies = [], outies = []] = groups;
  const [it, son] = houses.length > 1 ? ['them', 'leur'] : ['it', 'son'];
  const starts = say.list(cages.map((cage) => startOf(cage, say)));
  if (cages.length === 1) return pick(say, [`the cage at ${starts}`, `la cage en ${starts}`]);
  if (outies.length === 0) {
    return pick(say, [`the cages inside ${it}`, `les cages en ${son} sein`]);
  }
  if (innies.length === 0) {
    return pick(say, [`the cages that cover ${it}`, 'les cages qui couvrent cette zone']);
  }
  if (cages.length > MOST_ADDED) {
    return pick(say, [
      `${cages.length} of the cages there`,
      `${cages.length} des cages de cette zone`,
    ]);
  }
  return pick(say, [`the cages at ${starts}`, `les cages en ${starts}`]);
}

/** "12 + 25 = 37", or the total alone if the amounts are too many to read, or are not all of it. */
export function addition(amounts: readonly number[], total: number): string {
  const isWhole = totalOf(amounts) === total;
  const isShown = isWhole && amounts.length > 1 && amounts.length <= MOST_ADDED;
  return isShown ? `${amounts.join(' + ')} = ${total}` : String(total);
}

/** "R1C2 + R1C3 (4) = R2C2 + 3", with the digit of a filled cell in brackets. */
function equation({ terms, total }: Sum, say: Say): string {
  const sign = terms.some(({ weight }) => weight > 0) ? 1 : -1;
  const side = (wanted: number): string[] =>
    terms.filter(({ weight }) => weight * wanted > 0).map((term) => nameOfTerm(term, say));
  const [left, right] = [side(sign), side(-sign)];
  if (total !== 0) (sign * total > 0 ? right : left).push(String(Math.abs(total)));
  return `${left.join(' + ')} = ${right.join(' + ') || '0'}`;
}

/** "10 × R1C2 (4)", with no sign. */
export function nameOfTerm({ cell, weight, digit }: Sum['terms'][number], say: Say): string {
  const factor = Math.abs(weight) === 1 ? '' : `${Math.abs(weight)} × `;
  return `${factor}${say.cell(cell)}${digit === null ? '' : ` (${digit})`}`;
}
