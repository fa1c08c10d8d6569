// `maze generate` and `maze run`: a maze from flags, or from a configuration.

import { existsSync, realpathSync } from 'node:fs';
import {
  format,
  generate,
  parseConfig,
  parseMask,
  Pattern42,
  type Mask,
} from '../../maze/index.js';
import { SUCCESS, UsageError, type Invocation } from '../command.js';
import type { Flags } from '../flags.js';
import { readText, writeLine } from '../input.js';
import { writeWhole } from '../write-whole.js';
import { render } from './formats.js';

/** No terminal shows more. */
const MOST_CELLS_TO_SHOW = 1_000_000;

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

export async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const result = generate({
    width: flags.number('width'),
    height: flags.number('height'),
    seed: flags.text('seed'),
    algorithm: flags.choice('algorithm'),
    bias: flags.number('bias'),
    pattern: await readPattern(invocation),
    braid: flags.number('braid'),
    perfect: readPerfect(flags),
    entry: flags.point('entry'),
    exit: flags.point('exit'),
    ends: flags.choice('ends'),
    ...flags.budget(),
  });
  await writeLine(terminal.stdout, render(flags, result.puzzle, { json: result }));
  if (!flags.has('json')) await writeLine(terminal.stderr, `seed ${result.seed}`);
  return SUCCESS;
}

export async function runConfig(invocation: Invocation): Promise<number> {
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
    ? render(flags, result.puzzle, { json: { ...result, outputFile }, isDrawn: true })
    : `the ${width}×${height} maze is too large to draw here`;
  await writeWhole(outputFile, format(result.puzzle));
  await writeLine(isShown ? terminal.stdout : terminal.stderr, drawing);
  await noteIfTooSmall(invocation, config.pattern);
  await writeLine(terminal.stderr, `seed ${result.seed}, written to ${outputFile}`);
  return SUCCESS;
}
