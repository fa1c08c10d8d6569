// The code that makes the puzzle or the zones on show.

import { format, type GenerateOptions, type Tectonic } from 'puzzle-engines/tectonic';
import { importOf, literal, objectOf, tagSamples, type Samples } from '../shared/code.js';
import { isFinished, type Labels } from './labels.js';

/** `options` are those that generated the puzzle, if any did. */
export function samplesOfPuzzle(puzzle: Tectonic, options?: GenerateOptions): Samples {
  const code = format(puzzle, { style: 'code' });
  return {
    ...tagSamples('tectonic-grid', { puzzle: code }),
    'The code': [
      importOf('tectonic', 'hint', options ? 'generate' : 'parseGame'),
      options
        ? `const { puzzle } = generate(${objectOf(options)});`
        : `const puzzle = parseGame(${literal(code)});`,
      'const next = hint(puzzle);',
    ],
  };
}

/** No code makes zones that are unfinished. */
export function samplesOfZones(labels: Labels): Samples {
  if (!isFinished(labels)) return {};
  return {
    'The code': [
      importOf('tectonic', 'fromLabels'),
      'const puzzle = fromLabels([',
      ...labels.map((row) => `  ${literal(row)},`),
      ']);',
    ],
  };
}
