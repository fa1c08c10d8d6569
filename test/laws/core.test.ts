import fc from 'fast-check';
import { Cell } from '../../src/index.js';
import { valueLaws } from './laws.js';

const coordinate = fc.integer({ min: -3, max: 3 });

valueLaws('Cell', {
  type: Cell,
  values: fc.tuple(coordinate, coordinate).map(([x, y]) => new Cell(x, y)),
  use: (cell) => cell.toTuple(),
});
