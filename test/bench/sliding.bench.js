import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import peer from 'sliding-puzzle-solver';
import { tsImport } from 'tsx/esm/api';
import { generate, parse, SlidingBoard, solve } from '../../dist/sliding/index.js';
import { mean, printTable, timeEach } from './measure.js';

// The C peer is given the library's tables, which the package does not export.
const fromSource = (file) => tsImport(`../../src/${file}.ts`, import.meta.url);
const { runSync } = await fromSource('core/driver');
const { SearchBudget } = await fromSource('sliding/solving/search-budget');
const { loadPatterns } = await fromSource('sliding/solving/optimal/patterns');

const ROUNDS = 10;
const sum = (values) => values.reduce((a, b) => a + b, 0);
const processorMs = () => sum(Object.values(process.cpuUsage())) / 1000;
const share = (boards, round) => boards.filter((_, i) => i % ROUNDS === round);

/** A published set if PUZZLE_DATA is given, else as many random boards. */
function boardSet(file, count, width, goal) {
  if (!process.env.PUZZLE_DATA || !file) {
    const draw = (_, seed) => ({ board: generate({ width, goal, seed }).puzzle, optimum: 0 });
    return {
      name: `${count} random ${width}×${width}`,
      goal,
      boards: Array.from({ length: count }, draw),
    };
  }
  const lines = readFileSync(join(process.env.PUZZLE_DATA, 'sliding', file), 'utf8').match(
    /^\d.*/gm,
  );
  const boards = lines.map((line) => {
    const [, optimum, ...tiles] = line.split(' ');
    return { board: parse(tiles.join(' ')), optimum: Number(optimum) };
  });
  return { name: file, goal, boards };
}

/** Each board's result with its time. The solutions are checked, off the clock. */
function solveAll(boards, goal, strategy) {
  const results = [];
  const times = timeEach(boards.length, (i) =>
    results.push(solve(boards[i].board, { goal, strategy })),
  );
  return boards.map(({ board, optimum }, i) => {
    const { moves, optimal } = results[i];
    const isRight = board.move(moves).equals(SlidingBoard.solved(board.width, board.height, goal));
    if (!isRight || (optimal && optimum > 0 && moves.length !== optimum)) {
      throw new Error(`a wrong solution for ${board.tiles.join(' ')}`);
    }
    return { ...results[i], length: moves.length, ms: times[i] };
  });
}

/** A function that solves boards with the search in C, or null if there is no compiler. */
function compileNative(folder, { distances, graph }) {
  const program = join(folder, 'sliding');
  const tables = join(folder, 'tables');
  const source = fileURLToPath(new URL('sliding.c', import.meta.url));
  if (spawnSync('cc', ['-O2', '-o', program, source], { stdio: 'inherit' }).status !== 0) {
    console.error('cc is not installed (Debian: gcc), so C has no figure.');
    return null;
  }
  for (const part of [distances, Int32Array.from(graph.starts), graph.edges])
    appendFileSync(tables, part);
  return (boards) => {
    const input = boards.map(({ board }) => board.tiles.join(' ')).join('\n');
    const lines = execFileSync(program, [tables], { input, encoding: 'utf8' }).trim().split('\n');
    return lines.map((line) => {
      const [length, visited, ms] = line.split(' ').map(Number);
      return { length, visited, ms };
    });
  };
}

function fifteenPuzzles(folder) {
  let patterns;
  const [tableMs] = timeEach(1, () => {
    patterns = runSync({ task: loadPatterns(0, new SearchBudget({}, Infinity)) });
  });
  const solveNatively = compileNative(folder, patterns);
  const { name, goal, boards } = boardSet('korf100.txt', 100, 4, 'blank-first');
  // The package builds its own tables, which must not count as search.
  solve(generate({ goal, seed: 2 }).puzzle, { goal, strategy: 'optimal' });
  const ours = [];
  const native = [];
  let ourMs = 0;
  // Taking turns spreads the machine's noise over both. They are timed by the processor's clock,
  // because a busy system favours the process that has just started.
  for (let round = 0; round < ROUNDS; round++) {
    const start = processorMs();
    ours.push(...solveAll(share(boards, round), goal, 'optimal'));
    ourMs += processorMs() - start;
    native.push(...(solveNatively?.(share(boards, round)) ?? []));
  }
  if (native.some(({ length }, i) => length !== ours[i].length)) throw new Error('C disagrees');
  const total = (results, field) => sum(results.map((result) => result[field]));
  const speed = total(ours, 'visited') / ourMs / 1000;
  const nativeSpeed = total(native, 'visited') / total(native, 'ms') / 1000;
  printTable('Sliding: shortest solutions of 15-puzzles', [
    {
      boards: name,
      moves: String(total(ours, 'length')),
      'tables, cold (ms)': tableMs,
      'ms a board': ourMs / boards.length,
      'million states': total(ours, 'visited') / 1e6,
      'million states a second': speed,
      'the same in C': nativeSpeed,
      'speed ÷ that of C': speed / nativeSpeed,
    },
  ]);
}

function eightPuzzles() {
  const { name, goal, boards } = boardSet('eight200.txt', 200, 3, 'blank-last');
  const forPeer = ({ tiles }) => tiles.map((tile) => tile || '');
  const solved = forPeer(SlidingBoard.solved(3));
  const ours = [];
  const theirs = [];
  // The peer takes as long for a tenth of the boards as this library for twenty passes over all.
  for (let round = 0; round < ROUNDS; round++) {
    for (let pass = 0; pass < 20; pass++) {
      ours.push(...solveAll(boards, goal, 'optimal').map(({ ms }) => ms));
    }
    const grids = share(boards, round).map(
      ({ board }) => new peer.Grid(forPeer(board), board.tiles.indexOf(0), solved),
    );
    theirs.push(...timeEach(grids.length, (i) => new peer.Solver(grids[i]).solve()));
  }
  printTable('Sliding: mean milliseconds for a shortest solution of an 8-puzzle', [
    {
      boards: name,
      ours: mean(ours),
      'sliding-puzzle-solver': mean(theirs),
      'times faster': mean(theirs) / mean(ours),
    },
  ]);
}

function largeBoards() {
  const sets = [
    boardSet('korf-felner-24puzzle-50.txt', 50, 5, 'blank-first'),
    boardSet('random-10x10.txt', 20, 10, 'blank-last'),
    boardSet('random-20x20.txt', 20, 20, 'blank-last'),
    boardSet(null, 1, 100, 'blank-last'),
  ];
  const rows = sets.map(({ name, goal, boards }) => {
    const results = solveAll(boards, goal, 'fast');
    return {
      boards: name,
      'mean moves': mean(results.map(({ length }) => length)),
      'mean ms': mean(results.map(({ ms }) => ms)),
      'slowest ms': Math.max(...results.map(({ ms }) => ms)),
    };
  });
  printTable("Sliding: the strategy 'fast'", rows);
}

const folder = mkdtempSync(join(tmpdir(), 'sliding-bench-'));
try {
  fifteenPuzzles(folder);
} finally {
  rmSync(folder, { recursive: true });
}
eightPuzzles();
largeBoards();
