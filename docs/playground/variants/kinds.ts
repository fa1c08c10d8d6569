// The kinds of constraint that the generator draws, with their names on the page.

import type { GeneratedKind } from 'puzzle-engines/sudoku/variants';

export const KINDS: Readonly<Record<GeneratedKind, string>> = {
  cage: 'Killer cages',
  thermometer: 'Thermometers',
  arrow: 'Arrows',
  sandwich: 'Sandwiches',
  whisper: 'Whispers',
  renban: 'Renban lines',
  'white-dot': 'White dots',
  'black-dot': 'Black dots',
  x: 'X for 10',
  v: 'V for 5',
  greater: 'Greater than',
  'anti-knight': 'Anti-knight',
  'anti-king': 'Anti-king',
  'disjoint-groups': 'Disjoint groups',
};
