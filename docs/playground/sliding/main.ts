// The sliding puzzle page: play, and watch the searches play.

import {
  describe,
  format,
  Game,
  generate,
  hintAsync,
  isSolvable,
  newGame,
  parse,
  play,
  redo,
  SlidingBoard,
  solveAsync,
  undo,
  type GoalName,
  type Move,
} from 'puzzle-engines/sliding';
import { importOf, literal, objectOf, showCode } from '../shared/code.js';
import { counted, find, onClick } from '../shared/dom.js';
import { remember } from '../shared/memory.js';
import { PasteBox } from '../shared/paste.js';
import { Player } from '../shared/player.js';
import { PageState, type Proposal } from '../shared/state.js';
import { cancelWork, runWork } from '../shared/work.js';
import { Comparison, type Solution } from './comparison.js';
import { tileMovedBy, Tiles } from './tiles.js';

const MAX_SIDE = 20;
const LONGEST_REPLAY_SECONDS = 40;
const UNSOLVABLE = 'No moves lead from this board to the goal. Swapping two tiles would mend it.';

const status = find('status');
const searchError = find('search-error');
const tiles = new Tiles(find('tiles'), slide);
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

let game = newGame(SlidingBoard.solved(3));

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
    game = remembered ? Game.fromJSON(remembered) : newGame(board, { goal: goalName });
    state.amend({ width: board.width, height: board.height });
    player.close();
    comparison.clear();
    show(
      game,
      isSolvable(board, game.goal)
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

function show(next: Game, message = ''): void {
  game = next;
  const moves = counted(game.moves.length, 'move');
  tiles.show(game.board, game.goal);
  find('moves').textContent = moves;
  status.textContent = game.status === 'won' ? `Solved in ${moves}!` : message;
}

/** Shows the player's own doing, which ends any replay or search, and outdates the comparison. */
function goTo(next: Game, message?: string): void {
  cancelWork();
  player.close();
  comparison.clearUnlessOf(next.board);
  show(next, message);
  remember(next);
}

function slide(tile: number): void {
  const next = play(game, { kind: 'slide', tile });
  if (next === game) return;
  const [from, to] = [game.board.cellOf(tile), next.board.cellOf(tile)];
  const sideways = to.x < from.x ? 'left' : 'right';
  const way = to.y === from.y ? sideways : to.y < from.y ? 'up' : 'down';
  goTo(next, `Slid ${tile} ${way}.`);
}

function restarted(): Game {
  return newGame(game.start, { goal: game.goal });
}

function replay(before: Game, { moves, optimal }: Solution): void {
  let replayed = before;
  let count = 0;
  const verdict = optimal ? 'This solution is a shortest one.' : 'There may be a shorter solution.';
  player.open({
    last: moves.length,
    framesPerSecond: Math.max(4, moves.length / LONGEST_REPLAY_SECONDS),
    show: (frame) => {
      for (; count > frame; count--) replayed = undo(replayed);
      for (; count < frame; count++) {
        const tile = tileMovedBy(replayed.board, moves[count] as Move);
        replayed = play(replayed, { kind: 'slide', tile });
      }
      show(replayed, `${counted(moves.length - frame, 'move')} to go.`);
      status.append(` ${verdict}`);
    },
  });
  find('tiles').scrollIntoView({ block: 'nearest' });
  player.play();
}

onClick('undo', () => {
  goTo(undo(game));
});
onClick('redo', () => {
  goTo(redo(game));
});
onClick('restart', () => {
  goTo(restarted());
});
onClick('hint', () =>
  runWork('Looking for a hint', searchError, async (job) => {
    player.close();
    const { board, goal } = game;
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
    const result = await solveAsync(game.board, { ...job, goal: game.goal });
    if (result.status === 'solved') replay(game, result);
    else {
      status.textContent =
        result.status === 'unsolvable' ? UNSOLVABLE : 'No solution was found in time.';
    }
  }),
);
onClick('compare', () =>
  runWork('Searching', searchError, (job) => {
    // A finished board has nothing to search for, so go back to where it began.
    const before = game.status === 'won' ? restarted() : game;
    player.close();
    show(before);
    return comparison.run(before.board, before.goal, job, (solution) => {
      cancelWork();
      replay(before, solution);
    });
  }),
);

new PasteBox((text) => state.go({ board: format(read(text), { style: 'slashes' }) }));
state.start();
