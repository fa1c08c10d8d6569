// Flags: how a verb declares them, and their values in the types that the library takes. Whether a
// value is in range is for the library to say.

import type { BudgetOptions, Point, SvgOptions } from '../index.js';
import { UsageError } from './exit.js';

export interface FlagSpec {
  /** What follows the flag in `--help`, such as `N`. A flag without it is a switch. */
  readonly value?: string;
  readonly help: string;
  /** Another flag, without which this one is refused. */
  readonly needs?: string;
}

export type FlagSpecs = Readonly<Record<string, FlagSpec>>;

export const JSON_FLAG: FlagSpecs = { json: { help: 'write the result as JSON' } };

/** The options of every picture. `--width` is taken: it counts the columns of a puzzle. */
const LOOK_FLAGS: FlagSpecs = {
  'picture-width': { value: 'LENGTH', needs: 'svg', help: 'pixels, or a length such as 180mm' },
  theme: { value: 'print', needs: 'svg', help: 'black, white and greys, with heavier lines' },
  ink: { value: 'COLOUR', needs: 'svg', help: 'draw in this one colour' },
  paper: { value: 'COLOUR|none', needs: 'svg', help: 'the background' },
  font: { value: 'FAMILY', needs: 'svg', help: 'the font' },
  'line-width': { value: 'N', needs: 'svg', help: 'a multiple of the usual width of lines' },
};

export const OUTPUT_FLAGS: FlagSpecs = {
  ...JSON_FLAG,
  svg: { help: 'write a picture' },
  ...LOOK_FLAGS,
};

export const BUDGET_FLAGS: FlagSpecs = {
  'max-steps': { value: 'N', help: 'give up after this much work' },
  'timeout-ms': { value: 'N', help: 'give up after this many milliseconds' },
};

export const DIFFICULTY_FLAG: FlagSpecs = {
  difficulty: { value: 'NAME', help: 'easy, medium, hard, expert or extreme' },
};

export const LOCALE_FLAG: FlagSpecs = {
  locale: {
    value: 'TAG',
    help: 'the language of the explanation: fr or fr-CA; any other gets English',
  },
};

export type FlagValues = Readonly<Record<string, unknown>>;

export class Flags {
  readonly values: FlagValues;

  constructor(values: FlagValues) {
    this.values = values;
  }

  has(name: string): boolean {
    return this.values[name] !== undefined;
  }

  /** Refuses two or more of the flags together. */
  allowOneOf(...names: string[]): void {
    const given = names.filter((name) => this.has(name));
    if (given.length > 1) throw new UsageError(`choose one of --${given.join(' and --')}`);
  }

  /** Refuses any of the flags, so that none is ignored in silence. */
  refuse(names: readonly string[], context: string): void {
    const given = names.find((name) => this.has(name));
    if (given) throw new UsageError(`--${given} can't be used with ${context}`);
  }

  text(name: string): string | undefined {
    return this.values[name] as string | undefined;
  }

  /** A word in any letter case, for an option whose choices the library checks. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the option names the type
  choice<Choice extends string>(name: string): Choice | undefined {
    return this.text(name)?.toLowerCase() as Choice | undefined;
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (text.trim() !== '' && !Number.isNaN(Number(text))) return Number(text);
    throw new UsageError(`--${name} must be a number, received "${text}"`);
  }

  /** `N`, `MIN-MAX`, `MIN-` or `-MAX`. */
  range(name: string): { min: number | undefined; max: number | undefined } | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const match = /^\s*(?=\D*\d)(\d*)\s*(?:(?:[-–]|\.\.)\s*(\d*)\s*)?$/.exec(text);
    if (!match) {
      throw new UsageError(
        `--${name} must be a number or a range such as 30-40, received "${text}"`,
      );
    }
    const [, min, max = min] = match;
    return { min: min ? Number(min) : undefined, max: max ? Number(max) : undefined };
  }

  point(name: string): Point | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
    if (match) return { x: Number(match[1]), y: Number(match[2]) };
    throw new UsageError(`--${name} must be a cell such as 3,4, received "${text}"`);
  }

  /** The options that every picture takes. */
  look(): SvgOptions {
    const width = this.text('picture-width');
    const own = {
      ink: this.text('ink'),
      paper: this.text('paper'),
      font: this.text('font'),
      lineWidth: this.number('line-width'),
    };
    const theme = this.choice('theme');
    if (theme === undefined) return { width, theme: own };
    if (theme !== 'print') throw new UsageError(`--theme must be print, received "${theme}"`);
    if (Object.values(own).every((value) => value === undefined)) return { width, theme };
    throw new UsageError(
      'choose either --theme, or any of --ink, --paper, --font and --line-width',
    );
  }

  budget(): BudgetOptions {
    return { maxSteps: this.number('max-steps'), timeoutMs: this.number('timeout-ms') };
  }
}
