import type { Point } from 'puzzle-engines';
import { describe, formatGame, hint, newGame, parseGame, reveal } from 'puzzle-engines/minesweeper';

let game = newGame({ preset: 'intermediate' });

// Stands in for your buttons or sprites.
const screen = game.position.rows.map((row, y) => Array.from(row, (_, x) => game.viewAt({ x, y })));

function onClick(cell: Point): void {
  game = reveal(game, cell);
  for (const changed of game.changed) screen[changed.y]![changed.x] = game.viewAt(changed);
}

// The first click lays the mines.
onClick({ x: 8, y: 8 });
if (!game.noGuess) console.log('This board may need a guess.');

// A save is a string, fit for localStorage.
game = parseGame(formatGame(game));

// A player who presses Hint every time always wins a no-guess board.
let advice = hint(game.position);
while (advice.status === 'solved') {
  console.log(describe(advice.step));
  onClick(advice.step.cell);
  advice = hint(game.position);
}

console.log(screen.map((row) => row.join(' ')).join('\n'));
console.log(`The game is ${game.status} after ${game.moves.length} moves.`);
