// From the element's attributes to the options of a game.

import { GenerationError, type Point } from '../../index.js';
import { presets, type Preset, type Size } from '../../minesweeper/index.js';
import {
  AttributeError,
  checkSwitch,
  mustBe,
  readChoice,
  readCount,
  readDifficulty,
  readText,
  type Attributes,
} from '../shared/attributes.js';
import type { Game, GameOptions, Sides } from './engine.js';
import { ENGINES } from './engines.js';
import type { MinesweeperTiling } from './messages.js';

export const TAG = 'mine-sweeper';

export const ATTRIBUTES = {
  tiling: 'text',
  level: 'text',
  width: 'number',
  height: 'number',
  mines: 'number',
  start: 'text',
  method: 'text',
  'first-click': 'text',
} as const;

/** Every cell is a real button, so the engine's million cells would freeze a page. */
export const MAX_SIDE = 100;

export interface MinesweeperSetup {
  readonly tiling: MinesweeperTiling;
  readonly options: GameOptions;
  /** The cell to open for the player. */
  readonly start?: Point | undefined;
}

export const DEFAULT_SETUP: MinesweeperSetup = { tiling: 'square', options: presets.beginner };

/** @throws `AttributeError` unless a game can be made of the attributes. */
export function readSetup(element: Attributes): MinesweeperSetup {
  checkSwitch(element, 'hints');
  const tiling = readChoice(element, 'tiling', ['square', 'hex']) ?? 'square';
  const size = readSize(element);
  const method = readChoice(element, 'method', ['auto', 'uniform', 'repair', 'ordinary']);
  const firstClick = readChoice(element, 'first-click', ['opening', 'safe']);
  checkMinesFit(size, firstClick === 'safe' ? 1 : ENGINES[tiling].largestOpeningOf(size));
  const [seed, difficulty] = [readText(element, 'seed'), readDifficulty(element)];
  const options = { ...size, method, firstClick, seed, difficulty };
  const setup = { tiling, options, start: readStart(element, size) };
  if (difficulty) checkDifficulty(setup);
  return setup;
}

export function coveredGameOf({ tiling, options }: MinesweeperSetup): Game {
  return ENGINES[tiling].newGame(options);
}

export function centerOf({ width, height }: Sides): Point {
  return { x: Math.floor(width / 2), y: Math.floor(height / 2) };
}

function readSize(element: Attributes): Size {
  const level = readChoice(element, 'level', Object.keys(presets) as Preset[]);
  const figures = {
    width: readCount(element, 'width', 1, MAX_SIDE),
    height: readCount(element, 'height', 1, MAX_SIDE),
    mines: readCount(element, 'mines', 0, MAX_SIDE * MAX_SIDE),
  };
  const hasFigures = Object.values(figures).some((figure) => figure !== undefined);
  const preset = level ?? (hasFigures ? undefined : 'beginner');
  const figureOf = (name: keyof Size): number => {
    const figure = figures[name] ?? (preset && presets[preset][name]);
    if (figure !== undefined) return figure;
    throw new AttributeError({
      en: `${name} is missing (give a level, or all of width, height and mines)`,
      fr: `il manque ${name} (donnez level, ou bien width, height et mines)`,
    });
  };
  return { width: figureOf('width'), height: figureOf('height'), mines: figureOf('mines') };
}

/** The engine has the same rule, but states it in English alone. */
function checkMinesFit({ width, height, mines }: Size, freeCells: number): void {
  const room = width * height - freeCells;
  if (mines <= room) return;
  const expected = {
    en: `at most ${room} to leave room for the first click on a ${width}×${height} board`,
    fr: `au plus ${room} pour laisser place au premier clic sur une grille de ${width}×${height}`,
  };
  throw mustBe('mines', expected, String(mines));
}

/** The engine refuses a difficulty that is plainly out of reach, in English alone. */
function checkDifficulty(setup: MinesweeperSetup): void {
  try {
    coveredGameOf(setup);
  } catch (error) {
    if (!(error instanceof GenerationError || error instanceof RangeError)) throw error;
    const fr = 'aucune grille n’a cette difficulté avec ces autres réglages';
    throw new AttributeError({ en: error.message, fr });
  }
}

function readStart(element: Attributes, size: Size): Point | undefined {
  const text = readText(element, 'start')?.trim();
  if (text === undefined) return undefined;
  if (/^cent(er|re)$/i.test(text)) return centerOf(size);
  const [, x, y] = /^(\d+)[\s,;]+(\d+)$/.exec(text) ?? [];
  if (Number(x) < size.width && Number(y) < size.height) return { x: Number(x), y: Number(y) };
  const last = `${size.width - 1},${size.height - 1}`;
  const expected = {
    en: `center, or a cell x,y from 0,0 to ${last}`,
    fr: `center, ou une case x,y de 0,0 à ${last}`,
  };
  throw mustBe('start', expected, text);
}
