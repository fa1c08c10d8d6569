// The front page: each engine draws its own card.

import * as minesweeper from 'puzzle-engines/minesweeper';
import { find, showSvg } from '../shared/dom.js';

const seed = 'playground';

const { position } = minesweeper.reveal(minesweeper.newGame({ seed }), { x: 4, y: 4 });
showSvg(find('minesweeper'), minesweeper.toSvg(position));
