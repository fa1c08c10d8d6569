import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pictures } from '../../docs/pictures/tectonic.js';

it.each(pictures)('%s is current', (path, svg) => {
  expect(readFileSync(path, 'utf8')).toBe(svg);
});
