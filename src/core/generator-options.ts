// A generator refuses the options of the others. To ignore `kinds` or `tiling` would give another
// puzzle than was asked for.

import type { Fields } from './check.js';
import { checkOptions } from './options.js';

/** What `generate` takes in each import path, besides a seed and a budget. */
const OPTIONS_BY_PATH: Readonly<Record<string, string>> = {
  sudoku: 'size boxWidth regions diagonals jigsaw symmetry difficulty clues rule',
  'sudoku/variants': 'kinds size symmetry difficulty',
  tectonic: 'width height maxZone layout difficulty clues rule output',
  minesweeper:
    'preset width height mines start firstClick method minRule maxRule difficulty rating bbbv fallback',
  'minesweeper/tilings':
    'tiling mines start firstClick method minRule maxRule difficulty rating bbbv fallback',
  maze: 'width height algorithm bias pattern braid perfect entry exit ends pathLength rooms',
  'maze/tilings': 'tiling algorithm bias braid weave entry exit ends',
  sliding: 'width height goal distance',
};

/**
 * {@link checkOptions} for a function that makes a puzzle or a game, in the import path
 * `puzzle-engines/${path}`. `advice` has more keys to refuse, each with what to do instead.
 */
export function checkGeneratorOptions(
  options: unknown,
  names: Readonly<Record<string, true>>,
  path: string,
  advice: Readonly<Record<string, string>> = {},
): Fields {
  return checkOptions(options, names, (key) =>
    Object.hasOwn(advice, key) ? advice[key] : adviceFor(key, names, path),
  );
}

function adviceFor(key: string, names: object, path: string): string | undefined {
  const owners = Object.keys(OPTIONS_BY_PATH).filter((owner) =>
    OPTIONS_BY_PATH[owner]!.split(' ').includes(key),
  );
  if (owners.length === 0) return undefined;
  const relative = owners.find((owner) => engineOf(owner) === engineOf(path));
  const owner = `generate in puzzle-engines/${relative ?? owners[0]!}`;
  return `It belongs to ${owner}. The options here are ${Object.keys(names).join(', ')}`;
}

function engineOf(path: string): string {
  return path.split('/')[0]!;
}
