// Classic expert games, with the first click in a corner, by a player who opens the safest cell and by
// one who takes the best guess. They get the same boards, and take turns.

import { bestGuess, newGame, probabilities, reveal } from '../../dist/minesweeper/index.js';
import { printTable } from './measure.js';

const GAMES = Number(process.env.GAMES ?? 20_000);
const PLAYERS = {
  'safest cell': (position, odds) => odds.safest.cell,
  bestGuess: (position) => bestGuess(position).cell,
};

function isWon(seed, guess) {
  const classic = newGame({ preset: 'expert', method: 'ordinary', firstClick: 'safe', seed });
  let game = reveal(classic, { x: 0, y: 0 });
  while (game.status === 'playing') {
    const { position } = game;
    const odds = probabilities(position);
    const safe = [];
    odds.rows.forEach((row, y) => row.forEach((risk, x) => risk === 0 && safe.push({ x, y })));
    for (const cell of safe.length > 0 ? safe : [guess(position, odds)]) game = reveal(game, cell);
  }
  return game.status === 'won';
}

const tallies = Object.entries(PLAYERS).map(([player, guess]) => ({
  player,
  guess,
  wins: 0,
  ms: 0,
}));
for (let seed = 0; seed < GAMES; seed++) {
  for (const tally of tallies) {
    const start = performance.now();
    if (isWon(seed, tally.guess)) tally.wins++;
    tally.ms += performance.now() - start;
  }
}
const rows = tallies.map(({ player, wins, ms }) => {
  const share = wins / GAMES;
  return {
    player,
    'won (%)': (100 * share).toFixed(2),
    'standard error': (100 * Math.sqrt((share * (1 - share)) / GAMES)).toFixed(2),
    'ms a game': ms / GAMES,
    'time, relative': ms / tallies[0].ms,
  };
});
printTable(`Minesweeper: ${GAMES.toLocaleString('en')} classic expert games`, rows);
