// The few fields that define a tiling, as its JSON has them, and the shape that they stand for.

import { checkArray, checkBoolean, checkChoice, checkInteger, mismatch } from '../core/check.js';
import { CutShape } from './shapes/cut.js';
import { GraphShape } from './shapes/graph.js';
import { LatticeShape } from './shapes/lattice.js';
import { hexagons, squares, triangles } from './shapes/patterns.js';
import { MAX_RINGS, RingShape } from './shapes/rings.js';
import { MAX_CELLS, type TilingShape } from './shapes/shape.js';

/**
 * The cells of a tiling: `'square'`, `'hex'` (hexagons), `'triangle'`, `'polar'` (rings) or `'graph'`
 * (any graph). Each is made by the function of its name, such as {@link hexTiling}.
 *
 * @group Values
 */
export type TilingKind = 'square' | 'hex' | 'triangle' | 'polar' | 'graph';

const KINDS: readonly TilingKind[] = ['square', 'hex', 'triangle', 'polar', 'graph'];
const PATTERNS = { square: squares, hex: hexagons, triangle: triangles };
const MAX_SIDE = 10_000;

type Given = Readonly<Record<string, unknown>>;

export interface TilingDefinition {
  /** Checked, and written in one way only, so that equal tilings have equal fields. */
  readonly fields: Given & { readonly kind: TilingKind };
  readonly shape: TilingShape;
}

export function define(given: Given): TilingDefinition {
  const whole = defineWhole(given);
  if (given.kept === undefined) return whole;
  return cut(whole, cellsInRuns(given.kept, whole.shape.cellCount));
}

function defineWhole(given: Given): TilingDefinition {
  const kind = checkChoice('kind', given.kind, KINDS);
  const wrap = given.wrap !== undefined && checkBoolean('wrap', given.wrap);
  if (wrap && kind !== 'square' && kind !== 'hex') {
    throw new RangeError(`only square and hex tilings can wrap, and this is a ${kind} tiling`);
  }
  if (kind === 'polar') {
    const rings = checkInteger('rings', given.rings, 1, MAX_RINGS);
    return { fields: { kind, rings }, shape: new RingShape(rings) };
  }
  if (kind === 'graph') {
    const shape = new GraphShape(given.neighbors);
    const neighbors = Array.from({ length: shape.cellCount }, (_, cell) => shape.across(cell));
    return { fields: { kind, neighbors }, shape };
  }
  const width = checkInteger('width', given.width, 1, MAX_SIDE);
  const height = checkInteger('height', given.height, 1, MAX_SIDE);
  if (width * height > MAX_CELLS) {
    throw new RangeError(
      `a tiling must have at most ${MAX_CELLS} cells, received ${width}×${height}`,
    );
  }
  const fields = wrap ? { kind, width, height, wrap } : { kind, width, height };
  return { fields, shape: new LatticeShape(PATTERNS[kind](), width, height, wrap) };
}

/** The definition with only those of its cells, which are in increasing order. */
export function cut(definition: TilingDefinition, cells: Int32Array): TilingDefinition {
  const { fields, shape } = definition;
  if (cells.length === 0) {
    throw new RangeError('a tiling must keep at least one cell, and this keeps none');
  }
  if (cells.length === shape.cellCount) return definition;
  const isCut = shape instanceof CutShape;
  const originals = isCut ? cells.map((cell) => shape.originals[cell]!) : cells;
  return {
    fields: { ...fields, kept: runsOf(originals) },
    shape: new CutShape(isCut ? shape.whole : shape, originals),
  };
}

/** For each run of consecutive cells, how many are skipped before it, and then its length. */
function runsOf(cells: Int32Array): number[] {
  const runs: number[] = [];
  let next = 0;
  for (const cell of cells) {
    if (cell === next && runs.length > 0) runs[runs.length - 1]!++;
    else runs.push(cell - next, 1);
    next = cell + 1;
  }
  return runs;
}

function cellsInRuns(kept: unknown, cellCount: number): Int32Array {
  const runs = checkArray('kept', kept);
  if (runs.length % 2 === 1) throw mismatch('the length of kept', 'even', runs.length, true);
  const cells: number[] = [];
  let next = 0;
  for (let i = 0; i < runs.length; i += 2) {
    next += checkInteger(`kept[${i}]`, runs[i], 0, cellCount - next);
    const end = next + checkInteger(`kept[${i + 1}]`, runs[i + 1], 0, cellCount - next);
    while (next < end) cells.push(next++);
  }
  return Int32Array.from(cells);
}
