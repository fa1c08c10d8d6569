import { ENGINES, gamesOf } from '../digits/engines.js';
import { valueLaws } from './laws.js';

for (const setup of ENGINES) {
  const { Game, play, redo, undo } = setup.engine;
  valueLaws(`a game of ${setup.name}`, {
    type: Game,
    values: gamesOf(setup),
    use: (game) => [undo(game), redo(redo(game)), play(game, { kind: 'fill-marks' })],
  });
}
