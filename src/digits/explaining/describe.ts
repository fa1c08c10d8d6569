// The frame of a step's sentence, in English and French: the rule's name, its reason, what follows.

import type { Point } from '../../core/cell.js';
import {
  checkArray,
  checkChoice,
  checkInteger,
  checkObject,
  checkStepObject,
} from '../../core/check.js';
import { listOf, resolveLocale, type DescribeOptions, type Locale } from '../../core/locale.js';
import { MAX_DIGIT } from '../bits.js';
import type { Candidate, StepOf } from './step.js';

/** A house with its article, if it takes one: "row 3", "la ligne 3". */
export type HouseNamer<House> = (house: House, locale: Locale) => string;

/** A whole sentence about a step, or several. */
export type Sentence<House> = Readonly<
  Record<Locale, (step: StepOf<string, House>, say: Speaker<House>) => string>
>;

/** Names the parts of a step in one language. A part that is missing or malformed throws. */
export class Speaker<House> {
  readonly locale: Locale;
  private readonly nameHouse: HouseNamer<House>;
  private readonly spell: (digit: number) => string;

  constructor(locale: Locale, nameHouse: HouseNamer<House>, spell: (digit: number) => string) {
    this.spell = spell;
    this.locale = locale;
    this.nameHouse = nameHouse;
  }

  cell(cell: Point | undefined): string {
    const { x, y } = checkObject('a cell of step', cell);
    const row = checkInteger('y', y, 0, Number.MAX_SAFE_INTEGER) + 1;
    const column = checkInteger('x', x, 0, Number.MAX_SAFE_INTEGER) + 1;
    return `${this.locale === 'fr' ? 'L' : 'R'}${row}C${column}`;
  }

  digit(digit: number | undefined): string {
    return this.spell(checkInteger('a digit of step', digit, 1, MAX_DIGIT));
  }

  house(house: House | undefined): string {
    if (house === undefined) throw new TypeError('step must name its house, received none');
    return this.nameHouse(house, this.locale);
  }

  /** "5 in R1C2". */
  candidate(candidate: Candidate | undefined): string {
    checkObject('a candidate of step', candidate);
    const { digit, cell } = candidate!;
    return `${this.digit(digit)} ${this.locale === 'fr' ? 'en' : 'in'} ${this.cell(cell)}`;
  }

  cells(cells: readonly Point[] | undefined, joint: 'and' | 'or' = 'and'): string {
    checkArray('the cells of step', cells);
    return this.list(
      cells!.map((cell) => this.cell(cell)),
      joint,
    );
  }

  digits(digits: readonly number[], joint: 'and' | 'or' = 'and'): string {
    return this.list(
      digits.map((digit) => this.digit(digit)),
      joint,
    );
  }

  houses(houses: readonly House[]): string {
    return this.list(houses.map((house) => this.house(house)));
  }

  list(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
    if (joint === 'and' || items.length < 2) return listOf(items, this.locale);
    return `${items.slice(0, -1).join(', ')} ${this.locale === 'fr' ? 'ou' : 'or'} ${items.at(-1)!}`;
  }

  /** "remove the 5 from R1C2, and the 6 from R1C3". Digits with the same cells go together. */
  removal({ eliminations }: StepOf<string, House>): string {
    const digitsByCells = new Map<string, number[]>();
    for (const digit of [...new Set(eliminations.map((it) => it.digit))].sort((a, b) => a - b)) {
      const cells = this.cells(
        eliminations.filter((it) => it.digit === digit).map((it) => it.cell),
      );
      digitsByCells.set(cells, [...(digitsByCells.get(cells) ?? []), digit]);
    }
    const [verb, the, from, and] =
      this.locale === 'fr' ? ['retirez', 'le', 'de', 'et'] : ['remove', 'the', 'from', 'and'];
    const named = (digit: number): string => `${the} ${this.digit(digit)}`;
    const parts = [...digitsByCells].map(
      ([cells, all]) => `${this.list(all.map(named))} ${from} ${cells}`,
    );
    const last = parts.pop() ?? '';
    return `${verb} ${parts.length > 0 ? `${parts.join(', ')}, ${and} ` : ''}${last}`;
  }
}

/** Checks that the candidates and the links are lists of the right things, whatever their values. */
export function checkEvidence(step: unknown): void {
  const fields = checkStepObject(step);
  const checkCandidate = (name: string, candidate: unknown): unknown =>
    checkObject(`${name}.cell`, checkObject(name, candidate).cell);
  for (const list of ['placements', 'eliminations', 'candidates']) {
    for (const item of checkArray(`step.${list}`, fields[list]))
      checkCandidate(`step.${list}[]`, item);
  }
  for (const link of checkArray('step.links', fields.links)) {
    const { from, to } = checkObject('step.links[]', link);
    checkCandidate('step.links[].from', from);
    checkCandidate('step.links[].to', to);
  }
  for (const group of checkArray('step.groups', fields.groups)) {
    for (const cell of checkArray('step.groups[]', group)) checkObject('step.groups[][]', cell);
  }
}

/** @throws `TypeError` or `RangeError` for something that is not a step, or an unknown locale. */
export function describeStep<Name extends string, House>(
  step: StepOf<Name, House>,
  options: DescribeOptions,
  sentences: Readonly<Record<Name, Sentence<House>>>,
  nameHouse: HouseNamer<House>,
  spell: (digit: number) => string = String,
): string {
  const locale = resolveLocale(options);
  const fields = checkStepObject(step);
  const rule = checkChoice('step.rule', fields.rule, Object.keys(sentences) as Name[]);
  for (const list of ['houses', 'cells', 'digits']) checkArray(`step.${list}`, fields[list]);
  checkEvidence(step);
  const text = sentences[rule][locale](step, new Speaker(locale, nameHouse, spell));
  // French sets a no-break space before these signs.
  return locale === 'fr' ? text.replace(/ ([:;])/g, '\u00a0$1') : text;
}
