// Steps and guesses as sentences, however their cells are named.

import type { Point } from '../../core/cell.js';
import { checkChoice } from '../../core/check.js';
import { listOf, resolveLocale, type DescribeOptions, type Locale } from '../../core/locale.js';
import { checkOptions } from '../../core/options.js';
import type { Rule } from '../rules.js';
import type { BestGuessResult } from '../solving/guessing/best-guess.js';
import { checkGuess, checkProof, type CellChecks } from './checks.js';
import type { Deduction, Step } from './step.js';
import { LANGUAGES, type SentenceWords } from './words.js';

/**
 * The options of `describe`.
 *
 * @group Explaining
 */
export interface MinesweeperDescribeOptions extends DescribeOptions {
  /**
   * How much of a step to tell, for a hint in stages. `'where'` gives the numbers to look at, and
   * `'rule'` adds the name of the pattern or the rule. Only `'full'`, the default, names a covered
   * cell.
   */
  readonly detail?: 'where' | 'rule' | 'full' | undefined;
}

/** How to check a cell, what it is called, and which cell a number stands on. */
export interface CellNames<Place, Shown> extends CellChecks {
  readonly nameOf: (place: Place, locale: Locale) => string;
  readonly placeOf: (number: Shown) => Place;
}

interface Numbered {
  readonly value: number;
}

const LONGEST_PROOF_TOLD = 3;
const LONGEST_LIST = 6;

/** Rows and columns count from 1, as players do. */
export function nameByRow({ x, y }: Point, locale: Locale): string {
  return `${locale === 'fr' ? 'L' : 'R'}${y + 1}C${x + 1}`;
}

export function inWords<Place, Shown extends Numbered>(
  subject: Step<Place, Shown> | Deduction<Place, Shown> | BestGuessResult<Place>,
  options: MinesweeperDescribeOptions,
  names: CellNames<Place, Shown>,
): string {
  const writer = new ClauseWriter(resolveLocale(options), names);
  const given = checkOptions(options, { detail: true });
  const detail = checkChoice('detail', given.detail ?? 'full', ['where', 'rule', 'full']);
  if ('reason' in Object(subject)) return writer.guess(subject as BestGuessResult<Place>);

  const step = subject as Step<Place, Shown>;
  const proof = checkProof(step, names);
  const clauses =
    detail === 'full'
      ? writer.proof(proof, step.rule)
      : [writer.whereToLook(proof, step.rule, detail)];
  return clauses.map((clause) => `${clause[0]!.toUpperCase()}${clause.slice(1)}.`).join(' ');
}

class ClauseWriter<Place, Shown extends Numbered> {
  private readonly language: SentenceWords;

  constructor(
    private readonly locale: Locale,
    private readonly names: CellNames<Place, Shown>,
  ) {
    this.language = LANGUAGES[locale];
  }

  guess(result: BestGuessResult<Place>): string {
    const { cell, probability, reason } = checkGuess(result, this.names);
    // 0% and 100% would say that the cell is certain.
    const percent = Math.min(99, Math.max(1, Math.round(100 * probability)));
    return this.language.guesses[reason](this.cell(cell), percent);
  }

  /** Where to look, and perhaps what for. */
  whereToLook(
    proof: readonly Deduction<Place, Shown>[],
    rule: Rule,
    detail: 'where' | 'rule',
  ): string {
    const { language } = this;
    // A long list is cut short, so it starts with the numbers that the full hint will name.
    const cited = [...toldOf(proof, rule), ...proof].flatMap(({ numbers }) => numbers);
    const numbers = new Set(cited.map((it) => this.number(it)));
    const things = rule === 'count' ? [language.minesLeft, ...numbers] : [...numbers];
    const where = language.lookAt(this.list(things));
    if (detail === 'where') return where;
    const name = this.pattern(lastBy(rule, proof)) ?? language.rules[rule];
    return `${name}${language.colon} ${where}`;
  }

  proof(proof: readonly Deduction<Place, Shown>[], hardestRule: Rule): string[] {
    const told = toldOf(proof, hardestRule);
    const clauses = told.map((deduction) => this.deduction(deduction));
    const untold = proof.reduce((sum, it) => sum + (told.includes(it) ? 0 : it.mines.length), 0);
    return untold > 0 ? [this.language.earlier(untold), ...clauses] : clauses;
  }

  private deduction(deduction: Deduction<Place, Shown>): string {
    const { language } = this;
    const { rule, numbers, knownMines, safe, mines } = deduction;
    const named = numbers.map((number) => this.number(number));
    const [first = '', second = ''] = named;
    const [firstCell = '', secondCell = ''] = numbers
      .slice(0, 2)
      .map((number) => this.cell(this.names.placeOf(number)));
    const reason = language.reasons[rule]({
      first,
      second,
      firstCell,
      secondCell,
      numbers: this.list(named),
      amount: rule === 'single' ? numbers[0]!.value : mines.length,
      knownMines: knownMines.length,
      findsSafe: safe.length > 0,
    });
    const findings = [];
    if (mines.length > 0) findings.push(language.mines(this.cells(mines), mines.length));
    if (safe.length > 0) findings.push(language.safe(this.cells(safe), safe.length));
    const clause = `${reason}, ${language.so} ${findings.join(`, ${language.and} `)}`;
    const pattern = this.pattern(deduction);
    return pattern ? `${pattern}${language.colon} ${clause}` : clause;
  }

  private pattern(deduction: Deduction<Place, Shown> | undefined): string | undefined {
    if (!deduction?.pattern) return undefined;
    return this.language.pattern(deduction.pattern, deduction.knownMines.length > 0);
  }

  private cell(place: Place): string {
    return this.names.nameOf(place, this.locale);
  }

  private cells(places: readonly Place[]): string {
    return this.list(places.map((place) => this.cell(place)));
  }

  private number(number: Shown): string {
    return this.language.number(number.value, this.cell(this.names.placeOf(number)));
  }

  private list(items: readonly string[]): string {
    if (items.length <= LONGEST_LIST) return listOf(items, this.locale);
    const listed = items.slice(0, LONGEST_LIST - 1);
    return listOf([...listed, this.language.others(items.length - listed.length)], this.locale);
  }
}

/** A long proof is shortened to its last deduction, and its last one by `hardestRule`. */
function toldOf<Told extends { readonly rule: Rule }>(
  proof: readonly Told[],
  hardestRule: Rule,
): readonly Told[] {
  if (proof.length <= LONGEST_PROOF_TOLD) return proof;
  const hardest = lastBy(hardestRule, proof);
  return proof.filter((deduction) => deduction === hardest || deduction === proof.at(-1));
}

function lastBy<Told extends { readonly rule: Rule }>(
  rule: Rule,
  proof: readonly Told[],
): Told | undefined {
  return proof.filter((deduction) => deduction.rule === rule).at(-1);
}
