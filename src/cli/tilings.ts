// How a command names a tiling, for the engines that work on one.

import {
  graphTiling,
  hexTiling,
  polarTiling,
  squareTiling,
  Tiling,
  triangleTiling,
  type GridOptions,
} from '../tilings/index.js';
import type { Invocation } from './command.js';
import { UsageError } from './exit.js';
import type { FlagSpecs } from './flags.js';
import { readText } from './input.js';
import type { Report } from './output.js';

/** The verb declares `--width` and `--height` itself, since it has them without a tiling too. */
export const TILING_FLAGS: FlagSpecs = {
  tiling: {
    value: 'NAME|FILE',
    help: 'square, hex, triangle, polar, or a .json file with a tiling or lists of neighbours',
  },
  rings: { value: 'N', needs: 'tiling', help: 'the rings of a polar tiling' },
  wrap: { needs: 'tiling', help: 'join the opposite edges of a square or hex tiling' },
};

/** The size of a tiling when no flag gives one. */
export interface UsualSize {
  readonly width: number;
  readonly height: number;
  readonly rings: number;
}

const GRIDS: readonly (readonly [name: RegExp, make: (options: GridOptions) => Tiling])[] = [
  [/^squares?$/, squareTiling],
  [/^hex(agons?|agonal)?$/, hexTiling],
  [/^triang(les?|ular)$/, triangleTiling],
];
const POLAR = /^(polar|round|circle|circular)$/;

/** The tiling that `--tiling` names, if that flag is given. */
export async function readTiling(
  invocation: Invocation,
  usual: UsualSize,
): Promise<Tiling | undefined> {
  const { flags } = invocation;
  const given = flags.text('tiling');
  if (given === undefined) return undefined;
  const name = given.toLowerCase();
  if (name.endsWith('.json')) {
    flags.refuse(['width', 'height', 'rings', 'wrap'], 'a tiling from a file');
    return parseTiling(await readText({ ...invocation, file: given }), given);
  }
  if (POLAR.test(name)) {
    flags.refuse(['width', 'height', 'wrap'], 'a polar tiling, whose size is --rings');
    return polarTiling({ rings: flags.number('rings') ?? usual.rings });
  }
  const make = GRIDS.find(([pattern]) => pattern.test(name))?.[1];
  if (!make) {
    throw new UsageError(
      `--tiling must be square, hex, triangle, polar or a .json file, received "${given}"`,
    );
  }
  flags.refuse(['rings'], `--tiling ${name}, whose size is --width and --height`);
  const [width, height] = [flags.number('width'), flags.number('height')];
  return make({
    width: width ?? height ?? usual.width,
    height: height ?? width ?? usual.height,
    wrap: flags.has('wrap'),
  });
}

/** A puzzle on a tiling has no form as text but its JSON. */
export function storedForm(puzzle: object): Pick<Report, 'text' | 'extension'> {
  return { text: () => JSON.stringify(puzzle), extension: 'json' };
}

export interface StoredPuzzle {
  readonly puzzle: unknown;
  readonly start?: unknown;
}

/** What `generate` wrote, with or without `--json`, if the text has a puzzle of that format. */
export function storedPuzzle(text: string, format: string): StoredPuzzle | undefined {
  if (!text.includes(`"${format}"`)) return undefined;
  const json = parseJson(text, 'the input') as Partial<StoredPuzzle>;
  return { puzzle: json.puzzle ?? json, start: json.start };
}

function parseTiling(text: string, file: string): Tiling {
  const json = parseJson(text, `"${file}"`);
  return Array.isArray(json) ? graphTiling(json as number[][]) : Tiling.fromJSON(json);
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new UsageError(`${name} is not JSON: ${(cause as Error).message}`, { cause });
  }
}
