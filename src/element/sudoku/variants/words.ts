// What <variant-grid> says beside what every digit grid does, in English and French.

import type { DigitGridMessages } from '../../digit-grid/messages.js';
import type { Complete } from '../../shared/messages.js';
import type { Dictionary, SharedWords } from '../../shared/words.js';
import type { VariantMessages } from './messages.js';

export type VariantWords = SharedWords & Complete<VariantMessages>;
type OwnName = Exclude<keyof VariantMessages, keyof DigitGridMessages>;
type OwnWords = Pick<VariantWords, OwnName | 'name' | 'goal' | 'region' | 'ready'>;

function constraintWith(of: string): OwnWords['constraint'] {
  return (kind, value, cells) => `${kind}${value && ` ${of} ${value}`}${cells && ` (${cells})`}`;
}

const ENGLISH: OwnWords = {
  name: 'Sudoku variant',
  goal: 'Fill the grid so that each row, each column and each box holds every digit once.',
  region: (region) => `box ${region}`,
  ready: 'Select a cell, then a digit. Help has the rules of this puzzle.',
  rules: () => undefined,
  kinds: {
    cage: 'cage',
    house: 'extra region',
    'little-killer': 'diagonal sum',
    sandwich: 'sandwich',
    'x-sum': 'X-sum',
    skyscraper: 'skyscraper count',
    arrow: 'arrow',
    thermometer: 'thermometer',
    'slow-thermometer': 'slow thermometer',
    whisper: 'whisper line',
    renban: 'renban line',
    palindrome: 'palindrome line',
    between: 'between line',
    'region-sum': 'region sum line',
    entropic: 'entropic line',
    zipper: 'zipper line',
    'white-dot': 'white dot',
    'black-dot': 'black dot',
    x: 'X',
    v: 'V',
    greater: 'sign',
    odd: 'odd',
    even: 'even',
    quadruple: 'corner circle',
    'one-of': 'one',
    clone: 'clone',
    'column-index': 'index cell',
  },
  constraint: /* @__PURE__ */ constraintWith('of'),
  fromTo: (first, last) => `from ${first} to ${last}`,
};

const FRENCH: OwnWords = {
  name: 'Variante de Sudoku',
  goal: 'Remplissez la grille pour que chaque ligne, chaque colonne et chaque région contienne une fois chaque chiffre.',
  region: (region) => `région ${region}`,
  ready: 'Choisissez une case, puis un chiffre. Les règles de cette grille sont dans l’aide.',
  rules: () => undefined,
  kinds: {
    cage: 'cage',
    house: 'zone supplémentaire',
    'little-killer': 'somme diagonale',
    sandwich: 'sandwich',
    'x-sum': 'somme X',
    skyscraper: 'gratte-ciel',
    arrow: 'flèche',
    thermometer: 'thermomètre',
    'slow-thermometer': 'thermomètre lent',
    whisper: 'ligne de murmures',
    renban: 'ligne renban',
    palindrome: 'ligne palindrome',
    between: 'ligne entre deux cercles',
    'region-sum': 'ligne de sommes',
    entropic: 'ligne entropique',
    zipper: 'fermeture éclair',
    'white-dot': 'point blanc',
    'black-dot': 'point noir',
    x: 'X',
    v: 'V',
    greater: 'signe',
    odd: 'impair',
    even: 'pair',
    quadruple: 'cercle',
    'one-of': 'l’un',
    clone: 'clone',
    'column-index': 'case d’index',
  },
  constraint: /* @__PURE__ */ constraintWith('de'),
  fromTo: (first, last) => `de ${first} à ${last}`,
};

export const WORDS: Dictionary<OwnWords> = { en: ENGLISH, fr: FRENCH };
