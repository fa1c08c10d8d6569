// A page's form of options, kept in the URL so that a link gives the same puzzle.

import { find, onClick, scrollToPuzzle } from './dom.js';

/** Servers refuse much longer addresses. */
const LONGEST_PARAMETER = 4000;

type Field = HTMLInputElement | HTMLSelectElement;

export class Options {
  /** Where to say what is wrong with the options. */
  readonly alert = find('options-error');
  private readonly form = find('options', HTMLFormElement);
  private readonly fields = [...this.form.querySelectorAll<Field>('[name]')];
  /** What `apply` last returned, which is a promise if the work is long. */
  private applied: unknown;

  /**
   * Fills the form from the URL, and calls `apply` after each change, telling it whether that was the
   * button for a new puzzle. `start` calls it at once.
   */
  constructor(private readonly apply: (isNew: boolean) => unknown) {
    this.readUrl();
    this.form.addEventListener('change', () => {
      this.start();
    });
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
    });
    onClick('new', async () => {
      this.field('seed').value = '';
      this.start(true);
      await this.applied;
      if (!this.alert.textContent) scrollToPuzzle();
    });
  }

  start(isNew = false): void {
    this.field('seed').value ||= Math.random().toString(36).slice(2, 8);
    const wrong = this.fields.find((field) => !field.checkValidity());
    this.alert.textContent = wrong ? complaintAbout(wrong) : '';
    if (wrong) return;
    this.applied = this.apply(isNew);
    const inUse = this.fields.filter(({ disabled }) => !disabled);
    setUrl(inUse.map((it) => [it.name, isCheckbox(it) ? String(it.checked) : it.value]));
  }

  /** The page's first `start`. If the link holds a puzzle under that name, it then goes to `box`. */
  startFromLink(name: string, box: { load(text: string): void }): void {
    const linked = fromUrl(name);
    this.start();
    if (linked !== null) box.load(linked);
  }

  /** Fills the form from the URL, and applies nothing. */
  readUrl(): void {
    for (const field of this.fields) {
      const value = fromUrl(field.name);
      if (value === null) continue;
      if (isCheckbox(field)) field.checked = value === 'true';
      else field.value = value;
    }
  }

  text(name: string): string {
    return this.field(name).value;
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  isOn(name: string): boolean {
    const field = this.field(name);
    return isCheckbox(field) && field.checked;
  }

  /** Sets a number field if it takes that value, and applies nothing. */
  suggest(name: string, value: number): void {
    const field = this.field(name);
    const before = field.value;
    field.value = String(value);
    if (!field.checkValidity()) field.value = before;
    addToUrl(name, field.value);
  }

  /** A field that is not offered is neither checked nor put in the URL. */
  offer(name: string, isOffered: boolean): void {
    const field = this.field(name);
    field.disabled = field.closest('label')!.hidden = !isOffered;
  }

  private field(name: string): Field {
    return this.form.elements.namedItem(name) as Field;
  }
}

function fromUrl(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

function setUrl(entries: string[][]): void {
  history.replaceState(null, '', `?${new URLSearchParams(entries).toString()}`);
}

function isCheckbox(field: Field): field is HTMLInputElement {
  return field.type === 'checkbox';
}

function complaintAbout(field: Field): string {
  const label = field.closest('label')?.firstChild?.textContent?.trim() ?? field.name;
  return `${label}: ${field.validationMessage}`;
}

/** Adds what the form does not hold, such as a pasted puzzle. The next change of options drops it. */
export function addToUrl(name: string, value: string): void {
  const parameters = new URLSearchParams(location.search);
  if (value.length <= LONGEST_PARAMETER) parameters.set(name, value);
  else parameters.delete(name);
  setUrl([...parameters]);
}
