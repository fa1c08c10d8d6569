// `maze generate` and `maze run`: a maze from flags, or from a configuration.

import { existsSync, realpathSync } from 'node:fs';
import {
  algorithms,
  format,
  generate,
  generateAsync,
  parseConfig,
  parseMask,
  Pattern42,
  solve,
  type GenerateOptions,
  type Mask,
  type Maze,
} from '../../maze/index.js';
import type { Invocation, Verb } from '../command.js';
import { SUCCESS, UsageError } from '../exit.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, type Flags } from '../flags.js';
import { readText } from '../input.js';
import { render, write, writeLine, type Report } from '../output.js';
import { generateVerbOf, type MakePuzzle } from '../series.js';
import { readTiling, TILING_FLAGS } from '../tilings.js';
import { writeWhole } from '../write-whole.js';
import { FORMAT_FLAGS, formsOf, TILED_FLAGS } from './formats.js';
import { prepareOnTiling } from './tilings.js';

/** No terminal shows more. */
const MOST_CELLS_TO_SHOW = 1_000_000;

export const generateVerb = generateVerbOf({
  summary: 'Make mazes',
  flags: {
    width: { value: 'N', help: 'columns; as many as the rows, or else 20' },
    height: { value: 'N', help: 'rows; as many as the columns, or else 15' },
    algorithm: { value: 'NAME', help: algorithms.join(', ') },
    bias: { value: '0..1', help: 'for growing-tree, the chance of taking the newest cell' },
    pattern: { value: '42|FILE', help: 'cells to leave out: the 42, or text art of X and .' },
    braid: { value: '0..1', help: 'the share of dead ends to remove' },
    perfect: { value: 'true|false', help: 'false makes a Pac-Man board' },
    entry: { value: 'X,Y', help: 'where the maze starts, from 0,0; on a tiling, a number' },
    exit: { value: 'X,Y', help: 'where it ends' },
    ends: {
      value: 'corners|farthest|border',
      help: 'where an entry or exit that is not given goes',
    },
    'min-path': { value: 'N', help: 'the fewest moves that the solution may have' },
    'max-path': { value: 'N', help: 'the most moves that it may have' },
    rooms: { value: 'N', help: 'place this many open rooms' },
    'min-room': { value: 'N', needs: 'rooms', help: 'the shortest side of a room; 3 by default' },
    'max-room': { value: 'N', needs: 'rooms', help: 'the longest side of a room; 6 by default' },
    ...TILING_FLAGS,
    weave: { value: '0..1', needs: 'tiling', help: 'the chance of a tunnel under a corridor' },
    ...FORMAT_FLAGS,
    ...TILED_FLAGS,
  },
  prepare,
});

export const runVerb: Verb = {
  summary: 'Draw the maze of an A-Maze-ing configuration, and write its OUTPUT_FILE',
  readsFile: true,
  flags: { ...BUDGET_FLAGS, ...FORMAT_FLAGS, ...OUTPUT_FLAGS },
  run: runConfig,
};

async function noteIfTooSmall(
  { terminal }: Invocation,
  { width, height, count }: Mask,
): Promise<void> {
  if (count > 0) return;
  const note = `the ${width}×${height} grid is too small for the 42 pattern, which needs 9×7`;
  await writeLine(terminal.stderr, note);
}

async function readPattern(invocation: Invocation): Promise<Mask | undefined> {
  const { flags } = invocation;
  const file = flags.text('pattern');
  const [width, height] = [flags.number('width'), flags.number('height')];
  if (file === undefined) return undefined;
  if (file !== '42') return parseMask(await readText({ ...invocation, file }), { width, height });
  const pattern = Pattern42.forSize(width ?? height ?? 20, height ?? width ?? 15);
  await noteIfTooSmall(invocation, pattern);
  return pattern;
}

function readPerfect(flags: Flags): boolean | undefined {
  const word = flags.choice('perfect');
  if (word === undefined) return undefined;
  if (word === 'true' || word === 'false') return word === 'true';
  throw new UsageError(`--perfect must be true or false, received "${word}"`);
}

function readRange(flags: Flags, name: string): GenerateOptions['pathLength'] {
  const [min, max] = [flags.number(`min-${name}`), flags.number(`max-${name}`)];
  return min === undefined && max === undefined ? undefined : { min, max };
}

function readRooms(flags: Flags): GenerateOptions['rooms'] {
  const count = flags.number('rooms');
  return count === undefined ? undefined : { count, ...readRange(flags, 'room') };
}

async function prepare(invocation: Invocation): Promise<MakePuzzle> {
  const { flags } = invocation;
  const tiling = await readTiling(invocation, { width: 20, height: 15, rings: 10 });
  if (tiling) return prepareOnTiling(tiling, flags);
  const options: GenerateOptions = {
    width: flags.number('width'),
    height: flags.number('height'),
    algorithm: flags.choice('algorithm'),
    bias: flags.number('bias'),
    pattern: await readPattern(invocation),
    braid: flags.number('braid'),
    perfect: readPerfect(flags),
    entry: flags.point('entry'),
    exit: flags.point('exit'),
    ends: flags.choice('ends'),
    pathLength: readRange(flags, 'path'),
    rooms: readRooms(flags),
    ...flags.budget(),
  };
  return async (seed) => {
    const result = await generateAsync({ ...options, seed });
    return {
      json: result,
      ...formsOf(result.puzzle, flags, { rooms: result.rooms }),
      answer: () => wayThrough(result.puzzle, flags),
    };
  };
}

/** The maze with its path drawn in. A Tiled map can't show one, so there the path is its letters. */
function wayThrough(puzzle: Maze, flags: Flags): Report {
  const result = solve(puzzle);
  if (result.status !== 'solved') return { json: result, text: () => result.status };
  const { path } = result;
  if (flags.has('tiled')) return { json: result, text: () => path };
  return { json: result, ...formsOf(puzzle, flags, { path, isDrawn: true }) };
}

async function runConfig(invocation: Invocation): Promise<number> {
  const { flags, file, terminal } = invocation;
  const config = parseConfig(await readText(invocation));
  const { outputFile, width, height } = config;
  if (file !== '-' && existsSync(outputFile) && realpathSync(outputFile) === realpathSync(file)) {
    throw new UsageError(`OUTPUT_FILE is the configuration itself, "${file}"`);
  }
  const result = generate({ ...config, ...flags.budget() });
  const isShown = width * height <= MOST_CELLS_TO_SHOW || flags.has('json') || flags.has('svg');
  // A wrong flag must fail before the file is written, and a closed pipe only after.
  const drawing = isShown
    ? render(flags, {
        json: { ...result, outputFile },
        ...formsOf(result.puzzle, flags, { isDrawn: true }),
      })
    : `the ${width}×${height} maze is too large to draw here\n`;
  await writeWhole([{ path: outputFile, contents: format(result.puzzle) }]);
  await write(isShown ? terminal.stdout : terminal.stderr, drawing);
  await noteIfTooSmall(invocation, config.pattern);
  await writeLine(terminal.stderr, `seed ${result.seed}, written to ${outputFile}`);
  return SUCCESS;
}
