// What an address says: a text for each field of the form, and for each thing that the visitor gave.

import { messageOf } from './messages.js';

/** Undefined takes a value away. */
export type Changes = Readonly<Record<string, string | number | boolean | undefined>>;

/** A value that can't be used. The page puts the field's label before the message. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

export class Values {
  private readonly texts: ReadonlyMap<string, string>;

  constructor(entries: Iterable<readonly [string, string]> = []) {
    this.texts = new Map(entries);
  }

  get entries(): [string, string][] {
    return [...this.texts];
  }

  has(name: string): boolean {
    return this.texts.has(name);
  }

  text(name: string): string {
    return this.texts.get(name) ?? '';
  }

  /** Undefined for a field that is empty or not on offer. */
  optionalText(name: string): string | undefined {
    return this.text(name) || undefined;
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  optionalNumber(name: string): number | undefined {
    return this.text(name) === '' ? undefined : this.number(name);
  }

  /** The bounds in two fields, either of which may be empty. */
  range(minName: string, maxName: string): { min: number | undefined; max: number | undefined } {
    const [min, max] = [this.optionalNumber(minName), this.optionalNumber(maxName)];
    if (min === undefined || max === undefined || min <= max) return { min, max };
    throw new FieldError(maxName, `${max} is less than the minimum that you gave, ${min}`);
  }

  isOn(name: string): boolean {
    return this.text(name) === 'true';
  }

  /** Parses a text, such as a puzzle, and blames that parameter if it can't be read. */
  read<Value>(name: string, parse: (text: string) => Value): Value {
    try {
      return parse(this.text(name));
    } catch (error) {
      throw new FieldError(name, messageOf(error));
    }
  }

  with(changes: Changes): Values {
    const texts = new Map(this.texts);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) texts.delete(name);
      else texts.set(name, String(value));
    }
    return new Values(texts);
  }

  /** The names whose text is not the same in `other`. */
  differencesFrom(other: Values): string[] {
    const names = new Set([...this.texts.keys(), ...other.texts.keys()]);
    return [...names].filter((name) => this.texts.get(name) !== other.texts.get(name));
  }
}
