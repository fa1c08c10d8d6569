// The picture of the README's quick start. `npm test -- minesweeper/pictures --update` writes it, and
// without `--update` checks that it is current.

import { hint, newGame, reveal, toSvg } from '../../src/minesweeper/index.js';

const game = reveal(newGame({ width: 20, height: 7, mines: 25, seed: 'monday' }), { x: 10, y: 3 });
const result = hint(game.position);

export const picture = toSvg(game, {
  step: 'step' in result ? result.step : undefined,
  width: 520,
});
