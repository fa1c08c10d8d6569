// The form of options: filling it, reading it, and saying what is wrong with a field.

import { find } from './dom.js';
import { FieldError, Values } from './values.js';

type Field = HTMLInputElement | HTMLSelectElement;

/** Which fields apply, given what the others say. One that is not named always does. */
export type Offers = (values: Values) => Readonly<Record<string, boolean>>;

const SWITCHES: Partial<Record<string, boolean>> = {
  ...Object.fromEntries(['true', 'on', 'yes', '1', ''].map((word) => [word, true])),
  ...Object.fromEntries(['false', 'off', 'no', '0'].map((word) => [word, false])),
};

export class Form {
  readonly element = find('options', HTMLFormElement);
  readonly alert = find('options-error');
  private readonly fields = [...this.element.querySelectorAll<Field>('[name]')];
  readonly defaults = new Values(this.fields.map((it) => [it.name, textOf(it)]));

  constructor(private readonly offers: Offers = () => ({})) {
    this.element.addEventListener('input', this.showSliders.bind(this));
  }

  has(name: string): boolean {
    return this.defaults.has(name);
  }

  /** The fields on offer. @throws `FieldError` for the first one that is wrong. */
  read(): Values {
    this.offer();
    const offered = this.fields.filter(({ disabled }) => !disabled);
    const wrong = offered.find(isWrong);
    if (wrong) throw new FieldError(wrong.name, demandOf(wrong));
    return new Values(offered.map((field) => [field.name, textOf(field)]));
  }

  /** Sets every field, to its default if `values` lacks it, and gives the faults that it meets. */
  fill(values: Values): FieldError[] {
    const refused = this.fields.filter(
      (field) => !write(field, (values.has(field.name) ? values : this.defaults).text(field.name)),
    );
    this.offer();
    this.showSliders();
    return refused
      .filter(({ disabled }) => !disabled)
      .map((it) => new FieldError(it.name, `${demandOf(it)}, not “${values.text(it.name)}”`));
  }

  /** Sets one field if it takes that text, and says whether it did. */
  set(name: string, text: string): boolean {
    const field = this.field(name)!;
    const before = textOf(field);
    const isTaken = write(field, text);
    if (!isTaken) write(field, before);
    this.offer();
    this.showSliders();
    return isTaken;
  }

  /** Without the optional fields that are as they began, which would only lengthen an address. */
  abridge(values: Values): Values {
    const isNeeded = ([name, text]: [string, string]): boolean =>
      !this.has(name) || this.field(name)!.required || text !== this.defaults.text(name);
    return new Values(values.entries.filter(isNeeded));
  }

  labelOf(name: string): string | undefined {
    return this.field(name)?.closest('label')?.querySelector('span')?.textContent;
  }

  /** Shows a message, and marks the field that it is about. An empty one clears both. */
  complain(message: string, name?: string): void {
    this.alert.textContent = message;
    for (const field of this.fields) field.ariaInvalid = field.name === name ? 'true' : null;
    const group = this.field(name)?.closest('details');
    if (group) group.open = true;
  }

  /** Unfolds each group in which a field has been set. */
  unfold(): void {
    for (const field of this.fields) {
      const group = field.closest('details');
      if (group && textOf(field) !== this.defaults.text(field.name)) group.open = true;
    }
  }

  private offer(): void {
    const offers = this.offers(new Values(this.fields.map((it) => [it.name, textOf(it)])));
    for (const field of this.fields) {
      field.disabled = field.closest('label')!.hidden = offers[field.name] === false;
    }
  }

  private showSliders(): void {
    for (const field of this.fields.filter(({ type }) => type === 'range')) {
      const percentage = `${Math.round(100 * Number(field.value))}%`;
      field.ariaValueText = percentage;
      field.closest('label')!.querySelector('.figure')!.textContent = percentage;
    }
  }

  private field(name: string | undefined): Field | undefined {
    return this.fields.find((field) => field.name === name);
  }
}

function isWrong(field: Field): boolean {
  return !field.validity.valid || (field instanceof HTMLSelectElement && field.selectedIndex < 0);
}

function textOf(field: Field): string {
  return field.type === 'checkbox' ? String(field.matches(':checked')) : field.value;
}

/** Forgives letter case and spaces, and says whether the field now means what the text does. */
function write(field: Field, text: string): boolean {
  const word = text.trim().toLowerCase();
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = [...field.options].findIndex((option) =>
      [option.value, option.text.toLowerCase()].includes(word),
    );
    return field.selectedIndex >= 0;
  }
  if (field.type === 'checkbox') {
    field.checked = SWITCHES[word] === true;
    return typeof SWITCHES[word] === 'boolean';
  }
  if (field.type === 'text') {
    field.value = text;
    return true;
  }
  // A number field drops what is no number, and a slider moves to the nearest value that it has.
  field.value = word;
  return field.validity.valid && (word === '' ? !field.value : field.valueAsNumber === +word);
}

function demandOf(field: Field): string {
  if (field instanceof HTMLSelectElement) {
    const choices = [...field.options].map(({ text }) => text);
    return `choose ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices)}`;
  }
  if (field.type === 'checkbox') return 'give true or false';
  if (field.type === 'text') return 'give a word or a number, or leave it empty for a random one';
  const range = `from ${field.min} to ${Number(field.max).toLocaleString('en')}`;
  return field.type === 'range'
    ? `give a share ${range}, in hundredths`
    : `give a whole number ${range}`;
}
