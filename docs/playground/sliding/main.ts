// The sliding puzzle page: play, and watch the searches play.

import {
  describe,
  format,
  generate,
  hintAsync,
  isSolvable,
  parse,
  SlidingBoard,
  solveAsync,
  type GoalName,
} from 'puzzle-engines/sliding';
import { codeCard, importOf, literal, objectOf } from '../shared/code.js';
import { counted, find, onClick, scrollToPuzzle } from '../shared/dom.js';
import { addToUrl, Options } from '../shared/options.js';
import { PasteBox } from '../shared/paste.js';
import { Player } from '../shared/player.js';
import { cancelWork, runWork } from '../shared/work.js';
import { clearComparison, compare } from './comparison.js';
import { Tiles } from './tiles.js';

const MAX_SIDE = 20;
const LONGEST_REPLAY_SECONDS = 40;
const UNSOLVABLE = 'No moves lead from this board to the goal. Swapping two tiles would mend it.';

const status = find('status');
const searchError = find('search-error');
const tiles = new Tiles(find('tiles'), play);
const player = new Player(find('player'), status);
const showCode = codeCard();
const options = new Options(shuffle);

let goal = SlidingBoard.solved(3);
let start = goal;
/** The blank's moves from `start` to the board on show. */
let played = '';

function show(moves: string, message = ''): void {
  const board = start.move((played = moves));
  tiles.show(board, goal);
  find('moves').textContent = counted(moves.length, 'move');
  status.textContent = board.equals(goal) ? `Solved in ${counted(moves.length, 'move')}!` : message;
}

/** Shows the player's own doing, which ends any replay or search. */
function goTo(moves: string, message?: string): void {
  cancelWork();
  player.close();
  show(moves, message);
}

function play(moves: string): void {
  const board = start.move(played);
  const tile = board.tileAt(board.move(moves).blank);
  const way = { L: 'right', R: 'left', U: 'down', D: 'up' }[moves.charAt(0)] ?? '';
  goTo(played + moves, `Slid ${tile} ${way}.`);
}

function begin(board: SlidingBoard, maker: string, making: string): void {
  const goalName = options.text('goal') as GoalName;
  goal = SlidingBoard.solved(board.width, board.height, goalName);
  start = board;
  clearComparison();
  goTo(
    '',
    isSolvable(board, goal)
      ? 'Click a tile in line with the blank, or use the arrow keys.'
      : UNSOLVABLE,
  );
  showCode(
    importOf('sliding', maker, 'solve'),
    making,
    `const result = solve(puzzle, ${objectOf({ goal: goalName })});`,
  );
}

function shuffle(): void {
  const recipe = {
    width: options.number('width'),
    height: options.number('height'),
    goal: options.text('goal') as GoalName,
    seed: options.text('seed'),
  };
  begin(generate(recipe).puzzle, 'generate', `const { puzzle } = generate(${objectOf(recipe)});`);
}

function read(text: string): SlidingBoard {
  const board = parse(text);
  if (Math.max(board.width, board.height) <= MAX_SIDE) return board;
  throw new RangeError(`this page shows up to ${MAX_SIDE} tiles a side. The library takes 100.`);
}

function load(board: SlidingBoard): void {
  begin(board, 'parse', `const puzzle = parse(${literal(format(board, { style: 'aligned' }))});`);
  addToUrl('board', format(board, { style: 'slashes' }));
  scrollToPuzzle();
}

function replay(before: string, solution: string): void {
  player.open({
    last: solution.length,
    framesPerSecond: Math.max(4, solution.length / LONGEST_REPLAY_SECONDS),
    show: (frame) => {
      show(before + solution.slice(0, frame), `${counted(solution.length - frame, 'move')} to go.`);
    },
  });
  find('tiles').scrollIntoView({ block: 'nearest' });
  player.play();
}

onClick('undo', () => {
  goTo(played.slice(0, -1));
});
onClick('restart', () => {
  goTo('');
});
onClick('hint', () =>
  runWork('Looking for a hint', searchError, async (job) => {
    player.close();
    const board = start.move(played);
    const result = await hintAsync(board, { ...job, goal });
    if (result.status === 'solved') {
      tiles.show(board, goal, result.step.tile);
      status.textContent = describe(result.step);
      find('tiles').focus();
    } else if (result.status !== 'stuck') {
      status.textContent =
        result.status === 'unsolvable' ? UNSOLVABLE : 'No hint was found in time.';
    }
  }),
);
onClick('solve', () =>
  runWork('Solving', searchError, async (job) => {
    player.close();
    const result = await solveAsync(start.move(played), { ...job, goal });
    if (result.status === 'solved') replay(played, result.moves);
    else status.textContent = UNSOLVABLE;
  }),
);
onClick('compare', () =>
  runWork('Searching', searchError, (job) => {
    // A finished board has nothing to search for, so go back to where it began.
    const before = start.move(played).equals(goal) ? '' : played;
    player.close();
    show(before);
    return compare(start.move(before), goal, job, (moves) => {
      replay(before, moves);
    });
  }),
);

options.startFromLink('board', new PasteBox({ label: 'Reading', read, use: load }));
