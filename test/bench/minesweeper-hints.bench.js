import {
  explain,
  generate,
  hint,
  newGame,
  reveal,
  review,
  toggleFlag,
} from '../../dist/minesweeper/index.js';
import { mean, printTable, timeEach } from './measure.js';

const boards = Array.from({ length: 20 }, (_, seed) =>
  generate({ preset: 'expert', difficulty: 'expert', seed }),
);

/** Wins by hints alone. Gives the position before each hint, and the game at the end. */
function playByHints({ puzzle, start }, setsFlags) {
  const positions = [];
  let game = reveal(newGame({ board: puzzle }), start);
  while (game.status === 'playing') {
    positions.push(game.position);
    const { step } = hint(game.position);
    game = reveal(setsFlags ? step.mines.reduce(toggleFlag, game) : game, step.cell);
  }
  return { positions, game };
}

function rowOf(name, steps, msPerCall) {
  const cited = steps.filter(({ rule }) => rule !== 'count').map(({ numbers }) => numbers.length);
  return {
    call: name,
    'ms a call': msPerCall,
    'numbers cited, mean': mean(cited),
    most: Math.max(...cited),
  };
}

const timeOver = (items, call) => mean(timeEach(items.length, (i) => call(items[i])));

const hintRows = [false, true].map((setsFlags) => {
  const positions = boards.flatMap((board) => playByHints(board, setsFlags).positions);
  const steps = positions.map((position) => hint(position).step);
  return rowOf(`hint, ${setsFlags ? 'with' : 'without'} flags`, steps, timeOver(positions, hint));
});
const explainBoard = ({ puzzle, start }) => explain(puzzle, start).steps;
const games = boards.map((board) => playByHints(board, true).game);
printTable(
  'Minesweeper: hints on 20 expert boards of the level expert, leaving out proofs by count',
  [
    ...hintRows,
    rowOf('explain', boards.flatMap(explainBoard), timeOver(boards, explainBoard)),
    {
      call: 'review of a won game on a given board',
      'ms a call': timeOver(games, review),
      'numbers cited, mean': null,
      most: null,
    },
  ],
);
