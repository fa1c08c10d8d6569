// An audit, put into words.

import type { Audit } from 'puzzle-engines/maze';
import { counted, create } from '../shared/dom.js';

const MOST_LISTED = 20;
/** What a good maze may do, though the A-Maze-ing project forbids it. */
const SCHOOL_RULES = ['missing-pattern', 'not-pac-man', 'open-area'] as const;
const KINDS = {
  perfect: 'a perfect maze',
  'pac-man': 'a Pac-Man board',
  neither: 'neither a perfect maze nor a Pac-Man board',
} as const;

export function reportOf({
  valid,
  kind,
  problems,
  counts,
  width,
  height,
  shortest,
}: Audit): Node[] {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const unmet = SCHOOL_RULES.reduce((sum, rule) => sum + counts[rule], 0);
  const faults = total - unmet;
  const word = faults > 0 ? `${counted(total, 'problem')}.` : valid ? 'Valid.' : 'A sound maze.';
  const verdict = create('strong', {}, word);
  const path =
    shortest === null
      ? 'no path from entry to exit'
      : `a shortest path of ${counted(shortest, 'move')}`;
  const summary = create(
    'p',
    {},
    verdict,
    ` This ${width}×${height} grid is ${KINDS[kind]}, with ${path}.`,
  );
  if (valid) return [summary];
  if (faults === 0) summary.append(' The 42 school’s project would ask for more:');

  const lines = problems.slice(0, MOST_LISTED).map(({ message }) => message);
  if (total > lines.length) lines.push(`and ${(total - lines.length).toLocaleString('en')} more`);
  return [summary, create('ul', {}, ...lines.map((line) => create('li', {}, line)))];
}
