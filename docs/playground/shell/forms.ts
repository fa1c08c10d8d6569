// Each page's form of options.

import type { Algorithm } from 'puzzle-engines/maze';
import { KINDS } from '../variants/kinds.js';
import {
  checkbox,
  form,
  group,
  half,
  named,
  number,
  optional,
  SEED,
  select,
  share,
  third,
  whole,
  type Choices,
} from './fields.js';

const ALGORITHMS: Readonly<Record<Algorithm, string>> = {
  backtracker: 'Backtracker',
  kruskal: 'Kruskal',
  prim: 'Prim',
  wilson: 'Wilson',
  'aldous-broder': 'Aldous-Broder',
  'hunt-and-kill': 'Hunt and kill',
  eller: 'Eller',
  sidewinder: 'Sidewinder',
  'binary-tree': 'Binary tree',
  'recursive-division': 'Recursive division',
  'growing-tree': 'Growing tree',
};
const DIFFICULTIES = named('Easy', 'Medium', 'Hard', 'Expert', 'Extreme');
const LEVELS = named('Beginner', 'Intermediate', 'Expert', 'Evil', 'Custom');
const SYMMETRIES = named('None', 'Rotational', 'Mirror', 'Diagonal');
const GOALS = named('Blank last', 'Blank first', 'Snail');
const MAZE_CELLS = {
  ...named('Squares', 'Hexagons', 'Triangles', 'Rings'),
  bridges: 'Squares with bridges',
};
const ENDS = {
  corners: 'First and last cell',
  farthest: 'Farthest apart',
  border: 'On the border',
};

function squares(...sides: number[]): Choices {
  return Object.fromEntries(sides.map((side) => [side, `${side}×${side}`]));
}

export const FORMS: Partial<Record<string, string>> = {
  minesweeper: form('New board', [
    half(select('Level', 'level', LEVELS, 'intermediate')),
    half(optional(select('Cells', 'cells', named('Squares', 'Hexagons'), 'squares'))),
    third(number('Width', 'width', 20, [1, 100])),
    third(number('Height', 'height', 12, [1, 100])),
    third(number('Mines', 'mines', 45, [0, 10_000])),
    whole(optional(select('Difficulty', 'difficulty', { any: 'Any', ...DIFFICULTIES }, 'any'))),
    half(select('Language', 'lang', { en: 'English', fr: 'French' }, 'en')),
    half(SEED),
  ]),
  sudoku: form('New puzzle', [
    half(select('Difficulty', 'difficulty', { ...DIFFICULTIES, any: 'Any' }, 'medium')),
    half(select('Size', 'size', squares(4, 6, 9, 12, 16), '9')),
    half(select('Symmetry', 'symmetry', SYMMETRIES, 'rotational')),
    half(optional(number('Clues', 'clues', '', [1, 256]))),
    half(SEED),
    half(checkbox('Jigsaw', 'jigsaw')),
  ]),
  variants: form('New puzzle', [
    half(select('Difficulty', 'difficulty', DIFFICULTIES, 'medium')),
    half(select('Size', 'size', squares(4, 6, 8, 9), '9')),
    half(optional(select('Symmetry', 'symmetry', SYMMETRIES, 'none'))),
    half(SEED),
    ...Object.entries(KINDS).map(([kind, label]) => half(checkbox(label, kind, kind === 'cage'))),
  ]),
  tectonic: form(
    'New puzzle',
    [
      half(number('Rows', 'height', 7, [1, 40])),
      half(number('Columns', 'width', 7, [1, 40])),
      half(select('Difficulty', 'difficulty', DIFFICULTIES, 'medium')),
      half(SEED),
    ],
    '<button type="button" id="draw">Draw my own zones</button>',
  ),
  maze: form('New maze', [
    half(optional(select('Cells', 'cells', MAZE_CELLS, 'squares'))),
    half(select('Algorithm', 'algorithm', ALGORITHMS, 'backtracker')),
    third(number('Width', 'width', 25, [1, 200])),
    third(number('Height', 'height', 15, [1, 200])),
    third(number('Rings', 'rings', 10, [1, 100])),
    third(SEED),
    whole(share('Braiding: dead ends to remove', 'braid')),
    whole(share('Weaving: corridors with a tunnel', 'weave')),
    half(optional(select('Shape', 'shape', named('Rectangle', 'Oval'), 'rectangle'))),
    half(checkbox('The 42 in the middle', 'pattern', true)),
    group('Ends and path', [
      whole(optional(select('Ends', 'ends', ENDS, 'corners'))),
      half(optional(number('Fewest moves', 'least', '', [0, 40_000]))),
      half(optional(number('Most moves', 'most', '', [0, 40_000]))),
    ]),
    group('For print', [
      half(checkbox('Black and white', 'print')),
      half(checkbox('Show the path', 'path')),
      half(checkbox('Doors', 'doors')),
      half(checkbox('Outline alone', 'outline')),
      whole(optional(number('Width of the download, in mm', 'mm', '', [10, 2000]))),
    ]),
    group('For a game', [
      third(optional(number('Rooms', 'rooms', '', [0, 1000]))),
      third(number('Smallest side', 'smallest', 3, [2, 200])),
      third(number('Largest side', 'largest', 5, [2, 200])),
      half(optional(number('Corridor, in tiles', 'corridor', 1, [1, 8]))),
      half(optional(number('Wall, in tiles', 'wall', 1, [1, 8]))),
      whole(checkbox('Pillars', 'pillars', true)),
    ]),
  ]),
  sliding: form('Shuffle', [
    half(number('Columns', 'width', 3, [2, 20])),
    half(number('Rows', 'height', 3, [2, 20])),
    half(select('Goal', 'goal', GOALS, 'blank-last')),
    half(SEED),
  ]),
};
