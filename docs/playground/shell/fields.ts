// The markup of a form of options. A field's name is also its parameter in the address. A required
// field is always written there, and an optional one only when it has been changed.

export type Choices = Readonly<Record<string, string>>;
type Range = readonly [min: number, max: number];

export const SEED = '<span>Seed</span> <input type="text" name="seed" pattern=".*\\S.*">';

export function form(action: string, fields: readonly string[], moreButtons = ''): string {
  // With autocomplete, Back would put values in the form that the address does not have.
  return `<form id="options" class="card" novalidate autocomplete="off">
    <h2>Options</h2>
    <div class="fields">${fields.join('')}</div>
    <p id="options-error" class="error" role="alert"></p>
    <button type="button" id="new" class="primary">${action}</button>${moreButtons}
  </form>`;
}

/** Fields that are folded away until they are wanted. */
export function group(title: string, fields: readonly string[]): string {
  return `<details class="whole"><summary>${title}</summary><div class="fields">${fields.join('')}</div></details>`;
}

// How much of the form's width a field takes.
export function whole(field: string): string {
  return `<label class="whole">${field}</label>`;
}
export function half(field: string): string {
  return `<label>${field}</label>`;
}
export function third(field: string): string {
  return `<label class="third">${field}</label>`;
}

export function optional(field: string): string {
  return field.replace(' required', '');
}

export function number(label: string, name: string, value: number | '', [min, max]: Range): string {
  return `<span>${label}</span> <input type="number" name="${name}" value="${value}" min="${min}" max="${max}" required>`;
}

/** A slider from 0 to 1, with its value as a percentage. */
export function share(label: string, name: string): string {
  return `<span>${label}</span> <span class="figure" aria-hidden="true"></span><input type="range" name="${name}" value="0" min="0" max="1" step="0.01">`;
}

export function checkbox(label: string, name: string, isChecked = false): string {
  return `<input type="checkbox" name="${name}"${isChecked ? ' checked' : ''}> <span>${label}</span>`;
}

export function select(label: string, name: string, choices: Choices, chosen: string): string {
  const options = Object.entries(choices).map(
    ([value, text]) =>
      `<option value="${value}"${value === chosen ? ' selected' : ''}>${text}</option>`,
  );
  return `<span>${label}</span> <select name="${name}" required>${options.join('')}</select>`;
}

/** Choices whose values follow from their texts, as `blank-last` from "Blank last". */
export function named(...texts: string[]): Choices {
  return Object.fromEntries(texts.map((text) => [text.toLowerCase().replace(' ', '-'), text]));
}
