// An audit, put into words.

import type { Audit } from 'puzzle-engines/maze';
import { counted, create } from '../shared/dom.js';

const MOST_LISTED = 20;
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
  const verdict = create('strong', {}, valid ? 'Valid.' : `${counted(total, 'problem')}.`);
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

  const lines = problems.slice(0, MOST_LISTED).map(({ message }) => message);
  if (total > lines.length) lines.push(`and ${(total - lines.length).toLocaleString('en')} more`);
  return [summary, create('ul', {}, ...lines.map((line) => create('li', {}, line)))];
}
