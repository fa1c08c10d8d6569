// The sentences of the rules that are Sudoku's own. Each follows the rule's name and a colon.

import { checkArray } from '../../core/check.js';
import type { Point } from '../../core/cell.js';
import type { Sentence, Speaker, Wording } from '../../digits/explaining/describe.js';
import * as common from '../../digits/explaining/sentences.js';
import { distinctDigits } from '../../digits/explaining/step.js';
import type { Mistake } from '../../digits/explaining/working-grid.js';
import type { House } from '../houses.js';
import type { GridStep, Rule } from './step.js';

type Say = Speaker<House>;

function groupOf({ groups }: GridStep, index: number): readonly Point[] {
  return checkArray(`step.groups[${index}]`, groups[index]) as Point[];
}

/** The digits that the step lists for some cells. */
function digitsIn({ candidates }: GridStep, cells: readonly Point[]): number[] {
  const held = candidates.filter(({ cell }) =>
    cells.some(({ x, y }) => x === cell.x && y === cell.y),
  );
  return distinctDigits(held);
}

function struckDigit({ eliminations }: GridStep, say: Say): string {
  return say.digit(eliminations[0]?.digit);
}

const INTERSECTION: Sentence<House> = {
  en: (step, say) =>
    `in ${say.house(step.houses[0])}, the ${say.digit(step.digits[0])} can only go in ${say.cells(step.cells, 'or')}, within ${say.house(step.houses[1])}. It can't go anywhere else there, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `dans ${say.house(step.houses[0])}, le ${say.digit(step.digits[0])} ne peut aller qu’en ${say.cells(step.cells, 'or')}, donc dans ${say.house(step.houses[1])}. Il ne peut y figurer ailleurs : ${say.removal(step)}.`,
};

/** "rows 1, 4 and 7": the first or the second half of a fish's houses. */
function linesOf({ houses }: GridStep, half: number, say: Say): string {
  const lines = houses.slice((half * houses.length) / 2, ((half + 1) * houses.length) / 2);
  const [first, ...others] = [lines[0], ...lines.slice(1)].map((line) => say.house(line));
  const plural = first!.replace(/^la/, 'les').replace(/ (?=\d)/, 's ');
  return say.list([plural, ...others.map((name) => name.replace(/\D/g, ''))]);
}

/** What the lines of a fish's cover are. */
function crossing({ houses }: GridStep, { locale }: Say): string {
  if (houses[0]?.kind === 'row') return locale === 'fr' ? 'colonnes' : 'columns';
  return locale === 'fr' ? 'lignes' : 'rows';
}

const FISH: Sentence<House> = {
  en: (step, say) =>
    `in ${linesOf(step, 0, say)}, the ${say.digit(step.digits[0])} can only go in ${linesOf(step, 1, say)}. Each of those ${crossing(step, say)} thus gets it at one of the crossings, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `dans ${linesOf(step, 0, say)}, le ${say.digit(step.digits[0])} ne peut aller que dans ${linesOf(step, 1, say)}. Chacune de ces ${crossing(step, say)} le reçoit donc à l’un des croisements : ${say.removal(step)}.`,
};

const FINNED_FISH: Sentence<House> = {
  en: (step, say) =>
    `in ${linesOf(step, 0, say)}, the ${say.digit(step.digits[0])} can only go in ${linesOf(step, 1, say)}, or in the fin, ${say.cells(groupOf(step, 1), 'or')}. Either the fin holds it, or those ${crossing(step, say)} all get it at the crossings, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `dans ${linesOf(step, 0, say)}, le ${say.digit(step.digits[0])} ne peut aller que dans ${linesOf(step, 1, say)}, ou dans la nageoire, en ${say.cells(groupOf(step, 1), 'or')}. Soit la nageoire le contient, soit ces ${crossing(step, say)} le reçoivent toutes aux croisements : ${say.removal(step)}.`,
};

/** The digit, the four cells and the three houses. */
function partsOfTwoPairs({ cells, houses, digits }: GridStep, say: Say): string[] {
  return [
    say.digit(digits[0]),
    ...[0, 1, 2, 3].map((i) => say.cell(cells[i])),
    ...[0, 1, 2].map((i) => say.house(houses[i])),
  ];
}

/** The Skyscraper and the 2-String Kite. */
const TWO_PAIRS: Sentence<House> = {
  en: (step, say) => {
    const [digit, a, b, c, d, first, second, meeting] = partsOfTwoPairs(step, say);
    return `in ${first!}, the ${digit!} goes in ${a!} or ${b!}; in ${second!}, it goes in ${c!} or ${d!}. Since ${b!} and ${c!} share ${meeting!}, either ${a!} or ${d!} is ${digit!}, so ${say.removal(step)}.`;
  },
  fr: (step, say) => {
    const [digit, a, b, c, d, first, second, meeting] = partsOfTwoPairs(step, say);
    return `dans ${first!}, le ${digit!} va en ${a!} ou ${b!} ; dans ${second!}, il va en ${c!} ou ${d!}. Comme ${b!} et ${c!} partagent ${meeting!}, l’une des cases ${a!} et ${d!} vaut ${digit!} : ${say.removal(step)}.`;
  },
};

const EMPTY_RECTANGLE: Sentence<House> = {
  en: (step, say) => {
    const [far, near] = [say.cell(step.cells[0]), say.cell(step.cells[1])];
    const [region, line, entry, exit] = [0, 1, 2, 3].map((i) => say.house(step.houses[i]));
    return `in ${line!}, the ${struckDigit(step, say)} goes in ${far} or ${near}. If it is in ${near}, then ${region!} can't have it in ${entry!}, and must have it in ${exit!}. Either way, ${say.removal(step)}.`;
  },
  fr: (step, say) => {
    const [far, near] = [say.cell(step.cells[0]), say.cell(step.cells[1])];
    const [region, line, entry, exit] = [0, 1, 2, 3].map((i) => say.house(step.houses[i]));
    return `dans ${line!}, le ${struckDigit(step, say)} va en ${far} ou ${near}. S’il est en ${near}, ${region!} ne peut plus l’avoir dans ${entry!} et le reçoit dans ${exit!}. Dans les deux cas, ${say.removal(step)}.`;
  },
};

/** The pivot and the two pincers with their candidates, and then the cells that may hold the struck digit. */
function partsOfWing(step: GridStep, say: Say): string[] {
  const names = [0, 1, 2].map((i) => say.cell(step.cells[i]));
  const options = step.cells.map((cell) => say.digits(digitsIn(step, [cell]), 'or'));
  const holders = step.candidates
    .filter(({ digit }) => digit === step.eliminations[0]?.digit)
    .map(({ cell }) => cell);
  return [...names.map((name, i) => `${name} (${options[i]!})`), say.cells(holders, 'or')];
}

/** The XY-Wing and the XYZ-Wing. */
const PIVOT_WING: Sentence<House> = {
  en: (step, say) => {
    const [pivot, one, other, holders] = partsOfWing(step, say);
    return `${pivot!} sees ${one!} and ${other!}. Whichever digit it takes, ${holders!} is ${struckDigit(step, say)}, so ${say.removal(step)}.`;
  },
  fr: (step, say) => {
    const [pivot, one, other, holders] = partsOfWing(step, say);
    return `${pivot!} voit ${one!} et ${other!}. Quel que soit son chiffre, ${holders!} vaut ${struckDigit(step, say)} : ${say.removal(step)}.`;
  },
};

const W_WING: Sentence<House> = {
  en: (step, say) =>
    `${say.cells(groupOf(step, 0))} can only be ${say.digits(step.digits, 'or')}. If both were ${say.digit(step.links[0]?.to.digit)}, that digit would lose its two places in ${say.house(step.houses[0])} (${say.cells(groupOf(step, 1))}). One of them is thus ${struckDigit(step, say)}, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `${say.cells(groupOf(step, 0))} ne peuvent valoir que ${say.digits(step.digits, 'or')}. Si toutes deux valaient ${say.digit(step.links[0]?.to.digit)}, ce chiffre perdrait ses deux places dans ${say.house(step.houses[0])} (${say.cells(groupOf(step, 1))}). L’une d’elles vaut donc ${struckDigit(step, say)} : ${say.removal(step)}.`,
};

function colorGroups(step: GridStep, say: Say): string[] {
  return [0, 1].map((i) => say.cells(groupOf(step, i)));
}

function strikesAColor(step: GridStep): boolean {
  const cells = step.eliminations.map(({ cell }) => cell);
  return digitsIn(step, cells).length > 0;
}

const COLORING: Sentence<House> = {
  en: (step, say) =>
    `along the houses where it has two places, the ${struckDigit(step, say)} goes either in ${colorGroups(step, say).join(', or else in ')}. ${strikesAColor(step) ? 'Two cells of one group see each other' : "A cell that sees both groups can't hold it"}, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `en suivant les unités où il n’a que deux places, le ${struckDigit(step, say)} va soit en ${colorGroups(step, say).join(', soit en ')}. ${strikesAColor(step) ? 'Deux cases d’un même groupe se voient' : 'Une case qui voit les deux groupes ne peut pas le contenir'} : ${say.removal(step)}.`,
};

function almostLockedSets(step: GridStep, say: Say): string[] {
  return [0, 1].map((i) => {
    const cells = groupOf(step, i);
    const digits = digitsIn(step, cells).map((digit) => say.digit(digit));
    return `${say.cells(cells)} (${digits.join(', ')})`;
  });
}

function struckDigits({ eliminations }: GridStep, say: Say): string {
  return say.digits(distinctDigits(eliminations));
}

const ALS_XZ: Sentence<House> = {
  en: (step, say) =>
    `two groups each have one candidate more than they have cells: ${almostLockedSets(step, say).join('; and ')}. Only one can hold the ${step.digits.map((it) => say.digit(it)).join(', or likewise the ')}, and the other then takes all its other digits. Between them they must hold ${struckDigits(step, say)}, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `deux groupes ont chacun un candidat de plus que de cases : ${almostLockedSets(step, say).join(' ; et ')}. Un seul peut contenir le ${step.digits.map((it) => say.digit(it)).join(', ou de même le ')}, et l’autre prend alors tous ses autres chiffres. À eux deux, ils contiennent forcément ${struckDigits(step, say)} : ${say.removal(step)}.`,
};

type RectanglePart = 'corners' | 'roof' | 'extras' | 'kept' | 'subset';

function partsOfRectangle(step: GridStep, say: Say): Record<RectanglePart, string> {
  const roof = groupOf(step, 1);
  const extras = digitsIn(step, roof).filter((digit) => !step.digits.includes(digit));
  return {
    corners: say.cells([...groupOf(step, 0), ...roof].sort((a, b) => a.y - b.y || a.x - b.x)),
    roof: say.cells(roof, 'or'),
    extras: say.digits(extras, 'or'),
    subset: say.digits(
      [...new Set([...extras, ...digitsIn(step, step.groups[2] ?? [])])].sort((a, b) => a - b),
    ),
    kept: say.digit(step.digits.find((digit) => digit !== step.eliminations[0]?.digit)),
  };
}

const UNIQUE_RECTANGLE: Sentence<House> = {
  en: (step, say) => {
    const { corners, roof, extras, kept, subset } = partsOfRectangle(step, say);
    const [house] = step.houses;
    const more = step.groups[2]
      ? ` With ${say.cells(groupOf(step, 2))}, that uses up the digits ${subset} in ${say.house(house)}.`
      : house
        ? ` The other of these two cells takes the ${kept} in ${say.house(house)}.`
        : '';
    return `if ${corners} held only ${say.digits(step.digits)}, swapping these digits would give a second solution. Hence ${roof} is ${extras}.${more} So ${say.removal(step)}.`;
  },
  fr: (step, say) => {
    const { corners, roof, extras, kept, subset } = partsOfRectangle(step, say);
    const [house] = step.houses;
    const more = step.groups[2]
      ? ` Avec ${say.cells(groupOf(step, 2))}, cela épuise les chiffres ${subset} dans ${say.house(house)}.`
      : house
        ? ` L’autre de ces deux cases reçoit le ${kept} dans ${say.house(house)}.`
        : '';
    return `si ${corners} ne contenaient que ${say.digits(step.digits)}, échanger ces chiffres donnerait une seconde solution. ${roof} vaut donc ${extras}.${more} Par conséquent, ${say.removal(step)}.`;
  },
};

const BUG_PLUS_ONE: Sentence<House> = {
  en: ({ cells, digits }, say) =>
    `without the ${say.digit(digits[0])} in ${say.cell(cells[0])}, each empty cell would have two candidates, and each candidate two places in each house. Such a grid never has exactly one solution, so ${say.cell(cells[0])} is ${say.digit(digits[0])}.`,
  fr: ({ cells, digits }, say) =>
    `sans le ${say.digit(digits[0])} en ${say.cell(cells[0])}, chaque case vide aurait deux candidats, et chaque candidat deux places par unité. Une telle grille n’a jamais de solution unique, donc ${say.cell(cells[0])} vaut ${say.digit(digits[0])}.`,
};

/** Each rule's name in English and in French, and its sentence. */
export const SUDOKU_WORDINGS: Readonly<Record<Rule | Mistake, Wording<House>>> = {
  ...common.COMMON_WORDINGS,
  'full-house': ['Full house', 'Dernière case', common.FULL_HOUSE],
  'hidden-single': ['Hidden single', 'Singleton caché', common.HIDDEN_SINGLE],
  'naked-single': ['Naked single', 'Singleton nu', common.NAKED_SINGLE],
  pointing: ['Pointing', 'Candidats pointants', INTERSECTION],
  claiming: ['Claiming', 'Candidats verrouillés', INTERSECTION],
  'common-peer': ['Common peer', 'Voisine commune', common.COMMON_PEER],
  'x-wing': ['X-Wing', 'X-Wing', FISH],
  swordfish: ['Swordfish', 'Espadon', FISH],
  skyscraper: ['Skyscraper', 'Gratte-ciel', TWO_PAIRS],
  'two-string-kite': ['2-String Kite', 'Cerf-volant', TWO_PAIRS],
  'xy-wing': ['XY-Wing', 'XY-Wing', PIVOT_WING],
  'empty-rectangle': ['Empty Rectangle', 'Rectangle vide', EMPTY_RECTANGLE],
  'xyz-wing': ['XYZ-Wing', 'XYZ-Wing', PIVOT_WING],
  'w-wing': ['W-Wing', 'W-Wing', W_WING],
  'unique-rectangle': ['Unique rectangle', 'Rectangle unique', UNIQUE_RECTANGLE],
  'naked-quad': ['Naked quad', 'Quadruplet nu', common.NAKED_SUBSET],
  jellyfish: ['Jellyfish', 'Méduse', FISH],
  'hidden-quad': ['Hidden quad', 'Quadruplet caché', common.HIDDEN_SUBSET],
  'bug-plus-one': ['BUG+1', 'BUG+1', BUG_PLUS_ONE],
  'finned-x-wing': ['Finned X-Wing', 'X-Wing à nageoire', FINNED_FISH],
  'finned-swordfish': ['Finned Swordfish', 'Espadon à nageoire', FINNED_FISH],
  'finned-jellyfish': ['Finned Jellyfish', 'Méduse à nageoire', FINNED_FISH],
  'simple-coloring': ['Simple colouring', 'Coloriage simple', COLORING],
  'x-chain': ['X-chain', 'Chaîne X', common.CHAIN],
  'xy-chain': ['XY-chain', 'Chaîne XY', common.CHAIN],
  'alternating-chain': [
    'Alternating inference chain',
    'Chaîne d’inférences alternées',
    common.CHAIN,
  ],
  'als-xz': ['ALS-XZ', 'ALS-XZ', ALS_XZ],
  'forcing-chain': ['Forcing chain', 'Chaîne forcée', common.CONTRADICTION],
  hypothesis: ['Hypothesis', 'Hypothèse', common.HYPOTHESIS],
};
