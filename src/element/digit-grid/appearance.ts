// What each cell shows and is called.

import type { Point } from '../../index.js';
import type { Candidate } from '../../sudoku/index.js';
import { regionSizesOf, symbolOf, type DigitGrid, type RegionMap } from './engine.js';
import type { HintStage } from './hint.js';
import type { DigitGridWords } from './words.js';

export interface BoardState {
  readonly grid: DigitGrid;
  readonly selected: Point;
  /** The cells that can't hold the selected one's digit. */
  readonly peers: readonly Point[];
  /** The cells that break a rule. */
  readonly clashes: readonly Point[];
  /** The cells that a check has found wrong. */
  readonly wrong: readonly Point[];
  readonly stage: HintStage | undefined;
}

export interface CellAppearance {
  readonly parts: readonly string[];
  readonly digit: number | undefined;
  readonly marks: readonly { readonly digit: number; readonly parts: readonly string[] }[];
  /** What a screen reader says after the row and the column. */
  readonly name: string;
}

/** `mentions` name the constraints on each cell, in reading order. */
export function appearancesOf(
  { grid, selected, peers, clashes, wrong, stage }: BoardState,
  regionMap: RegionMap,
  mentions: readonly (readonly string[])[],
  words: DigitGridWords,
): (cell: Point) => CellAppearance {
  const indexOf = ({ x, y }: Point): number => y * regionMap.width + x;
  const setOf = (cells: readonly Point[] = []): Set<number> => new Set(cells.map(indexOf));
  const step = stage?.detail === 'full' ? stage.step : undefined;
  const struck = step?.eliminations ?? [];
  const placed = step?.placements[0];
  const ringed = [
    ...(step && !placed ? step.candidates : []),
    ...(step?.links.flatMap(({ from, to }) => [from, to]) ?? []),
    ...(step?.trial?.consequences ?? []),
  ];
  const isMending = step?.rule === 'wrong-digit';
  // A hint has the board to itself.
  const shownDigit = stage ? undefined : grid.digitAt(selected);
  const cellsByPart = Object.entries({
    selected: setOf([selected]),
    peer: setOf(stage ? [] : peers),
    clash: setOf(clashes),
    wrong: setOf(isMending ? step.cells : wrong),
    area: setOf(isMending ? [] : stage?.area),
    proof: setOf(isMending || placed ? [] : step?.cells),
    hint: setOf(placed && [placed.cell]),
  });
  const inStep = setOf([...(stage?.area ?? []), ...[...ringed, ...struck].map(({ cell }) => cell)]);
  const partNames: Partial<Record<string, string>> = words.parts;
  const regionSizes = regionSizesOf(regionMap);

  return (cell) => {
    const index = indexOf(cell);
    const isAmong = (candidates: readonly Candidate[], digit: number): boolean =>
      candidates.some((it) => it.digit === digit && indexOf(it.cell) === index);
    const partsOfMark = (digit: number): string[] => {
      if (isAmong(struck, digit)) return ['struck'];
      if (isAmong(ringed, digit)) return ['ringed'];
      return digit === shownDigit ? ['same-mark'] : [];
    };

    const parts = cellsByPart.filter(([, cells]) => cells.has(index)).map(([part]) => part);
    const digit = parts.includes('hint') ? placed!.digit : grid.digitAt(cell);
    const pencilled = (inStep.has(index) && stage?.candidates) || grid;
    const marks = digit === undefined ? pencilled.marksAt(cell) : [];
    const isWritten = grid.digitAt(cell) !== undefined || (marks.length > 0 && pencilled === grid);
    if (grid.isClue(cell)) parts.push('clue');
    else if (isWritten && grid.colorAt) parts.push(grid.colorAt(cell));
    if (digit !== undefined && digit === shownDigit) parts.push('same');

    const region = regionMap.regions[index]!;
    const name = [
      digit === undefined ? words.marks(marks.map(symbolOf)) : symbolOf(digit),
      ...parts.flatMap((part) => partNames[part] ?? []),
      ...(regionMap.isIrregular ? [words.region(region + 1, regionSizes[region]!)] : []),
      ...(mentions[index] ?? []),
    ].join(', ');
    return {
      parts,
      digit,
      marks: marks.map((it) => ({ digit: it, parts: partsOfMark(it) })),
      name,
    };
  };
}
