// The words of hints and guesses, in English and French.

import type { Locale } from '../../core/locale.js';
import type { Rule } from '../rules.js';
import type { GuessReason } from '../solving/guessing/best-guess.js';
import type { NumberPattern } from './step.js';

/** A deduction's parts, ready to go into a sentence. */
interface DeductionFacts {
  /** Its first two numbers, as in "the 2 at R1C3", and their cells alone. */
  readonly first: string;
  readonly second: string;
  readonly firstCell: string;
  readonly secondCell: string;
  readonly numbers: string;
  /** For `single`, the number; for `pair`, how many more mines the first needs than the second. */
  readonly amount: number;
  readonly knownMines: number;
  readonly findsSafe: boolean;
}

export interface SentenceWords {
  readonly number: (value: number, cell: string) => string;
  readonly others: (count: number) => string;
  readonly safe: (cells: string, count: number) => string;
  readonly mines: (cells: string, count: number) => string;
  readonly earlier: (mines: number) => string;
  readonly so: string;
  readonly and: string;
  readonly colon: string;
  /** `isReduced` says that the numbers show more than the pattern's, since they touch known mines. */
  readonly pattern: (pattern: NumberPattern, isReduced: boolean) => string;
  readonly rules: Readonly<Record<Rule, string>>;
  readonly lookAt: (things: string) => string;
  readonly minesLeft: string;
  readonly reasons: Readonly<Record<Rule, (facts: DeductionFacts) => string>>;
  readonly guesses: Readonly<Record<GuessReason, (cell: string, percent: number) => string>>;
}

const mineCount = (count: number): string => `${count} ${count === 1 ? 'mine' : 'mines'}`;

const ENGLISH: SentenceWords = {
  number: (value, cell) => `the ${value} at ${cell}`,
  others: (count) => `${count} more`,
  safe: (cells, count) => `${cells} ${count === 1 ? 'is' : 'are'} safe`,
  mines: (cells, count) => `${cells} ${count === 1 ? 'is a mine' : 'are mines'}`,
  earlier: (mines) => `other deductions place ${mineCount(mines)}`,
  so: 'so',
  and: 'and',
  colon: ':',
  pattern: (pattern, isReduced) =>
    `a ${pattern} pattern${isReduced ? ', once the known mines are subtracted' : ''}`,
  rules: {
    single: 'one number at a time',
    pair: 'two numbers together',
    frontier: 'several numbers together',
    count: 'counting the mines',
  },
  lookAt: (things) => `look at ${things}`,
  minesLeft: 'the number of mines left',
  reasons: {
    single: ({ first, amount, findsSafe }) => {
      if (!findsSafe)
        return `${first} has just enough covered neighbours for its ${amount === 1 ? 'mine' : 'mines'}`;
      if (amount === 0) return `${first} touches no mine`;
      return `${first} already has its ${amount === 1 ? 'mine' : mineCount(amount)}`;
    },
    pair: ({ first, second, firstCell, secondCell, amount }) =>
      amount === 0
        ? `${first} and ${second} still need as many mines as each other, and ${secondCell} touches every unknown cell around ${firstCell}`
        : `${first} needs ${amount} more ${amount === 1 ? 'mine' : 'mines'} than ${second}, and has only ${amount} unknown ${amount === 1 ? 'cell' : 'cells'} that ${secondCell} does not touch`,
    frontier: ({ numbers }) => `every way to satisfy ${numbers} gives the same result here`,
    count: ({ knownMines, numbers }) =>
      `the total of mines${knownMines > 0 ? `, less the ${knownMines} found,` : ''} leaves no choice here${numbers && ` for any layout that satisfies ${numbers}`}`,
  },
  guesses: {
    safe: (cell) => `${cell} is certainly safe.`,
    safest: (cell, percent) =>
      `No cell is safer than ${cell}, whose chance of a mine is ${percent}%.`,
    'even-chance': (cell) =>
      `${cell} is an even chance that can’t be avoided, so there is nothing to gain by waiting.`,
    'better-chance': (cell, percent) =>
      `${cell} is not the safest cell, since its chance of a mine is ${percent}%, but it gives a better chance of winning.`,
  },
};

const FRENCH: SentenceWords = {
  number: (value, cell) => `le ${value} en ${cell}`,
  others: (count) => `${count} autres`,
  safe: (cells, count) => `${cells} ${count === 1 ? 'est sûre' : 'sont sûres'}`,
  mines: (cells, count) => `${cells} ${count === 1 ? 'est minée' : 'sont minées'}`,
  earlier: (mines) => `d’autres déductions placent ${mineCount(mines)}`,
  so: 'donc',
  and: 'et',
  colon: '\u00a0:',
  pattern: (pattern, isReduced) =>
    `un motif ${pattern}${isReduced ? ', une fois les mines connues décomptées' : ''}`,
  rules: {
    single: 'un nombre à la fois',
    pair: 'deux nombres ensemble',
    frontier: 'plusieurs nombres ensemble',
    count: 'le décompte des mines',
  },
  lookAt: (things) => `regardez ${things}`,
  minesLeft: 'le nombre de mines restantes',
  reasons: {
    single: ({ first, amount, findsSafe }) => {
      const its = amount === 1 ? 'sa mine' : `ses ${amount} mines`;
      if (!findsSafe) return `${first} a juste assez de voisines couvertes pour ${its}`;
      return amount === 0 ? `${first} ne touche aucune mine` : `${first} a déjà ${its}`;
    },
    pair: ({ first, second, firstCell, secondCell, amount }) =>
      amount === 0
        ? `${first} attend encore autant de mines que ${second}, et ${secondCell} touche toutes les voisines inconnues de ${firstCell}`
        : `${first} attend ${mineCount(amount)} de plus que ${second}, et n’a ${amount === 1 ? 'qu’une case inconnue' : `que ${amount} cases inconnues`} hors de portée de ${secondCell}`,
    frontier: ({ numbers }) =>
      `toutes les façons de satisfaire ${numbers} donnent ici le même résultat`,
    count: ({ knownMines, numbers }) =>
      `le total des mines${knownMines > 0 ? `, dont ${knownMines} déjà ${knownMines === 1 ? 'trouvée' : 'trouvées'},` : ''} ne laisse ici aucun choix${numbers && ` si l’on veut satisfaire ${numbers}`}`,
  },
  guesses: {
    safe: (cell) => `${cell} est certainement sûre.`,
    safest: (cell, percent) =>
      `Aucune case n’est plus sûre que ${cell}, dont le risque de mine est de ${percent}\u00a0%.`,
    'even-chance': (cell) =>
      `${cell} se joue à une chance sur deux, et ce choix est inévitable\u00a0: rien ne sert d’attendre.`,
    'better-chance': (cell, percent) =>
      `${cell} n’est pas la case la plus sûre, avec un risque de mine de ${percent}\u00a0%, mais elle donne plus de chances de gagner.`,
  },
};

export const LANGUAGES: Readonly<Record<Locale, SentenceWords>> = { en: ENGLISH, fr: FRENCH };
