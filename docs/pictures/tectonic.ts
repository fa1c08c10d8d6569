// The pictures of the Tectonic pages. To draw them again: npx tsx docs/pictures/tectonic.ts

import { writeFileSync } from 'node:fs';
import { apply, describe, explain, generate, parse, toSvg } from '../../src/tectonic/index.js';

/** A generated puzzle in which each rule comes early. */
const PUZZLES = {
  'hidden-single': '3b5d3g5d3b31a2b;ABCCCCABBBCDAABDDDEAFFFDEEEEFF',
  'naked-single': 'a4d2a3b4l5d3;AABBCCABBDDCABDDECAFFDECFFFEEE',
  'common-peer': '4b12p1e34a;AABBCCAABBDCEABDDCEEEDDCEFFFFF',
  'naked-pair': 'b1a1a4h4b3b3c2d;AABCCCAABBCDEABBCDEEEFDDEFFFFD',
  'hidden-pair': 'a23c4p2e5;AAAABBACCBBDECCFBDECFFFDEGGFDD',
  'naked-triple': '3c2j4c1b3e4a;AAABCDAABBCDEBBCCDEEECDDEFFFFF',
  chain: 'a1b1f3a4h4b4a2b;AAAABCADBBBCDDDBECFFDEECFFFEEC',
  contradiction: '52c43d1f3f54c;AAABCCAABBBCDEEBFCDDEFFCDDEEFF',
};

function drawFirstUse(rule: string, code: string): string {
  const puzzle = parse(code, { width: 6 });
  const { steps } = explain(puzzle);
  const index = steps.findIndex((step) => step.rule === rule);
  const step = steps[index]!;
  const grid = steps.slice(0, index).reduce(apply, puzzle).withCandidates();
  return toSvg(grid, { step, title: describe(step) });
}

const { puzzle } = generate({ width: 9, height: 6, difficulty: 'hard', seed: 'manual' });

/** By path. */
export const pictures = [
  ['puzzle', toSvg(puzzle, { tintZones: true })],
  ...Object.entries(PUZZLES).map(([rule, code]) => [rule, drawFirstUse(rule, code)]),
].map(([name, svg]) => [`docs/pictures/tectonic-${name}.svg`, svg!] as const);

if (process.argv[1] === import.meta.filename) {
  for (const [path, svg] of pictures) writeFileSync(path, svg);
}
