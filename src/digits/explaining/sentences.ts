// The sentences of the common rules. Each follows the rule's name and a colon.
// An article or a noun keeps each number from the one before it: "in row 3, the 2".

import { checkArray, checkObject } from '../../core/check.js';
import type { CommonSentence, Speaker } from './describe.js';
import type { Link, StepOf, Trial } from './step.js';

export const FULL_HOUSE: CommonSentence = {
  en: ({ houses, cells, digits }, say) =>
    `${say.cell(cells[0])} is the last empty cell of ${say.house(houses[0])}, so it is ${say.digit(digits[0])}.`,
  fr: ({ houses, cells, digits }, say) =>
    `${say.cell(cells[0])} est la dernière case vide dans ${say.house(houses[0])} ; elle vaut donc ${say.digit(digits[0])}.`,
};

export const HIDDEN_SINGLE: CommonSentence = {
  en: ({ houses, cells, digits }, say) =>
    `in ${say.house(houses[0])}, the ${say.digit(digits[0])} can only go in ${say.cell(cells[0])}.`,
  fr: ({ houses, cells, digits }, say) =>
    `dans ${say.house(houses[0])}, le ${say.digit(digits[0])} ne peut aller qu’en ${say.cell(cells[0])}.`,
};

export const NAKED_SINGLE: CommonSentence = {
  en: ({ cells, digits }, say) =>
    `${say.digit(digits[0])} is the only candidate left in ${say.cell(cells[0])}.`,
  fr: ({ cells, digits }, say) =>
    `le ${say.digit(digits[0])} est le seul candidat qui reste en ${say.cell(cells[0])}.`,
};

export const COMMON_PEER: CommonSentence = {
  en: (step, say) =>
    `in ${say.house(step.houses[0])}, the ${say.digit(step.digits[0])} must go in ${say.cells(step.cells, 'or')}. A cell that sees ${step.cells.length === 2 ? 'both' : 'them all'} can't hold it, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `dans ${say.house(step.houses[0])}, le ${say.digit(step.digits[0])} va forcément en ${say.cells(step.cells, 'or')}. Une case qui les voit ${step.cells.length === 2 ? 'toutes les deux' : 'toutes'} ne peut pas le contenir : ${say.removal(step)}.`,
};

/** With a house or without. */
export const NAKED_SUBSET: CommonSentence = {
  en: (step, say) => {
    const cells = say.cells(step.cells);
    const opening =
      step.houses.length > 0
        ? `in ${say.house(step.houses[0])}, the cells ${cells}`
        : `${cells} see each other and`;
    return `${opening} can only hold ${say.digits(step.digits)}. They use up these digits, so ${say.removal(step)}.`;
  },
  fr: (step, say) => {
    const cells = say.cells(step.cells);
    const opening =
      step.houses.length > 0
        ? `dans ${say.house(step.houses[0])}, les cases ${cells}`
        : `${cells} se voient et`;
    return `${opening} ne peuvent contenir que ${say.digits(step.digits)}. Ces chiffres leur sont donc réservés : ${say.removal(step)}.`;
  },
};

export const HIDDEN_SUBSET: CommonSentence = {
  en: (step, say) =>
    `in ${say.house(step.houses[0])}, the digits ${say.digits(step.digits)} can only go in ${say.cells(step.cells)}. They fill these cells, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `dans ${say.house(step.houses[0])}, les chiffres ${say.digits(step.digits)} ne peuvent aller qu’en ${say.cells(step.cells)}. Ils occupent donc ces cases : ${say.removal(step)}.`,
};

/** What each candidate of a chain is in turn, given the words for "is" and "is not". */
function claimsOf<House>(
  links: readonly Link[],
  say: Speaker<House>,
  is: string,
  isNot: string,
): string[] {
  return [links[0]?.from, ...links.map(({ to }) => to)].map(
    (it, i) => `${say.cell(it?.cell)} ${i % 2 === 0 ? isNot : is} ${say.digit(it?.digit)}`,
  );
}

function eitherEnd<House>(links: readonly Link[], say: Speaker<House>, is: string): string {
  const ends = [links[0]?.from, links.at(-1)?.to];
  const claims = ends.map((it) => `${say.cell(it?.cell)} ${is} ${say.digit(it?.digit)}`);
  return say.list(claims, 'or');
}

/** For any rule whose links are strong and weak in turn, with strong ends. */
export const CHAIN: CommonSentence = {
  en: (step, say) => {
    const [start, ...rest] = claimsOf(step.links, say, 'is', 'is not');
    return `if ${start!}, then ${say.list(rest)}. Thus ${eitherEnd(step.links, say, 'is')}, so ${say.removal(step)}.`;
  },
  fr: (step, say) => {
    const [start, ...rest] = claimsOf(step.links, say, 'vaut', 'ne vaut pas');
    return `si ${start!}, alors ${say.list(rest)}. Ainsi, ${eitherEnd(step.links, say, 'vaut')} : ${say.removal(step)}.`;
  },
};

function trialOf<House>({ trial }: StepOf<string, House>): Trial<House> {
  const { deadEnd, consequences } = checkObject('step.trial', trial);
  checkObject('step.trial.deadEnd', deadEnd);
  checkArray('step.trial.consequences', consequences);
  return trial!;
}

export const CONTRADICTION: CommonSentence = {
  en: (step, say) => {
    const { assumption, consequences, deadEnd } = trialOf(step);
    const forced = consequences.map(
      (it) =>
        `the ${say.candidate(it)} (${it.house === null ? 'last candidate' : `last place in ${say.house(it.house)}`})`,
    );
    const end =
      'cell' in deadEnd
        ? `no candidate in ${say.cell(deadEnd.cell)}`
        : `no place for the ${say.digit(deadEnd.digit)} in ${say.house(deadEnd.house)}`;
    return `placing the ${say.candidate(assumption)} would ${forced.length > 0 ? `force ${say.list(forced)}. That would ` : ''}leave ${end}, so ${say.removal(step)}.`;
  },
  fr: (step, say) => {
    const { assumption, consequences, deadEnd } = trialOf(step);
    const forced = consequences.map(
      (it) =>
        `le ${say.candidate(it)} (${it.house === null ? 'dernier candidat' : `dernière place dans ${say.house(it.house)}`})`,
    );
    const end =
      'cell' in deadEnd
        ? `aucun candidat en ${say.cell(deadEnd.cell)}`
        : `aucune place pour le ${say.digit(deadEnd.digit)} dans ${say.house(deadEnd.house)}`;
    return `placer le ${say.candidate(assumption)} ${forced.length > 0 ? `imposerait ${say.list(forced)}. Il ne resterait alors` : 'ne laisserait'} ${end} : ${say.removal(step)}.`;
  },
};

export const HYPOTHESIS: CommonSentence = {
  en: (step, say) =>
    `no simpler rule applies, but with the ${say.candidate(step.eliminations[0])}, every way to go on ends in a contradiction, so ${say.removal(step)}.`,
  fr: (step, say) =>
    `aucune règle plus simple ne s’applique, mais avec le ${say.candidate(step.eliminations[0])}, toutes les suites possibles mènent à une contradiction : ${say.removal(step)}.`,
};

const WRONG_DIGIT: CommonSentence = {
  en: ({ eliminations: wrong }, say) =>
    `${say.list(wrong.map((it) => `the ${say.candidate(it)}`))} ${wrong.length === 1 ? 'is wrong. Erase it' : 'are wrong. Erase them'}.`,
  fr: ({ eliminations: wrong }, say) =>
    `${say.list(wrong.map((it) => `le ${say.candidate(it)}`))} ${wrong.length === 1 ? 'est faux. Effacez-le' : 'sont faux. Effacez-les'}.`,
};

/** It names the cells alone, since the missing digit is the answer. */
const MISSING_MARK: CommonSentence = {
  en: ({ cells }, say) =>
    `the right digit is missing from the pencil marks of ${say.cells(cells)}.`,
  fr: ({ cells }, say) => `le bon chiffre manque parmi les candidats notés en ${say.cells(cells)}.`,
};

/** The rules that every engine calls by the same names. */
export const COMMON_WORDINGS = {
  'wrong-digit': ['Mistake', 'Erreur', WRONG_DIGIT],
  'missing-mark': ['Mistake', 'Erreur', MISSING_MARK],
  'naked-pair': ['Naked pair', 'Paire nue', NAKED_SUBSET],
  'hidden-pair': ['Hidden pair', 'Paire cachée', HIDDEN_SUBSET],
  'naked-triple': ['Naked triple', 'Triplet nu', NAKED_SUBSET],
  'hidden-triple': ['Hidden triple', 'Triplet caché', HIDDEN_SUBSET],
} as const;
