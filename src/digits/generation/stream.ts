// One seed must not give related puzzles at two levels, or the easy one gives away the hard one's answer.

import { Random, type Seed } from '../../core/random.js';

/**
 * The random stream for a seed and the options that choose a puzzle, each of which is undefined at its
 * default. Seeds rest on their names and their order.
 */
export function streamOf(seed: Seed, choices: object): Random {
  const text = JSON.stringify(choices);
  return new Random(text === '{}' ? seed : `${text}${seed}`);
}
