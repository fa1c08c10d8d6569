// The clauses that say why a digit would take a sum off its total.

import { checkArray, checkObject } from '../../../core/check.js';
import type { Miss, Sum } from './evidence.js';
import { addition, nameOfTerm, pick, type Say } from './phrases.js';
import type { Step } from './step.js';

type SumTerm = Sum['terms'][number];

/** "With 8 or 9 in R1C5, the other cells would have to make 15 or 14, but they make at least 16". */
export function missesInCell(step: Step, say: Say): string {
  const cell = say.cell(step.eliminations[0]?.cell);
  const { terms, total } = openPartOf(step);
  const weight = terms.find((term) => say.cell(term.cell) === cell)?.weight ?? 0;
  const others = terms.filter((term) => say.cell(term.cell) !== cell);
  const clauses = missesOf(step).map((miss) => {
    const digits = say.digits(miss.digits, 'or');
    const amounts = miss.digits.map((digit) => total - weight * digit);
    const outcome = shortfall(others, amounts, miss, say);
    return pick(say, [
      `With ${digits} in ${cell}, ${outcome}`,
      `Avec ${digits} en ${cell}, ${outcome}`,
    ]);
  });
  return clauses.join('. ');
}

/** "Without the 1, R1C1 + R1C2 + R2C1 would have to be 8, but is at least 9". */
export function missWithout(step: Step, say: Say): string {
  const { terms, total } = openPartOf(step);
  const digit = say.digit(step.digits[0]);
  const [miss] = missesOf(step);
  checkObject('step.misses[0]', miss);
  const outcome = shortfall(terms, [total], miss!, say);
  return pick(say, [`Without the ${digit}, ${outcome}`, `Sans le ${digit}, ${outcome}`]);
}

/** "Apart from R3C3, the left side is at least 1 + 2 + 2 = 5, and the right side is at most 8". */
export function boundsOfSides(step: Step, say: Say): string {
  checkArray('step.bounds.digits', checkObject('step.bounds', step.bounds).digits);
  checkObject('step.sum', step.sum);
  const { side, added, subtracted, digits } = step.bounds!;
  const { terms, total } = step.sum!;
  const amountsOf = (sign: number): number[] =>
    terms.flatMap(({ weight }, i) =>
      digits[i] && weight * sign > 0 ? [Math.abs(weight) * digits[i]] : [],
    );
  const limits = [pick(say, ['at least', 'au moins']), pick(say, ['at most', 'au plus'])];
  const [ofLeft, ofRight] = side === 'least' ? limits : limits.reverse();
  const left = `${ofLeft!} ${addition(amountsOf(1), added)}`;
  const right = `${ofRight!} ${addition(amountsOf(-1), subtracted + total)}`;
  const sides = [
    added > 0 && pick(say, [`the left side is ${left}`, `le côté gauche vaut ${left}`]),
    subtracted > 0 && pick(say, [`the right side is ${right}`, `le côté droit vaut ${right}`]),
  ].filter((clause) => clause !== false);
  const cell = say.cell(step.eliminations[0]?.cell);
  const rest = say.list(sides) || pick(say, ['nothing is added', 'rien ne s’ajoute']);
  return pick(say, [`Apart from ${cell}, ${rest}`, `Hormis ${cell}, ${rest}`]);
}

function missesOf({ misses }: Step): readonly Miss[] {
  for (const miss of checkArray('step.misses', misses)) {
    checkArray('step.misses[].digits', checkObject('step.misses[]', miss).digits);
  }
  return misses;
}

/** The terms whose cells are empty, and what they must make. */
function openPartOf({ sum }: Step): { terms: SumTerm[]; total: number } {
  checkObject('step.sum', sum);
  return {
    terms: sum!.terms.filter(({ digit }) => digit === null),
    total: sum!.terms.reduce((left, { weight, digit }) => left - weight * (digit ?? 0), sum!.total),
  };
}

/** "R1C1 + R1C2 would have to be 8, but is at least 9". The signs are turned if that reads better. */
function shortfall(terms: readonly SumTerm[], amounts: number[], miss: Miss, say: Say): string {
  const sign = terms.some(({ weight }) => weight > 0) ? 1 : -1;
  const show = (amount: number): string => String(sign * amount).replace('-', '−');
  const sum = expression(
    terms.map((term) => ({ ...term, weight: sign * term.weight })),
    say,
  );
  const wanted = say.list(amounts.map(show), 'or');
  const [below, above] = (sign > 0 ? [miss.below, miss.above] : [miss.above, miss.below]).map(
    (amount) => (amount === null ? null : show(amount)),
  );
  let outcome = pick(say, [
    "those cells can't be filled",
    'ces cases ne peuvent pas être remplies',
  ]);
  if (below && above) {
    outcome = pick(say, [
      `comes no nearer than ${below} or ${above}`,
      `vaut au plus près ${below} ou ${above}`,
    ]);
  } else if (below) {
    outcome = pick(say, [`is at most ${below}`, `vaut au plus ${below}`]);
  } else if (above) {
    outcome = pick(say, [`is at least ${above}`, `vaut au moins ${above}`]);
  }
  return pick(say, [
    `${sum} would have to be ${wanted}, but ${outcome}`,
    `${sum} devrait valoir ${wanted}, mais ${outcome}`,
  ]);
}

/** "R1C1 + R1C2 − R2C2". */
function expression(terms: readonly SumTerm[], say: Say): string {
  const side = (sign: number): string[] =>
    terms.filter(({ weight }) => weight * sign > 0).map((term) => nameOfTerm(term, say));
  return [side(1).join(' + '), ...side(-1)].join(' − ');
}
