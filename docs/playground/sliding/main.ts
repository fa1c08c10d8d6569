// The sliding puzzle page: play, and watch the searches play.

import type { Stored } from 'puzzle-engines';
import {
  describe,
  format,
  generate,
  hintAsync,
  isSolvable,
  newGame,
  parse,
  play,
  SlidingBoard,
  solveAsync,
  undo,
  type GoalName,
  type Move,
} from 'puzzle-engines/sliding';
import { importOf, literal, objectOf, showCode } from '../shared/code.js';
import { counted, find, onClick } from '../shared/dom.js';
import { Playback } from '../shared/playback.js';
import { PageState, type Prepared, type Proposal } from '../shared/state.js';
import { onChangeOf } from '../shared/verdicts.js';
import { Attempt } from './attempt.js';
import { Comparison, type Solution } from './comparison.js';
import { tileMovedBy, Tiles } from './tiles.js';

const MAX_SIDE = 20;
/** A long solution starts faster, but never too fast to follow. */
const REPLAY = { seconds: 40, slowest: 4, fastest: 10 };
const UNSOLVABLE = 'No moves lead from this board to the goal. Swapping two tiles would mend it.';

const status = find('status');
const tiles = new Tiles(find('tiles'), slide);
const playback = new Playback(find('playback'), status);
const comparison = new Comparison();
const state: PageState = new PageState({
  label: 'Shuffling',
  prepare,
  game: { save: () => (attempt.isBegun ? attempt.toJSON() : null), open },
  useText: (text) => state.go({ board: format(read(text), { style: 'slashes' }) }),
  extras: ['board'],
  // Any board can be played towards another goal.
  carry: ({ cause, changed }, shown) =>
    cause === 'field' && changed.every((name) => name === 'goal')
      ? { board: shown.optionalText('board') }
      : {},
});

let unplayed = new Attempt(newGame(SlidingBoard.solved(3)));
let attempt = unplayed;

function prepare({ values }: Proposal): Prepared {
  const goal = values.text('goal') as GoalName;
  const options = {
    width: values.number('width'),
    height: values.number('height'),
    goal,
    seed: values.text('seed'),
  };
  const isPasted = values.has('board');
  const board = isPasted ? values.read('board', read) : generate(options).puzzle;
  const making = isPasted
    ? `const puzzle = parse(${literal(format(board, { style: 'aligned' }))});`
    : `const { puzzle } = generate(${objectOf(options)});`;

  const show = (): void => {
    unplayed = new Attempt(newGame(board, { goal }));
    state.amend({ width: board.width, height: board.height });
    showCode({
      'The code': [
        importOf('sliding', isPasted ? 'parse' : 'generate', 'solve'),
        making,
        `const result = solve(puzzle, ${objectOf({ goal })});`,
      ],
    });
  };
  return { puzzleId: `${goal} ${format(board)}`, show };
}

function read(text: string): SlidingBoard {
  const board = parse(text);
  if (Math.max(board.width, board.height) <= MAX_SIDE) return board;
  throw new RangeError(`this page shows up to ${MAX_SIDE} tiles a side. The library takes 100.`);
}

function open(saved: Stored | null): void {
  const { board, goal } = unplayed.game;
  const greeting = isSolvable(board, goal)
    ? 'Click a tile in line with the blank, or use the arrow keys.'
    : UNSOLVABLE;
  showAttempt(saved ? Attempt.fromJSON(saved) : unplayed, greeting);
}

function showAttempt(next: Attempt, message = ''): void {
  attempt = next;
  const { game, tally, solverMoves } = attempt;
  tiles.show(game.board, game.goal);
  find('moves').textContent = tally;
  const ending = solverMoves > 0 ? `Finished after ${tally}.` : `Solved in ${tally}!`;
  status.textContent = game.status === 'won' ? ending : message;
}

/** Shows the player's own doing. During a replay, they take over from the solver. */
function goTo(next: Attempt, message?: string): void {
  showAttempt(next, message);
  state.noteChange();
}

function slide(tile: number): void {
  const next = attempt.slide(tile);
  if (next === attempt) return;
  const [from, to] = [attempt.game.board.cellOf(tile), next.game.board.cellOf(tile)];
  const sideways = to.x < from.x ? 'left' : 'right';
  const way = to.y === from.y ? sideways : to.y < from.y ? 'up' : 'down';
  goTo(next, `Slid ${tile} ${way}.`);
}

function replay(before: Attempt, { moves, optimal }: Solution): void {
  if (moves.length === 0) return;
  const from = before.game.canUndo ? 'from where you stopped' : 'from the start';
  const verdict = `The solver takes ${counted(moves.length, 'move')} ${from}. ${optimal ? 'No solution from there is shorter.' : 'There may be a shorter solution.'}`;
  let { game } = before;
  let count = 0;
  const show = (frame: number): void => {
    while (count > frame) {
      game = undo(game);
      count--;
    }
    while (count < frame) {
      game = play(game, { kind: 'slide', tile: tileMovedBy(game.board, moves[count] as Move) });
      count++;
    }
    showAttempt(frame === 0 ? before : before.continuedTo(game, 'S'));
    status.textContent = verdict;
  };
  const speed = Math.min(REPLAY.fastest, Math.max(REPLAY.slowest, moves.length / REPLAY.seconds));

  state.setGameAside();
  find('replaying').hidden = false;
  playback.open({ last: moves.length, framesPerSecond: speed, show });
  find('tiles').scrollIntoView({ block: 'nearest' });
  playback.play();
}

onChangeOf('board', () => {
  if (document.activeElement?.closest('#playback, #replaying')) find('tiles').focus();
  playback.close();
  find('replaying').hidden = true;
  comparison.clearUnlessOf(attempt.game);
});
onClick('leave', state.returnToGame.bind(state));
onClick('undo', () => {
  goTo(attempt.undo());
});
onClick('redo', () => {
  goTo(attempt.redo());
});
onClick('restart', () => {
  open(null);
  state.noteNewGame();
});
state.onAction('hint', 'Looking for a hint', async (job) => {
  playback.pause();
  const { board, goal } = attempt.game;
  const result = await hintAsync(board, { ...job, goal });
  // The replay may have moved on meanwhile.
  if (!board.equals(attempt.game.board)) return;
  if (result.status === 'solved') {
    tiles.show(board, goal, result.step.tile);
    status.textContent = describe(result.step);
    find('tiles').focus();
  } else if (result.status !== 'stuck') {
    status.textContent = result.status === 'unsolvable' ? UNSOLVABLE : 'No hint was found in time.';
  }
});
state.onAction('solve', 'Solving', async (job) => {
  playback.pause();
  const before = attempt;
  const result = await solveAsync(before.game.board, { ...job, goal: before.game.goal });
  if (result.status === 'solved') replay(before, result);
  else {
    status.textContent =
      result.status === 'unsolvable' ? UNSOLVABLE : 'No solution was found in time.';
  }
});
state.onAction('compare', 'Searching', (job) => {
  playback.pause();
  // A finished board has nothing to search for.
  const before = attempt.game.status === 'won' ? unplayed : attempt;
  return comparison.run(before.game, job, (solution) => {
    state.cancelAction();
    replay(before, solution);
  });
});
state.start();
