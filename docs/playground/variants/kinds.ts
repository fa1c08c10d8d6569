// The kinds of constraint that the generator draws, with their names on the page.

import type { GeneratedKind } from 'puzzle-engines/sudoku/variants';

export const KINDS: Readonly<Record<GeneratedKind, string>> = {
  cage: 'Killer cages',
  thermometer: 'Thermometers',
  arrow: 'Arrows',
  sandwich: 'Sandwiches',
  whisper: 'Whispers',
  renban: 'Renban lines',
  palindrome: 'Palindromes',
  'region-sum': 'Region-sum lines',
  'little-killer': 'Little killers',
  quadruple: 'Quadruples',
  odd: 'Odd cells',
  even: 'Even cells',
  'white-dot': 'White dots',
  'black-dot': 'Black dots',
  x: 'X for 10',
  v: 'V for 5',
  'all-white-dots': 'All white dots',
  'all-black-dots': 'All black dots',
  'all-xv': 'Every X and V',
  greater: 'Greater than',
  'anti-knight': 'Anti-knight',
  'anti-king': 'Anti-king',
  'disjoint-groups': 'Disjoint groups',
};
