// A variant's own rules, for the help.

import { describeRules, Variant, type Kind } from '../../../sudoku/variants/index.js';
import { create } from '../../shared/dom.js';
import { sampleOf } from './picture.js';
import type { VariantWords } from './words.js';

/** The kinds that a player can't tell from their name. */
const SAMPLED = [
  'slow-thermometer',
  'whisper',
  'renban',
  'palindrome',
  'region-sum',
  'entropic',
  'zipper',
  'column-index',
] as const satisfies Kind[];
const SAMPLE_CELLS = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
];

/** The sentences, a key to the lines, and what the setter wrote. */
export function rulesOf(variant: Variant, words: VariantWords): Node[] {
  const { grid, constraints, about } = variant;
  const sentences = words.rules(variant) ?? describeRules(variant, { locale: words.locale });
  const key = SAMPLED.flatMap((kind) => {
    const used = constraints.find((constraint) => constraint.kind === kind);
    if (!used || !('cells' in used)) return [];
    const sample = sampleOf(new Variant(grid, [{ ...used, cells: SAMPLE_CELLS }]));
    return create('span', {}, sample, words.kinds[kind]);
  });
  const credit = [about.title, about.author].filter(Boolean).join(', ');
  const notes = [credit, about.rules ?? ''].filter((note) => note !== '');
  return [
    create('ul', { part: 'rules' }, ...sentences.map((sentence) => create('li', {}, sentence))),
    create('div', { class: 'key', 'aria-hidden': 'true' }, ...key),
    ...notes.map((note) => create('blockquote', {}, note)),
  ];
}
