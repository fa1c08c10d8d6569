// `puzzle-engines maze …`

import { existsSync, realpathSync } from 'node:fs';
import {
  algorithms,
  audit,
  distances,
  format,
  generate,
  parse,
  parseConfig,
  parseMask,
  Pattern42,
  solve,
  toSvg,
  toTiled,
  type Audit,
  type Mask,
  type Maze,
  type PathOptions,
} from '../maze/index.js';
import {
  exitCodeOf,
  NO_SOLUTION,
  SUCCESS,
  UsageError,
  type Engine,
  type Invocation,
} from './command.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, SEED_FLAG, type Flags, type FlagSpecs } from './flags.js';
import { readText, report, writeLine } from './io.js';
import { writeWhole } from './write-whole.js';

const SHADE_FLAG: FlagSpecs = { shade: { help: 'with --svg, shade the cells by their distance' } };
const PICTURE_FLAGS: FlagSpecs = {
  style: { value: 'hex|box|ascii|tiles', help: 'how the maze is written' },
  path: { help: 'draw a shortest path' },
  ...SHADE_FLAG,
  ...OUTPUT_FLAGS,
};
const TILED_FLAG: FlagSpecs = { tiled: { help: 'write a Tiled JSON map' } };
/** No terminal shows more. */
const MOST_CELLS_TO_SHOW = 1_000_000;

const VERDICTS = {
  unsolvable: 'unsolvable: there is no way through',
  exhausted: 'exhausted: the budget ran out',
};

export const maze: Engine = {
  summary: 'generate, solve, draw and audit mazes',
  verbs: {
    generate: {
      summary: 'Make a maze',
      readsFile: false,
      flags: {
        width: { value: 'N', help: 'columns; 20 by default' },
        height: { value: 'N', help: 'rows; 15 by default' },
        ...SEED_FLAG,
        algorithm: { value: 'NAME', help: algorithms.join(', ') },
        bias: { value: '0..1', help: 'for growing-tree, the chance of taking the newest cell' },
        pattern: { value: '42|FILE', help: 'cells to leave out: the 42, or text art of X and .' },
        braid: { value: '0..1', help: 'the share of dead ends to remove' },
        perfect: { value: 'true|false', help: 'false makes a Pac-Man board' },
        entry: { value: 'X,Y', help: 'where the maze starts, from 0,0' },
        exit: { value: 'X,Y', help: 'where it ends' },
        ends: { value: 'corners|farthest', help: 'where an entry or exit that is not given goes' },
        ...BUDGET_FLAGS,
        ...PICTURE_FLAGS,
        ...TILED_FLAG,
      },
      run: runGenerate,
    },
    solve: {
      summary: 'Find a shortest path',
      readsFile: true,
      flags: {
        from: { value: 'X,Y', help: 'where to start; the entry by default' },
        to: { value: 'X,Y', help: 'where to go; the exit or the nearest goal by default' },
        style: { value: 'box|ascii|tiles', help: 'draw the maze with the path' },
        ...SHADE_FLAG,
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runSolve,
    },
    audit: {
      summary: 'List everything that is wrong with an A-Maze-ing file',
      readsFile: true,
      flags: { json: OUTPUT_FLAGS.json! },
      run: runAudit,
    },
    convert: {
      summary: 'Write a maze in another format',
      readsFile: true,
      flags: { ...PICTURE_FLAGS, ...TILED_FLAG },
      run: runConvert,
    },
    run: {
      summary: 'Draw the maze of an A-Maze-ing configuration, and write its OUTPUT_FILE',
      readsFile: true,
      flags: { ...BUDGET_FLAGS, ...PICTURE_FLAGS },
      run: runConfig,
    },
  },
};

/** A maze in the form that the flags ask for. A path needs a drawing, so `--path` implies one. */
function render(
  flags: Flags,
  puzzle: Maze,
  { json, isDrawn = false, ...route }: PathOptions & { json: unknown; isDrawn?: boolean },
): string {
  const chosen = ['style', 'tiled', 'json', 'svg'].filter((name) => flags.has(name));
  if (chosen.length > 1) throw new UsageError(`choose one of --${chosen.join(' and --')}`);
  if (flags.has('shade') && !flags.has('svg')) throw new UsageError('--shade needs --svg');
  if (flags.has('json')) return JSON.stringify(json);
  if (flags.has('tiled')) return toTiled(puzzle);
  const result = flags.has('path') ? solve(puzzle) : undefined;
  const marks = result?.status === 'solved' ? { path: result.path } : route;
  if (flags.has('svg')) {
    const field = flags.has('shade') ? distances(puzzle, route.from) : undefined;
    return toSvg(puzzle, { ...marks, distances: field });
  }
  return format(puzzle, {
    ...marks,
    style: flags.choice('style') ?? (isDrawn || result ? 'box' : 'hex'),
  });
}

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
  const pattern = Pattern42.forSize(width ?? 20, height ?? 15);
  await noteIfTooSmall(invocation, pattern);
  return pattern;
}

function readPerfect(flags: Flags): boolean | undefined {
  const word = flags.choice('perfect');
  if (word === undefined) return undefined;
  if (word === 'true' || word === 'false') return word === 'true';
  throw new UsageError(`--perfect must be true or false, received "${word}"`);
}

async function runGenerate(invocation: Invocation): Promise<number> {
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

async function runSolve(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const puzzle = parse(await readText(invocation));
  const from = flags.point('from');
  const result = solve(puzzle, { from, to: flags.point('to'), ...flags.budget() });
  const path = result.status === 'solved' ? result.path : undefined;
  const answer = result.status === 'solved' ? result.path : VERDICTS[result.status];
  if (['style', 'svg', 'shade'].some((name) => flags.has(name))) {
    await writeLine(terminal.stdout, render(flags, puzzle, { json: result, path, from }));
    if (path === undefined) await writeLine(terminal.stderr, answer);
  } else {
    await report(invocation, { json: result, text: () => answer });
  }
  return exitCodeOf(result);
}

async function runAudit(invocation: Invocation): Promise<number> {
  const result = audit(await readText(invocation));
  await report(invocation, { json: result, text: () => auditText(result) });
  return result.valid ? SUCCESS : NO_SOLUTION;
}

function auditText({ width, height, kind, metrics, shortest, problems, counts }: Audit): string {
  const total = Object.values(counts).reduce((a, b) => a + b);
  const names = { perfect: 'a perfect maze', 'pac-man': 'a Pac-Man board' };
  const lines = [
    `${width}×${height}, ${kind === 'neither' ? 'neither perfect nor a Pac-Man board' : names[kind]}`,
    `loops ${metrics.loops}, dead ends ${metrics.deadEnds}, shortest path ${shortest ?? 'none'}`,
    total === 0 ? 'valid' : `${total} ${total === 1 ? 'problem' : 'problems'}:`,
    ...problems.map(({ message }) => `- ${message}`),
  ];
  if (total > problems.length) lines.push(`- and ${total - problems.length} more`);
  return lines.join('\n');
}

async function runConvert(invocation: Invocation): Promise<number> {
  const puzzle = parse(await readText(invocation));
  await writeLine(invocation.terminal.stdout, render(invocation.flags, puzzle, { json: puzzle }));
  return SUCCESS;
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
    ? render(flags, result.puzzle, { json: { ...result, outputFile }, isDrawn: true })
    : `the ${width}×${height} maze is too large to draw here`;
  await writeWhole(outputFile, format(result.puzzle));
  await writeLine(isShown ? terminal.stdout : terminal.stderr, drawing);
  await noteIfTooSmall(invocation, config.pattern);
  await writeLine(terminal.stderr, `seed ${result.seed}, written to ${outputFile}`);
  return SUCCESS;
}
