// The rules of a variant, as a player reads them before the first move.

import type { Point } from '../../core/cell.js';
import { listOf, resolveLocale, type DescribeOptions, type Locale } from '../../core/locale.js';
import { ALL_SHOWN_BY_SIGN, ofKinds, type Constraint, type Kind } from './constraint.js';
import { checkVariant, type Variant } from './variant.js';

/** A text in English and in French. */
export type Bilingual = readonly [en: string, fr: string];

interface RuleSentence {
  readonly kind: Kind;
  readonly text: string;
}

/** A word in braces is filled in. Constraints of one kind that differ in `{value}` get a sentence each. */
const SENTENCES = {
  house: [
    'No digit repeats in an extra region or on a marked diagonal.',
    'Aucun chiffre ne se répète dans une zone supplémentaire ni sur une diagonale marquée.',
  ],
  cage: [
    'The digits in a cage do not repeat, and add up to the number in its corner, if it has one.',
    'Les chiffres d’une cage ne se répètent pas, et leur somme est le nombre inscrit dans son coin, s’il y en a un.',
  ],
  'little-killer': [
    'A number outside the grid with an arrow is the sum of that diagonal, where digits may repeat.',
    'Un nombre fléché hors de la grille est la somme de cette diagonale, où les chiffres peuvent se répéter.',
  ],
  sandwich: [
    'A sandwich clue outside the grid is the sum of the digits between the 1 and the {size} of its row or column.',
    'Un indice sandwich, hors de la grille, est la somme des chiffres placés entre le 1 et le {size} de sa ligne ou de sa colonne.',
  ],
  'x-sum': [
    'A number in a circle outside the grid is the sum of the first X digits from its side, where X is the first of them.',
    'Un nombre cerclé hors de la grille est la somme des X premiers chiffres de son côté, X étant le premier d’entre eux.',
  ],
  skyscraper: [
    'A number in a box outside the grid counts the digits, from its side, that are larger than all before them.',
    'Un nombre encadré hors de la grille compte, depuis son côté, les chiffres plus grands que tous ceux qui les précèdent.',
  ],
  arrow: [
    'The digits along an arrow add up to the number in its circle, and may repeat.',
    'La somme des chiffres d’une flèche est le nombre de son cercle, et ils peuvent se répéter.',
  ],
  thermometer: [
    'The digits on a thermometer rise from its bulb.',
    'Les chiffres d’un thermomètre croissent depuis son réservoir.',
  ],
  'slow-thermometer': [
    'The digits on a slow thermometer rise or stay the same from its bulb.',
    'Les chiffres d’un thermomètre lent croissent ou restent égaux depuis son réservoir.',
  ],
  whisper: [
    'Neighbours on a whisper line{which} differ by at least {value}.',
    'Deux voisins sur une ligne de murmures{which} diffèrent d’au moins {value}.',
  ],
  renban: [
    'The digits on a renban line are consecutive, in any order, and do not repeat.',
    'Les chiffres d’une ligne renban sont consécutifs, dans n’importe quel ordre, et ne se répètent pas.',
  ],
  palindrome: [
    'A palindrome line reads the same from both ends.',
    'Une ligne palindrome se lit de même dans les deux sens.',
  ],
  between: [
    'The digits on a between line lie strictly between those in the circles at its ends.',
    'Les chiffres d’une ligne entre deux cercles sont strictement compris entre ceux de ces cercles.',
  ],
  'region-sum': [
    'A region sum line has the same sum each time that it passes through a region.',
    'Une ligne de sommes a la même somme à chacun de ses passages dans une région.',
  ],
  entropic: [
    'Any three cells in a row on an entropic line hold a low, a middle and a high digit.',
    'Trois cases qui se suivent sur une ligne entropique ont un petit chiffre, un moyen et un grand.',
  ],
  zipper: [
    'On a zipper line, cells equally far from the middle have the same sum, which is the middle digit if there is one.',
    'Sur une fermeture éclair, les cases à égale distance du milieu ont la même somme, qui est le chiffre du milieu s’il y en a un.',
  ],
  'white-dot': [
    'The digits on a white dot are consecutive{absence}.',
    'Un point blanc relie deux chiffres consécutifs{absence}.',
  ],
  'black-dot': [
    'On a black dot, one digit is twice the other{absence}.',
    'Un point noir relie un chiffre et son double{absence}.',
  ],
  x: [
    'The digits on an X add up to 10{absence}.',
    'Un X relie deux chiffres dont la somme est 10{absence}.',
  ],
  v: [
    'The digits on a V add up to 5{absence}.',
    'Un V relie deux chiffres dont la somme est 5{absence}.',
  ],
  greater: [
    'A sign between two cells points to the smaller digit.',
    'Un signe entre deux cases pointe vers le plus petit chiffre.',
  ],
  odd: ['A grey circle holds an odd digit.', 'Un disque gris contient un chiffre impair.'],
  even: ['A grey square holds an even digit.', 'Un carré gris contient un chiffre pair.'],
  quadruple: [
    'The digits in a circle on a corner are among the four cells around it.',
    'Les chiffres d’un cercle posé sur un coin figurent dans les quatre cases qui l’entourent.',
  ],
  'one-of': [
    'Only these digits may stand in {cells}: {value}.',
    'Seuls ces chiffres sont permis en {cells} : {value}.',
  ],
  clone: [
    'A cloned area holds the same digits as its copy, in the same places.',
    'Une zone clonée contient les mêmes chiffres que sa copie, aux mêmes places.',
  ],
  'column-index': [
    'The digit in an index cell is the column in which its row has the number of that cell’s own column.',
    'Le chiffre d’une case d’index est la colonne où sa ligne contient le numéro de la colonne de cette case.',
  ],
  custom: ['The rule “{value}” holds in {cells}.', 'La règle « {value} » s’applique en {cells}.'],
  'anti-knight': [
    'Cells a knight’s move apart hold different digits.',
    'Deux cases à un saut de cavalier ont des chiffres différents.',
  ],
  'anti-king': [
    'Cells a king’s move apart hold different digits.',
    'Deux cases à un pas de roi ont des chiffres différents.',
  ],
  'disjoint-groups': [
    'Cells at the same place in their regions hold different digits.',
    'Les cases à la même place dans leur région ont des chiffres différents.',
  ],
  'non-consecutive': [
    'Cells that share a side never hold consecutive digits.',
    'Deux cases adjacentes n’ont jamais des chiffres consécutifs.',
  ],
  'all-white-dots': [
    'Cells that share a side and have no dot are not consecutive.',
    'Deux cases adjacentes sans point ne sont pas consécutives.',
  ],
  'all-black-dots': [
    'Of two cells that share a side and have no dot, neither is twice the other.',
    'De deux cases adjacentes sans point, aucune n’est le double de l’autre.',
  ],
  'all-xv': [
    'Cells that share a side and have no X or V add up to neither 5 nor 10.',
    'Deux cases adjacentes sans X ni V ne totalisent ni 5 ni 10.',
  ],
} as const satisfies Record<Kind, Bilingual>;

const DIAGONALS: Bilingual = [
  'No digit repeats on either of the two long diagonals.',
  'Aucun chiffre ne se répète sur l’une des deux grandes diagonales.',
];
const ABSENCE: Bilingual = [', and a missing one tells nothing', ', et son absence n’apprend rien'];
const WHICH: Bilingual = [' that starts in @', ' qui part de @'];

/**
 * The rules of a variant in words, to show to a player: a sentence for each rule that it adds to
 * Sudoku's, in an order that does not depend on that of its constraints. The sentence of a dot, an X
 * or a V says if a missing one tells nothing. The setter's own words are in {@link Variant.about}.
 *
 * @throws `TypeError` unless `variant` is a Variant, and for a wrong option.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { describeRules, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const puzzle = new Variant(Sudoku.empty(9), [{ kind: 'anti-king' }]);
 * describeRules(puzzle); // → ['Cells a king’s move apart hold different digits.']
 * ```
 * @group Explaining
 */
export function describeRules(variant: Variant, options: DescribeOptions = {}): string[] {
  return ruleSentences(checkVariant(variant), resolveLocale(options)).map(({ text }) => text);
}

export function ruleSentences({ grid, constraints }: Variant, locale: Locale): RuleSentence[] {
  const pick = ([en, fr]: Bilingual): string => (locale === 'fr' ? fr : en);
  const sentences: RuleSentence[] = [];
  if (grid.shape.diagonals) sentences.push({ kind: 'house', text: pick(DIAGONALS) });
  for (const kind of Object.keys(SENTENCES) as Kind[]) {
    const ofKind = ofKinds(constraints, [kind]);
    const values = [...new Set(ofKind.map(valueOf))].sort();
    const mayBeMissing = !constraints.some((it) => it.kind === ALL_SHOWN_BY_SIGN[kind]);
    for (const value of values) {
      const lists = ofKind.flatMap((it) =>
        'cells' in it && valueOf(it) === value ? [it.cells] : [],
      );
      const starts = lists.map((cells) => cells[0]!);
      const words: Readonly<Record<string, string>> = {
        value,
        size: String(grid.size),
        cells: nameCells(lists.flat(), locale),
        which: values.length > 1 ? pick(WHICH).replace('@', nameCells(starts, locale)) : '',
        absence: mayBeMissing ? pick(ABSENCE) : '',
      };
      const text = pick(SENTENCES[kind]).replace(/\{(\w+)\}/g, (_, word: string) => words[word]!);
      sentences.push({ kind, text });
    }
  }
  return sentences;
}

/** What a constraint asks that its drawing may not show. */
function valueOf(constraint: Constraint): string {
  if ('difference' in constraint) return String(constraint.difference);
  if (constraint.kind === 'custom') return constraint.name;
  return constraint.kind === 'one-of' ? constraint.digits.join(', ') : '';
}

function nameCells(cells: readonly Point[], locale: Locale): string {
  const names = [...cells]
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(({ x, y }) => `${locale === 'fr' ? 'L' : 'R'}${y + 1}C${x + 1}`);
  return listOf([...new Set(names)], locale);
}
