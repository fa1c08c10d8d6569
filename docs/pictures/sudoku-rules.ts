// The pictures in docs/sudoku-rules.md, and the sentences under them. To make them again:
// npx tsx docs/pictures/sudoku-rules.ts

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { apply, describe, explain, generate, toSvg } from '../../src/sudoku/index.js';
import type { Rule, Step, Sudoku } from '../../src/sudoku/index.js';

const MANUAL = 'docs/sudoku-rules.md';
const FOLDER = 'docs/pictures/sudoku-rules';

/** For each rule, the seed of a puzzle whose explanation uses it. */
export const SEEDS: Readonly<Record<Rule, number>> = {
  'full-house': 20,
  'hidden-single': 1319,
  'naked-single': 40,
  pointing: 11,
  claiming: 11,
  'common-peer': 0,
  'naked-pair': 212,
  'hidden-pair': 212,
  'naked-triple': 751,
  'hidden-triple': 2774,
  'x-wing': 229,
  swordfish: 231,
  skyscraper: 12,
  'two-string-kite': 743,
  'xy-wing': 194,
  'empty-rectangle': 790,
  'xyz-wing': 175,
  'w-wing': 270,
  'unique-rectangle': 324,
  'naked-quad': 7555,
  jellyfish: 11495,
  'hidden-quad': 5052,
  'bug-plus-one': 4680,
  'finned-x-wing': 991,
  'finned-swordfish': 3159,
  'finned-jellyfish': 1013,
  'simple-coloring': 675,
  'x-chain': 3991,
  'xy-chain': 47,
  'alternating-chain': 991,
  'als-xz': 414,
  'forcing-chain': 3945,
  hypothesis: 0,
};

/** The first use of the rule, with the grid that it was found in. */
export function exampleOf(rule: Rule): { grid: Sudoku; step: Step } {
  // Plain puzzles never need the first of these two, and hardly ever the second.
  const diagonals = rule === 'common-peer' || rule === 'hypothesis';
  let grid = generate({ seed: SEEDS[rule], diagonals }).puzzle;
  for (const step of explain(grid).steps) {
    if (step.rule === rule) return { grid, step };
    grid = apply(grid, step);
  }
  throw new Error(`the seed ${SEEDS[rule]} does not lead to ${rule}`);
}

/** What each file should hold, by its path. */
export function files(): Map<string, string> {
  const contents = new Map<string, string>();
  let manual = readFileSync(MANUAL, 'utf8');
  for (const rule of Object.keys(SEEDS) as Rule[]) {
    const { grid, step } = exampleOf(rule);
    const sentence = describe(step);
    contents.set(`${FOLDER}/${rule}.svg`, toSvg(grid, { step, title: sentence }));
    const caption = new RegExp(`(?<=/${rule}\\.svg\\)\\n\\n> ).*`);
    if (!caption.test(manual)) throw new Error(`the manual has no picture of ${rule}`);
    manual = manual.replace(caption, sentence);
  }
  return contents.set(MANUAL, manual);
}

if (process.argv[1] === import.meta.filename) {
  mkdirSync(FOLDER, { recursive: true });
  for (const [path, text] of files()) writeFileSync(path, text);
}
