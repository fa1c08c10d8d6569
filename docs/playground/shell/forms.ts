// Each page's form of options, as markup. A field's name is also its parameter in the URL.

import type { Algorithm } from 'puzzle-engines/maze';

const ALGORITHMS: Readonly<Record<Algorithm, string>> = {
  backtracker: 'Recursive backtracker',
  kruskal: 'Kruskal',
  prim: 'Prim',
  wilson: 'Wilson',
  'aldous-broder': 'Aldous-Broder',
  'hunt-and-kill': 'Hunt and kill',
  eller: 'Eller',
  sidewinder: 'Sidewinder',
  'binary-tree': 'Binary tree',
  'recursive-division': 'Recursive division',
  'growing-tree': 'Growing tree',
};
const DIFFICULTIES = named('Easy', 'Medium', 'Hard', 'Expert', 'Extreme');
const LEVELS = named('Beginner', 'Intermediate', 'Expert', 'Evil', 'Custom');
const SYMMETRIES = named('None', 'Rotational', 'Mirror', 'Diagonal');
const GOALS = named('Blank last', 'Blank first', 'Snail');
const SIZES = Object.fromEntries([4, 6, 9, 12, 16].map((size) => [size, `${size}×${size}`]));
const SEED = 'Seed <input type="text" name="seed" autocomplete="off">';

export const FORMS: Partial<Record<string, string>> = {
  minesweeper: form('New board', [
    half(select('Level', 'level', LEVELS, 'intermediate')),
    half(select('Language', 'lang', { en: 'English', fr: 'French' }, 'en')),
    third(number('Width', 'width', 20, [1, 100])),
    third(number('Height', 'height', 12, [1, 100])),
    third(number('Mines', 'mines', 45, [0, 10_000])),
    whole(SEED),
  ]),
  sudoku: form('New puzzle', [
    half(select('Difficulty', 'difficulty', { ...DIFFICULTIES, any: 'Any' }, 'medium')),
    half(select('Size', 'size', SIZES, '9')),
    half(select('Symmetry', 'symmetry', SYMMETRIES, 'rotational')),
    half(SEED),
  ]),
  tectonic: form(
    'New puzzle',
    [
      half(number('Rows', 'height', 7, [1, 40])),
      half(number('Columns', 'width', 7, [1, 40])),
      half(select('Difficulty', 'difficulty', DIFFICULTIES, 'medium')),
      half(SEED),
    ],
    '<button type="button" id="draw">Draw my own zones</button>',
  ),
  maze: form('New maze', [
    whole(select('Algorithm', 'algorithm', ALGORITHMS, 'backtracker')),
    third(number('Width', 'width', 25, [1, 200])),
    third(number('Height', 'height', 15, [1, 200])),
    third(SEED),
    whole(
      'Braiding: the share of dead ends to remove <input type="range" name="braid" value="0" min="0" max="1" step="0.05">',
    ),
    whole('<input type="checkbox" name="pattern" checked> The 42 in the middle'),
  ]),
  sliding: form('Shuffle', [
    half(number('Columns', 'width', 3, [2, 20])),
    half(number('Rows', 'height', 3, [2, 20])),
    half(select('Goal', 'goal', GOALS, 'blank-last')),
    half(SEED),
  ]),
};

function form(action: string, fields: readonly string[], moreButtons = ''): string {
  return `<form id="options" class="card" novalidate>
    <h2>Options</h2>
    <div class="fields">${fields.join('')}</div>
    <p id="options-error" class="error" role="alert"></p>
    <button type="button" id="new" class="primary">${action}</button>${moreButtons}
  </form>`;
}

// How much of the form's width a field takes.
function whole(field: string): string {
  return `<label class="whole">${field}</label>`;
}
function half(field: string): string {
  return `<label>${field}</label>`;
}
function third(field: string): string {
  return `<label class="third">${field}</label>`;
}

function number(label: string, name: string, value: number, [min, max]: [number, number]): string {
  return `${label} <input type="number" name="${name}" value="${value}" min="${min}" max="${max}" required>`;
}

function select(
  label: string,
  name: string,
  choices: Record<string, string>,
  chosen: string,
): string {
  const options = Object.entries(choices).map(
    ([value, text]) =>
      `<option value="${value}"${value === chosen ? ' selected' : ''}>${text}</option>`,
  );
  return `${label} <select name="${name}" required>${options.join('')}</select>`;
}

/** Choices whose values follow from their texts, as `blank-last` from "Blank last". */
function named(...texts: string[]): Record<string, string> {
  return Object.fromEntries(texts.map((text) => [text.toLowerCase().replace(' ', '-'), text]));
}
