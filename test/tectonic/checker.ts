// The step checker for Tectonic, with its zones built afresh.

import { Model } from '../digits/step-checker.js';
import { geometry } from './oracle.js';

export function modelOf(puzzle) {
  const { width } = puzzle;
  const { members, sees } = geometry(puzzle);
  const houses = members.map((cells, index) => {
    const cell = { x: cells[0] % width, y: Math.floor(cells[0] / width) };
    return [JSON.stringify({ kind: 'zone', index, cell }), cells];
  });
  return new Model(width, new Map(houses), puzzle.toRows().flat(), sees);
}
