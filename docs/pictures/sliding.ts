// The picture in docs/sliding.md. To draw it again: npx tsx docs/pictures/sliding.ts

import { writeFileSync } from 'node:fs';
import { generate, hint, toSvg } from '../../src/sliding/index.js';

export const PICTURE_PATH = 'docs/pictures/sliding.svg';

export function picture(): string {
  const { puzzle } = generate({ distance: 12, seed: 3 });
  const result = hint(puzzle);
  return toSvg(puzzle, { goal: 'blank-last', step: 'step' in result ? result.step : undefined });
}

if (process.argv[1] === import.meta.filename) writeFileSync(PICTURE_PATH, picture());
