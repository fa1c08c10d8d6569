// The sentences of the rules that are Sudoku's own. Each follows the rule's name and a colon.

import { checkArray } from '../../core/check.js';
import type { Point } from '../../core/cell.js';
import type { Sentence, Speaker, Wording } from '../../digits/explaining/describe.js';
import * as common from '../../digits/explaining/sentences.js';
import type { StepOf } from '../../digits/explaining/step.js';
import type { House } from '../houses.js';
import type { Step as SudokuStep } from './step.js';

type Step = StepOf<string, House>;
type Say = Speaker<House>;

type Sentences = Readonly<Record<SudokuStep['rule'], Wording<House>>>;

let sentences: Sentences | undefined;

/** Each rule's name in English and in French, and its sentence. */
export function allSentences(): Sentences {
  sentences ??= {
    'wrong-digit': ['Mistake', 'Erreur', common.wrongDigit()],
    'missing-mark': ['Mistake', 'Erreur', common.missingMark()],
    'full-house': ['Full house', 'Dernière case', common.fullHouse()],
    'hidden-single': ['Hidden single', 'Singleton caché', common.hiddenSingle()],
    'naked-single': ['Naked single', 'Singleton nu', common.nakedSingle()],
    pointing: ['Pointing', 'Candidats pointants', intersection()],
    claiming: ['Claiming', 'Candidats verrouillés', intersection()],
    'common-peer': ['Common peer', 'Voisine commune', common.commonPeer()],
    'naked-pair': ['Naked pair', 'Paire nue', common.nakedSubset()],
    'hidden-pair': ['Hidden pair', 'Paire cachée', common.hiddenSubset()],
    'naked-triple': ['Naked triple', 'Triplet nu', common.nakedSubset()],
    'hidden-triple': ['Hidden triple', 'Triplet caché', common.hiddenSubset()],
    'x-wing': ['X-Wing', 'X-Wing', fish()],
    swordfish: ['Swordfish', 'Espadon', fish()],
    skyscraper: ['Skyscraper', 'Gratte-ciel', twoPairs()],
    'two-string-kite': ['2-String Kite', 'Cerf-volant', twoPairs()],
    'xy-wing': ['XY-Wing', 'XY-Wing', pivotWing()],
    'empty-rectangle': ['Empty Rectangle', 'Rectangle vide', emptyRectangle()],
    'xyz-wing': ['XYZ-Wing', 'XYZ-Wing', pivotWing()],
    'w-wing': ['W-Wing', 'W-Wing', wWing()],
    'unique-rectangle': ['Unique rectangle', 'Rectangle unique', uniqueRectangle()],
    'naked-quad': ['Naked quad', 'Quadruplet nu', common.nakedSubset()],
    jellyfish: ['Jellyfish', 'Méduse', fish()],
    'hidden-quad': ['Hidden quad', 'Quadruplet caché', common.hiddenSubset()],
    'bug-plus-one': ['BUG+1', 'BUG+1', bugPlusOne()],
    'finned-x-wing': ['Finned X-Wing', 'X-Wing à nageoire', finnedFish()],
    'finned-swordfish': ['Finned Swordfish', 'Espadon à nageoire', finnedFish()],
    'finned-jellyfish': ['Finned Jellyfish', 'Méduse à nageoire', finnedFish()],
    'simple-coloring': ['Simple colouring', 'Coloriage simple', coloring()],
    'x-chain': ['X-chain', 'Chaîne X', common.chain()],
    'xy-chain': ['XY-chain', 'Chaîne XY', common.chain()],
    'alternating-chain': [
      'Alternating inference chain',
      'Chaîne d’inférences alternées',
      common.chain(),
    ],
    'als-xz': ['ALS-XZ', 'ALS-XZ', alsXz()],
    'forcing-chain': ['Forcing chain', 'Chaîne forcée', common.contradiction()],
    hypothesis: ['Hypothesis', 'Hypothèse', common.hypothesis()],
  };
  return sentences;
}

function groupOf({ groups }: Step, index: number): readonly Point[] {
  return checkArray(`step.groups[${index}]`, groups[index]) as Point[];
}

/** The digits that the step lists for some cells. */
function digitsIn({ candidates }: Step, cells: readonly Point[]): number[] {
  const held = candidates.filter(({ cell }) =>
    cells.some(({ x, y }) => x === cell.x && y === cell.y),
  );
  return [...new Set(held.map(({ digit }) => digit))].sort((a, b) => a - b);
}

function struckDigit({ eliminations }: Step, say: Say): string {
  return say.digit(eliminations[0]?.digit);
}

function intersection(): Sentence<House> {
  return {
    en: (step, say) =>
      `in ${say.house(step.houses[0])}, the ${say.digit(step.digits[0])} can only go in ${say.cells(step.cells, 'or')}, within ${say.house(step.houses[1])}. It can't go anywhere else there, so ${say.removal(step)}.`,
    fr: (step, say) =>
      `dans ${say.house(step.houses[0])}, le ${say.digit(step.digits[0])} ne peut aller qu’en ${say.cells(step.cells, 'or')}, donc dans ${say.house(step.houses[1])}. Il ne peut y figurer ailleurs : ${say.removal(step)}.`,
  };
}

/** "rows 1, 4 and 7": the first or the second half of a fish's houses. */
function linesOf({ houses }: Step, half: number, say: Say): string {
  const lines = houses.slice((half * houses.length) / 2, ((half + 1) * houses.length) / 2);
  const [first, ...others] = [lines[0], ...lines.slice(1)].map((line) => say.house(line));
  const plural = first!.replace(/^la/, 'les').replace(/ (?=\d)/, 's ');
  return say.list([plural, ...others.map((name) => name.replace(/\D/g, ''))]);
}

/** What the lines of a fish's cover are. */
function crossing({ houses }: Step, { locale }: Say): string {
  if (houses[0]?.kind === 'row') return locale === 'fr' ? 'colonnes' : 'columns';
  return locale === 'fr' ? 'lignes' : 'rows';
}

function fish(): Sentence<House> {
  return {
    en: (step, say) =>
      `in ${linesOf(step, 0, say)}, the ${say.digit(step.digits[0])} can only go in ${linesOf(step, 1, say)}. Each of those ${crossing(step, say)} thus gets it at one of the crossings, so ${say.removal(step)}.`,
    fr: (step, say) =>
      `dans ${linesOf(step, 0, say)}, le ${say.digit(step.digits[0])} ne peut aller que dans ${linesOf(step, 1, say)}. Chacune de ces ${crossing(step, say)} le reçoit donc à l’un des croisements : ${say.removal(step)}.`,
  };
}

function finnedFish(): Sentence<House> {
  return {
    en: (step, say) =>
      `in ${linesOf(step, 0, say)}, the ${say.digit(step.digits[0])} can only go in ${linesOf(step, 1, say)}, or in the fin, ${say.cells(groupOf(step, 1), 'or')}. Either the fin holds it, or those ${crossing(step, say)} all get it at the crossings, so ${say.removal(step)}.`,
    fr: (step, say) =>
      `dans ${linesOf(step, 0, say)}, le ${say.digit(step.digits[0])} ne peut aller que dans ${linesOf(step, 1, say)}, ou dans la nageoire, en ${say.cells(groupOf(step, 1), 'or')}. Soit la nageoire le contient, soit ces ${crossing(step, say)} le reçoivent toutes aux croisements : ${say.removal(step)}.`,
  };
}

/** The Skyscraper and the 2-String Kite. */
function twoPairs(): Sentence<House> {
  const parts = ({ cells, houses, digits }: Step, say: Say): string[] => [
    say.digit(digits[0]),
    ...[0, 1, 2, 3].map((i) => say.cell(cells[i])),
    ...[0, 1, 2].map((i) => say.house(houses[i])),
  ];
  return {
    en: (step, say) => {
      const [digit, a, b, c, d, first, second, meeting] = parts(step, say);
      return `in ${first!}, the ${digit!} goes in ${a!} or ${b!}; in ${second!}, it goes in ${c!} or ${d!}. Since ${b!} and ${c!} share ${meeting!}, either ${a!} or ${d!} is ${digit!}, so ${say.removal(step)}.`;
    },
    fr: (step, say) => {
      const [digit, a, b, c, d, first, second, meeting] = parts(step, say);
      return `dans ${first!}, le ${digit!} va en ${a!} ou ${b!} ; dans ${second!}, il va en ${c!} ou ${d!}. Comme ${b!} et ${c!} partagent ${meeting!}, l’une des cases ${a!} et ${d!} vaut ${digit!} : ${say.removal(step)}.`;
    },
  };
}

function emptyRectangle(): Sentence<House> {
  return {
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
}

/** The XY-Wing and the XYZ-Wing. */
function pivotWing(): Sentence<House> {
  const parts = (step: Step, say: Say): string[] => {
    const names = [0, 1, 2].map((i) => say.cell(step.cells[i]));
    const options = step.cells.map((cell) => say.digits(digitsIn(step, [cell]), 'or'));
    const holders = step.candidates.filter(({ digit }) => digit === step.eliminations[0]?.digit);
    return [
      ...names.map((name, i) => `${name} (${options[i]!})`),
      say.cells(
        holders.map(({ cell }) => cell),
        'or',
      ),
    ];
  };
  return {
    en: (step, say) => {
      const [pivot, one, other, holders] = parts(step, say);
      return `${pivot!} sees ${one!} and ${other!}. Whichever digit it takes, ${holders!} is ${struckDigit(step, say)}, so ${say.removal(step)}.`;
    },
    fr: (step, say) => {
      const [pivot, one, other, holders] = parts(step, say);
      return `${pivot!} voit ${one!} et ${other!}. Quel que soit son chiffre, ${holders!} vaut ${struckDigit(step, say)} : ${say.removal(step)}.`;
    },
  };
}

function wWing(): Sentence<House> {
  return {
    en: (step, say) =>
      `${say.cells(groupOf(step, 0))} can only be ${say.digits(step.digits, 'or')}. If both were ${say.digit(step.links[0]?.to.digit)}, that digit would lose its two places in ${say.house(step.houses[0])} (${say.cells(groupOf(step, 1))}). One of them is thus ${struckDigit(step, say)}, so ${say.removal(step)}.`,
    fr: (step, say) =>
      `${say.cells(groupOf(step, 0))} ne peuvent valoir que ${say.digits(step.digits, 'or')}. Si toutes deux valaient ${say.digit(step.links[0]?.to.digit)}, ce chiffre perdrait ses deux places dans ${say.house(step.houses[0])} (${say.cells(groupOf(step, 1))}). L’une d’elles vaut donc ${struckDigit(step, say)} : ${say.removal(step)}.`,
  };
}

function coloring(): Sentence<House> {
  const groups = (step: Step, say: Say): string[] => [0, 1].map((i) => say.cells(groupOf(step, i)));
  const strikesAColor = (step: Step): boolean =>
    digitsIn(
      step,
      step.eliminations.map(({ cell }) => cell),
    ).length > 0;
  return {
    en: (step, say) =>
      `along the houses where it has two places, the ${struckDigit(step, say)} goes either in ${groups(step, say).join(', or else in ')}. ${strikesAColor(step) ? 'Two cells of one group see each other' : "A cell that sees both groups can't hold it"}, so ${say.removal(step)}.`,
    fr: (step, say) =>
      `en suivant les unités où il n’a que deux places, le ${struckDigit(step, say)} va soit en ${groups(step, say).join(', soit en ')}. ${strikesAColor(step) ? 'Deux cases d’un même groupe se voient' : 'Une case qui voit les deux groupes ne peut pas le contenir'} : ${say.removal(step)}.`,
  };
}

function alsXz(): Sentence<House> {
  const sets = (step: Step, say: Say): string[] =>
    [0, 1].map((i) => {
      const cells = groupOf(step, i);
      return `${say.cells(cells)} (${digitsIn(step, cells)
        .map((it) => say.digit(it))
        .join(', ')})`;
    });
  const struck = ({ eliminations }: Step, say: Say): string =>
    say.digits([...new Set(eliminations.map(({ digit }) => digit))].sort((a, b) => a - b));
  return {
    en: (step, say) =>
      `two groups each have one candidate more than they have cells: ${sets(step, say).join('; and ')}. Only one can hold the ${step.digits.map((it) => say.digit(it)).join(', or likewise the ')}, and the other then takes all its other digits. Between them they must hold ${struck(step, say)}, so ${say.removal(step)}.`,
    fr: (step, say) =>
      `deux groupes ont chacun un candidat de plus que de cases : ${sets(step, say).join(' ; et ')}. Un seul peut contenir le ${step.digits.map((it) => say.digit(it)).join(', ou de même le ')}, et l’autre prend alors tous ses autres chiffres. À eux deux, ils contiennent forcément ${struck(step, say)} : ${say.removal(step)}.`,
  };
}

function uniqueRectangle(): Sentence<House> {
  type Part = 'corners' | 'roof' | 'extras' | 'kept' | 'subset';
  const parts = (step: Step, say: Say): Record<Part, string> => {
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
  };
  return {
    en: (step, say) => {
      const { corners, roof, extras, kept, subset } = parts(step, say);
      const [house] = step.houses;
      const more = step.groups[2]
        ? ` With ${say.cells(groupOf(step, 2))}, that uses up the digits ${subset} in ${say.house(house)}.`
        : house
          ? ` The other of these two cells takes the ${kept} in ${say.house(house)}.`
          : '';
      return `if ${corners} held only ${say.digits(step.digits)}, swapping these digits would give a second solution. Hence ${roof} is ${extras}.${more} So ${say.removal(step)}.`;
    },
    fr: (step, say) => {
      const { corners, roof, extras, kept, subset } = parts(step, say);
      const [house] = step.houses;
      const more = step.groups[2]
        ? ` Avec ${say.cells(groupOf(step, 2))}, cela épuise les chiffres ${subset} dans ${say.house(house)}.`
        : house
          ? ` L’autre de ces deux cases reçoit le ${kept} dans ${say.house(house)}.`
          : '';
      return `si ${corners} ne contenaient que ${say.digits(step.digits)}, échanger ces chiffres donnerait une seconde solution. ${roof} vaut donc ${extras}.${more} Par conséquent, ${say.removal(step)}.`;
    },
  };
}

function bugPlusOne(): Sentence<House> {
  return {
    en: ({ cells, digits }, say) =>
      `without the ${say.digit(digits[0])} in ${say.cell(cells[0])}, each empty cell would have two candidates, and each candidate two places in each house. Such a grid never has exactly one solution, so ${say.cell(cells[0])} is ${say.digit(digits[0])}.`,
    fr: ({ cells, digits }, say) =>
      `sans le ${say.digit(digits[0])} en ${say.cell(cells[0])}, chaque case vide aurait deux candidats, et chaque candidat deux places par unité. Une telle grille n’a jamais de solution unique, donc ${say.cell(cells[0])} vaut ${say.digit(digits[0])}.`,
  };
}
