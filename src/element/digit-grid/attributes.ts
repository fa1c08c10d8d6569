// From the element's attributes to a puzzle, or to the options that make one.

import { ParseError } from '../../index.js';
import {
  AttributeError,
  checkSwitch,
  mustBe,
  readDifficulty,
  readText,
  type Attributes,
} from '../shared/attributes.js';
import type { DigitEngine, DigitPuzzle } from './engine.js';

export const ATTRIBUTES = {
  puzzle: 'text',
  size: 'number',
  clues: 'text',
  check: 'switch',
} as const;

export type DigitGridSetup =
  | { readonly puzzle: DigitPuzzle; readonly code: string }
  | { readonly options: Readonly<Record<string, unknown>> };

/** @throws `AttributeError` for a value that can't be used. */
export function readSetup(engine: DigitEngine, element: Attributes): DigitGridSetup {
  checkSwitch(element, 'hints');
  checkSwitch(element, 'check');
  const text = readText(element, 'puzzle');
  if (text !== undefined) return readPuzzle(engine, text);
  return {
    options: {
      ...engine.readOptions(element),
      difficulty: readDifficulty(element),
      clues: readClues(element),
      seed: readText(element, 'seed'),
    },
  };
}

/** Whether the attributes always give the same puzzle. */
export function isFixed(setup: DigitGridSetup | null): boolean {
  return setup !== null && ('puzzle' in setup || setup.options.seed !== undefined);
}

/** The engines give their reasons in English alone. */
export function generationProblem(error: Error): AttributeError {
  return new AttributeError({
    en: error.message,
    fr: 'aucune grille n’a pu être créée avec cette taille, cette difficulté et ce nombre de chiffres',
  });
}

function readPuzzle(engine: DigitEngine, text: string): DigitGridSetup {
  try {
    const puzzle = engine.parse(text);
    return { puzzle, code: engine.format(puzzle, { style: 'code' }) };
  } catch (error) {
    if (!(error instanceof ParseError || error instanceof RangeError)) throw error;
    const place =
      error instanceof ParseError ? ` (ligne ${error.line}, colonne ${error.column})` : '';
    throw new AttributeError({
      en: `puzzle can’t be read (${error.message})`,
      fr: `puzzle est illisible${place}`,
    });
  }
}

function readClues(element: Attributes): { min: number; max: number } | undefined {
  const text = readText(element, 'clues')?.trim();
  if (text === undefined) return undefined;
  const [, min, max = min] = /^(\d+)(?:\s*(?:[-–]|\.\.)\s*(\d+))?$/.exec(text) ?? [];
  if (Number(min) <= Number(max)) return { min: Number(min), max: Number(max) };
  const expected = {
    en: 'a number, or a range such as 36-42',
    fr: 'un nombre, ou un intervalle tel que 36-42',
  };
  throw mustBe('clues', expected, text);
}
