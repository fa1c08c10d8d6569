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
import { importOf, literal, objectOf, showCode } from '../shared/code.js';
import { counted, find, onClick } from '../shared/dom.js';
import { remember } from '../shared/memory.js';
import { PasteBox } from '../shared/paste.js';
import { Player } from '../shared/player.js';
import { PageState, type Proposal } from '../shared/state.js';
import { cancelWork, runWork } from '../shared/work.js';
import { Comparison, type Solution } from './comparison.js';
import { Tiles } from './tiles.js';

const MAX_SIDE = 20;
const LONGEST_REPLAY_SECONDS = 40;
const UNSOLVABLE = 'No moves lead from this board to the goal. Swapping two tiles would mend it.';

const status = find('status');
const searchError = find('search-error');
const tiles = new Tiles(find('tiles'), play);
const player = new Player(find('player'), status);
const comparison = new Comparison();
const state = new PageState({
  label: 'Shuffling',
  prepare,
  extras: ['board'],
  // Any board can be played towards another goal.
  carry: ({ cause, changed }, shown) =>
    cause === 'field' && changed.every((name) => name === 'goal')
      ? { board: shown.optionalText('board') }
      : {},
});

let goal = SlidingBoard.solved(3);
let start = goal;
/** The blank's moves from `start` to the board on show. */
let played = '';

function prepare({ values, remembered }: Proposal): () => void {
  const goalName = values.text('goal') as GoalName;
  const recipe = {
    width: values.number('width'),
    height: values.number('height'),
    goal: goalName,
    seed: values.text('seed'),
  };
  const isPasted = values.has('board');
  const board = isPasted ? values.read('board', read) : generate(recipe).puzzle;
  const making = isPasted
    ? `const puzzle = parse(${literal(format(board, { style: 'aligned' }))});`
    : `const { puzzle } = generate(${objectOf(recipe)});`;

  return () => {
    start = board;
    goal = SlidingBoard.solved(board.width, board.height, goalName);
    state.amend({ width: board.width, height: board.height });
    player.close();
    comparison.clear();
    show(
      typeof remembered === 'string' ? remembered : '',
      isSolvable(board, goal)
        ? 'Click a tile in line with the blank, or use the arrow keys.'
        : UNSOLVABLE,
    );
    showCode({
      'The code': [
        importOf('sliding', isPasted ? 'parse' : 'generate', 'solve'),
        making,
        `const result = solve(puzzle, ${objectOf({ goal: goalName })});`,
      ],
    });
  };
}

function read(text: string): SlidingBoard {
  const board = parse(text);
  if (Math.max(board.width, board.height) <= MAX_SIDE) return board;
  throw new RangeError(`this page shows up to ${MAX_SIDE} tiles a side. The library takes 100.`);
}

function show(moves: string, message = ''): void {
  const board = start.move((played = moves));
  tiles.show(board, goal);
  find('moves').textContent = counted(moves.length, 'move');
  status.textContent = board.equals(goal) ? `Solved in ${counted(moves.length, 'move')}!` : message;
}

/** Shows the player's own doing, which ends any replay or search, and outdates the comparison. */
function goTo(moves: string, message?: string): void {
  cancelWork();
  player.close();
  comparison.clearUnlessOf(start.move(moves));
  show(moves, message);
  remember(moves);
}

function play(moves: string): void {
  const board = start.move(played);
  const tile = board.tileAt(board.move(moves).blank);
  const way = { L: 'right', R: 'left', U: 'down', D: 'up' }[moves.charAt(0)] ?? '';
  goTo(played + moves, `Slid ${tile} ${way}.`);
}

function replay(before: string, { moves, optimal }: Solution): void {
  const verdict = optimal ? 'This solution is a shortest one.' : 'There may be a shorter solution.';
  player.open({
    last: moves.length,
    framesPerSecond: Math.max(4, moves.length / LONGEST_REPLAY_SECONDS),
    show: (frame) => {
      show(before + moves.slice(0, frame), `${counted(moves.length - frame, 'move')} to go.`);
      status.append(` ${verdict}`);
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
    if (result.status === 'solved') replay(played, result);
    else {
      status.textContent =
        result.status === 'unsolvable' ? UNSOLVABLE : 'No solution was found in time.';
    }
  }),
);
onClick('compare', () =>
  runWork('Searching', searchError, (job) => {
    // A finished board has nothing to search for, so go back to where it began.
    const before = start.move(played).equals(goal) ? '' : played;
    player.close();
    show(before);
    return comparison.run(start.move(before), goal, job, (solution) => {
      cancelWork();
      replay(before, solution);
    });
  }),
);

new PasteBox((text) => state.go({ board: format(read(text), { style: 'slashes' }) }));
state.start();
