// The drawings of a link. Plain f-puzzles does not draw the newer rules, so each comes with a drawing.

import { show, type Fields } from '../../../../core/check.js';
import { isSet, itemsOf, unknownRule } from './keys.js';

interface RuleDrawing {
  /** The name by which the drawing says what it stands for. */
  readonly name: string;
  /** For a line: its colour, in the words of the rules and in figures, and its width. */
  readonly line?: readonly [word: string, colour: string, width: number];
  /** For a clue outside the grid: the sign around its number. */
  readonly outline?: string;
}

export const DRAWINGS = ['line', 'text', 'circle', 'rectangle', 'cage'];

const RULE_DRAWINGS: Readonly<Record<string, RuleDrawing>> = {
  renban: { name: 'Renban', line: ['purple', '#C060C0', 0.4] },
  whispers: { name: 'Whispers', line: ['green', '#60C060', 0.3] },
  regionsumline: { name: 'Region Sum Line', line: ['light blue', '#2ECBFF', 0.25] },
  slowthermometer: { name: 'Slow Thermometer', line: ['blue', '#6495ED', 0.3] },
  entropicline: { name: 'Entropic Line', line: ['peach', '#FFCCAA', 0.25] },
  zipperline: { name: 'Zipper Line', line: ['lavender', '#CDB1EC', 0.15625] },
  xsum: { name: 'X Sum', outline: '◯' },
  skyscraper: { name: 'Skyscraper', outline: '▯' },
  columnindexer: { name: 'Column Indexer' },
};
/** SudokuPad takes its fog, and settings such as `msgcorrect: Well done`, from the values of cages. */
const CAGE_SETTING = /^(?:fow|foglight)$|^[a-z]+:/i;

/** The drawings that stand for a link's constraints, under the keys of drawings. */
export function ruleDrawingsOf(puzzle: Fields): Fields {
  const drawings: Record<string, Fields[]> = {};
  for (const [key, { name, line, outline }] of Object.entries(RULE_DRAWINGS)) {
    for (const { lines, cells, cell, value } of itemsOf(puzzle, key)) {
      const isGerman = key === 'whispers' && Number(value) === Math.ceil(Number(puzzle.size) / 2);
      const mark = { fromConstraint: isGerman ? 'German Whispers' : name, isNewConstraint: true };
      const draw = (shape: string, look: Fields): number =>
        (drawings[shape] ??= []).push({ ...look, ...mark });
      const [, outlineC, width] = line ?? [];
      const fontC = '#000000';
      if (line) draw('line', { lines, outlineC, width });
      if (key === 'slowthermometer') {
        const bulb = (lines as unknown[][] | undefined)?.[0]?.slice(0, 1);
        draw('circle', { cells: bulb, baseC: outlineC, outlineC, width: 0.8, height: 0.8 });
      }
      if (key === 'columnindexer') draw('cage', { cells, outlineC: '#C77C7C', fontC });
      if (!outline) continue;
      draw('text', { cells: [cell], value: outline, fontC, size: 1.2 });
      draw('text', { cells: [cell], value, fontC, size: 0.7 });
    }
  }
  return drawings;
}

/** Only its colour tells a player which rule a line has. */
export function describeLineColours(puzzle: Fields): string[] {
  return Object.entries(RULE_DRAWINGS).flatMap(([key, { name, line }]) =>
    line && isSet(puzzle[key]) ? [`${name}: ${line[0]}.`] : [],
  );
}

/** Refuses a drawing that is all that a link has of a rule. */
export function checkDrawings(puzzle: Fields): void {
  const cellsIn = (part: unknown): string[] => JSON.stringify(part).match(/R\d+C\d+/g) ?? [];
  const ruleCells = new Set(cellsIn(Object.keys(RULE_DRAWINGS).map((key) => puzzle[key])));
  const held = Object.keys(puzzle)
    .filter((key) => isSet(puzzle[key]) && !DRAWINGS.includes(key))
    .map((key) => ({ key, cells: new Set(cellsIn(puzzle[key])) }));
  for (const shape of DRAWINGS) {
    for (const drawing of itemsOf(puzzle, shape)) {
      const { fromConstraint: name, isNewConstraint, value } = drawing;
      if (typeof name === 'string' && name !== '') {
        const stem = name.toLowerCase().replace(/^(?:german|dutch)|[^a-z]|lines?$/g, '');
        const owners = held.filter(({ key }) => stem !== '' && key.startsWith(stem));
        // A line follows its constraint, unless that names no cell, as a diagonal doesn't.
        const isHeld = (cell: string): boolean =>
          shape !== 'line' || owners.some(({ cells }) => cells.has(cell) || cells.size === 0);
        if (owners.length > 0 && cellsIn(drawing).every(isHeld)) continue;
        throw new RangeError(`this link draws ${show(name)}, but does not hold that constraint`);
      }
      if (isNewConstraint && !cellsIn(drawing).every((cell) => ruleCells.has(cell))) {
        throw new RangeError(`this link draws a "${shape}" for a constraint that it does not hold`);
      }
      const label = shape === 'cage' && typeof value === 'string' ? value.trim() : '';
      if (/\D/.test(label) && !CAGE_SETTING.test(label))
        throw unknownRule(`a "cage" of ${show(label)}`);
    }
  }
}
