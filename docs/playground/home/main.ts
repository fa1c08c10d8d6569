// The front page: each engine draws its own card.

import * as maze from 'puzzle-engines/maze';
import * as minesweeper from 'puzzle-engines/minesweeper';
import * as sliding from 'puzzle-engines/sliding';
import * as sudoku from 'puzzle-engines/sudoku';
import * as variants from 'puzzle-engines/sudoku/variants';
import * as tectonic from 'puzzle-engines/tectonic';
import { find, showSvg } from '../shared/dom.js';

const seed = 'playground';

const { position } = minesweeper.reveal(minesweeper.newGame({ seed }), { x: 4, y: 4 });
showSvg(find('minesweeper'), minesweeper.toSvg(position));

showSvg(find('sudoku'), sudoku.toSvg(sudoku.generate({ seed, symmetry: 'rotational' }).puzzle));

const killer = variants.generate({ seed, size: 6, difficulty: 'medium' }).puzzle;
showSvg(find('variants'), variants.toSvg(killer, { legend: false }));

showSvg(find('tectonic'), tectonic.toSvg(tectonic.generate({ seed, width: 6, height: 6 }).puzzle));

const { puzzle } = maze.generate({ seed, width: 11, height: 11 });
showSvg(find('maze'), maze.toSvg(puzzle, { distances: maze.distances(puzzle) }));

showSvg(find('sliding'), sliding.toSvg(sliding.generate({ seed }).puzzle, { goal: 'blank-last' }));
