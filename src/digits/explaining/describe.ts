// The frame of a step's sentence, in English and French: the rule's name, its reason, what follows.

import type { Point } from '../../core/cell.js';
import {
  checkArray,
  checkChoice,
  checkInteger,
  checkObject,
  checkStepObject,
} from '../../core/check.js';
import {
  listOf,
  resolveLocale,
  type DescribeOptions as SharedDescribeOptions,
  type Locale,
} from '../../core/locale.js';
import { checkOptions } from '../../core/options.js';
import { MAX_DIGIT } from '../bits.js';
import { checkEvidence } from './check-step.js';
import { distinctDigits, type Candidate, type StepOf } from './step.js';

/**
 * The options of `describe`.
 *
 * @group Explaining
 */
export interface DescribeOptions extends SharedDescribeOptions {
  /**
   * How much to tell, for a hint in stages. `'where'` says where to look, `'rule'` adds the name of the
   * technique, and `'full'`, the default, explains the whole step. The first two give no digit away.
   */
  readonly detail?: 'where' | 'rule' | 'full' | undefined;
}

/** A house with its article, if it takes one: "row 3", "la ligne 3". */
type HouseNamer<House> = (house: House, locale: Locale) => string;

/** What follows a rule's name and a colon: the rest of a sentence about a step, and perhaps more. */
export type Sentence<House> = Readonly<
  Record<Locale, (step: StepOf<string, House>, say: Speaker<House>) => string>
>;

/** A sentence for the steps of any engine. */
export type CommonSentence = Readonly<
  Record<Locale, <House>(step: StepOf<string, House>, say: Speaker<House>) => string>
>;

/** A rule's name in English and in French, and its sentence. */
export type Wording<House> = readonly [en: string, fr: string, sentence: Sentence<House>];

/** Names the parts of a step in one language. A part that is missing or malformed throws. */
export class Speaker<House> {
  constructor(
    readonly locale: Locale,
    private readonly nameHouse: HouseNamer<House>,
    private readonly spell: (digit: number) => string,
  ) {}

  cell(cell: Point | undefined): string {
    const { x, y } = checkObject('a cell of step', cell);
    const row = checkInteger('y', y, 0) + 1;
    const column = checkInteger('x', x, 0) + 1;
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
    for (const digit of distinctDigits(eliminations)) {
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

/** @throws `TypeError` or `RangeError` for something that is not a step, or a wrong option. */
export function describeStep<Name extends string, House>(
  step: StepOf<Name, House> | Name,
  options: DescribeOptions,
  wordings: Readonly<Record<Name, Wording<House>>>,
  nameHouse: HouseNamer<House>,
  spell: (digit: number) => string = String,
): string {
  const locale = resolveLocale(options);
  const given = checkOptions(options, { detail: true });
  const detail = checkChoice('detail', given.detail ?? 'full', ['where', 'rule', 'full']);
  const nameOf = (rule: Name): string => wordings[rule][locale === 'fr' ? 1 : 0];
  if (typeof step === 'string' && Object.hasOwn(wordings, step)) return nameOf(step);

  const rule = checkChoice(
    'step.rule',
    checkStepObject(step).rule,
    Object.keys(wordings) as Name[],
  );
  checkEvidence(step);
  const sentence: Sentence<House> = detail === 'full' ? wordings[rule][2] : WHERE_TO_LOOK;
  const text = sentence[locale](step as StepOf<Name, House>, new Speaker(locale, nameHouse, spell));
  if (detail === 'where') return text.charAt(0).toUpperCase() + text.slice(1);
  // French sets a no-break space before these signs.
  return locale === 'fr'
    ? `${nameOf(rule)} : ${text}`.replace(/ ([:;])/g, '\u00a0$1')
    : `${nameOf(rule)}: ${text}`;
}

const WHERE_TO_LOOK: CommonSentence = {
  en: (step, say) => `look at ${placeOf(step, say)}.`,
  fr: (step, say) => `regardez ${placeOf(step, say)}.`,
};

/** It names houses where it can, since the cell of a hidden single is half of the answer. */
function placeOf<House>(step: StepOf<string, House>, say: Speaker<House>): string {
  if (step.trial) return say.cell(step.eliminations[0]?.cell);
  const hasHouses = step.houses.length > 0 && step.links.length === 0;
  return hasHouses ? say.houses(step.houses) : say.cells(step.cells);
}
