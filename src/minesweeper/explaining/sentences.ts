// Proofs as sentences, in English and French.

import type { Point } from '../../core/cell.js';
import { listOf, type Locale } from '../../core/locale.js';
import type { Rule } from '../rules.js';
import type { Deduction } from './step.js';

/** What a cell is called, and which cell a number stands on. */
export interface Names<Place, Shown> {
  readonly cell: (place: Place) => string;
  readonly placeOf: (number: Shown) => Place;
}

interface Numbered {
  readonly value: number;
}

/** A deduction's parts, ready to go into a sentence. */
interface Facts {
  readonly first: string;
  readonly second: string;
  readonly numbers: string;
  /** For `single`, the number; for `pair`, how many more mines the first needs than the second. */
  readonly amount: number;
  readonly knownMines: number;
  readonly findsSafe: boolean;
}

interface Language {
  readonly number: (value: number, cell: string) => string;
  readonly others: (count: number) => string;
  readonly safe: (cells: string, count: number) => string;
  readonly mines: (cells: string, count: number) => string;
  readonly earlier: (mines: number) => string;
  readonly so: string;
  readonly reasons: Readonly<Record<Rule, (facts: Facts) => string>>;
}

const LONGEST_PROOF_TOLD = 3;
const LONGEST_LIST = 6;

const mineCount = (count: number): string => `${count} ${count === 1 ? 'mine' : 'mines'}`;

const ENGLISH: Language = {
  number: (value, cell) => `the ${value} at ${cell}`,
  others: (count) => `${count} more`,
  safe: (cells, count) => `${cells} ${count === 1 ? 'is' : 'are'} safe`,
  mines: (cells, count) => `${cells} ${count === 1 ? 'is a mine' : 'are mines'}`,
  earlier: (mines) => `other deductions place ${mineCount(mines)}`,
  so: 'so',
  reasons: {
    single: ({ first, amount, findsSafe }) => {
      if (!findsSafe)
        return `${first} has just enough covered neighbours for its ${amount === 1 ? 'mine' : 'mines'}`;
      if (amount === 0) return `${first} touches no mine`;
      return `${first} already has its ${amount === 1 ? 'mine' : mineCount(amount)}`;
    },
    pair: ({ first, second, amount }) =>
      amount === 0
        ? `${first} and ${second} still need as many mines as each other, and the latter touches every unknown cell around the former`
        : `${first} needs ${amount} more ${amount === 1 ? 'mine' : 'mines'} than ${second}, and has only ${amount} unknown ${amount === 1 ? 'cell' : 'cells'} that the latter does not touch`,
    frontier: ({ numbers }) => `every way to satisfy ${numbers} gives the same result here`,
    count: ({ knownMines, numbers }) =>
      `the total of mines${knownMines > 0 ? `, less the ${knownMines} found,` : ''} leaves no choice here${numbers && ` for any layout that satisfies ${numbers}`}`,
  },
};

const FRENCH: Language = {
  number: (value, cell) => `le ${value} en ${cell}`,
  others: (count) => `${count} autres`,
  safe: (cells, count) => `${cells} ${count === 1 ? 'est sûre' : 'sont sûres'}`,
  mines: (cells, count) => `${cells} ${count === 1 ? 'est minée' : 'sont minées'}`,
  earlier: (mines) => `d’autres déductions placent ${mineCount(mines)}`,
  so: 'donc',
  reasons: {
    single: ({ first, amount, findsSafe }) => {
      const its = amount === 1 ? 'sa mine' : `ses ${amount} mines`;
      if (!findsSafe) return `${first} a juste assez de voisines couvertes pour ${its}`;
      return amount === 0 ? `${first} ne touche aucune mine` : `${first} a déjà ${its}`;
    },
    pair: ({ first, second, amount }) =>
      amount === 0
        ? `${first} attend encore autant de mines que ${second}, qui touche toutes ses voisines inconnues`
        : `${first} attend ${mineCount(amount)} de plus que ${second}, et n’a ${amount === 1 ? 'qu’une case inconnue' : `que ${amount} cases inconnues`} hors de portée de ce dernier`,
    frontier: ({ numbers }) =>
      `toutes les façons de satisfaire ${numbers} donnent ici le même résultat`,
    count: ({ knownMines, numbers }) =>
      `le total des mines${knownMines > 0 ? `, dont ${knownMines} déjà ${knownMines === 1 ? 'trouvée' : 'trouvées'},` : ''} ne laisse ici aucun choix${numbers && ` si l’on veut satisfaire ${numbers}`}`,
  },
};

const LANGUAGES = { en: ENGLISH, fr: FRENCH };

/** Rows and columns count from 1, as players do. */
export function nameByRow({ x, y }: Point, locale: Locale): string {
  return `${locale === 'fr' ? 'L' : 'R'}${y + 1}C${x + 1}`;
}

/** A long proof is shortened to its last deduction, and its last one by `hardestRule`. */
export function tellProof<Place, Shown extends Numbered>(
  proof: readonly Deduction<Place, Shown>[],
  hardestRule: Rule,
  names: Names<Place, Shown>,
  locale: Locale,
): string {
  const hardest = proof.filter(({ rule }) => rule === hardestRule).at(-1);
  const isTold = (deduction: Deduction<Place, Shown>): boolean =>
    proof.length <= LONGEST_PROOF_TOLD || deduction === hardest || deduction === proof.at(-1);
  const clauses = proof.filter(isTold).map((it) => clauseFor(it, names, locale));
  const untold = proof.reduce((sum, it) => sum + (isTold(it) ? 0 : it.mines.length), 0);
  if (untold > 0) clauses.unshift(LANGUAGES[locale].earlier(untold));
  return clauses.map((clause) => `${clause[0]!.toUpperCase()}${clause.slice(1)}.`).join(' ');
}

function clauseFor<Place, Shown extends Numbered>(
  deduction: Deduction<Place, Shown>,
  names: Names<Place, Shown>,
  locale: Locale,
): string {
  const language = LANGUAGES[locale];
  const { rule, numbers, knownMines, safe, mines } = deduction;
  const list = <Item>(items: readonly Item[], name: (item: Item) => string): string => {
    const named = items.length > LONGEST_LIST ? LONGEST_LIST - 1 : items.length;
    const listed = items.slice(0, named).map(name);
    return listOf(
      named < items.length ? [...listed, language.others(items.length - named)] : listed,
      locale,
    );
  };
  const nameNumber = (number: Shown): string =>
    language.number(number.value, names.cell(names.placeOf(number)));

  const reason = language.reasons[rule]({
    first: list(numbers.slice(0, 1), nameNumber),
    second: list(numbers.slice(1, 2), nameNumber),
    numbers: list(numbers, nameNumber),
    amount: rule === 'single' ? numbers[0]!.value : mines.length,
    knownMines: knownMines.length,
    findsSafe: safe.length > 0,
  });
  const findings = [];
  if (mines.length > 0) findings.push(language.mines(list(mines, names.cell), mines.length));
  if (safe.length > 0) findings.push(language.safe(list(safe, names.cell), safe.length));
  return `${reason}, ${language.so} ${findings.join(locale === 'fr' ? ', et ' : ', and ')}`;
}
