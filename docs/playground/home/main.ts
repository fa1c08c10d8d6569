// The front page: each engine draws its own card.

import * as maze from 'puzzle-engines/maze';
import * as minesweeper from 'puzzle-engines/minesweeper';
import * as sudoku from 'puzzle-engines/sudoku';
import { find, showSvg } from '../shared/dom.js';

const seed = 'playground';

const { position } = minesweeper.reveal(minesweeper.newGame({ seed }), { x: 4, y: 4 });
showSvg(find('minesweeper'), minesweeper.toSvg(position));

showSvg(find('sudoku'), sudoku.toSvg(sudoku.generate({ seed, symmetry: 'rotational' }).puzzle));

const { puzzle } = maze.generate({ seed, width: 11, height: 11 });
showSvg(find('maze'), maze.toSvg(puzzle, { distances: maze.distances(puzzle) }));
