// From the attributes that are this tag's own to the generator's options.

import type { GeneratedKind, GenerateOptions } from '../../../sudoku/variants/index.js';
import {
  AttributeError,
  checkChoice,
  readChoice,
  readText,
  type Attributes,
} from '../../shared/attributes.js';

const SIZES = '4 6 8 9 10 12 14 15 16';
const KINDS: readonly GeneratedKind[] = [
  'cage',
  'thermometer',
  'arrow',
  'sandwich',
  'whisper',
  'renban',
  'white-dot',
  'black-dot',
  'x',
  'v',
  'greater',
  'anti-knight',
  'anti-king',
  'disjoint-groups',
];

export function readOptions(element: Attributes): GenerateOptions {
  if (readText(element, 'clues') !== undefined) {
    throw new AttributeError({
      en: 'a variant takes no clues, since its difficulty decides how many it has',
      fr: 'une variante ne prend pas clues, car sa difficulté décide du nombre de chiffres',
    });
  }
  const names = readText(element, 'kinds')?.match(/[^\s,;]+/g) ?? ['cage'];
  const asked = names.map((name) => checkChoice('kinds', name, KINDS));
  return {
    size: Number(readChoice(element, 'size', SIZES.split(' ')) ?? 9),
    // In one order, so that another spelling of the list is the same game.
    kinds: KINDS.filter((kind) => asked.includes(kind)),
  };
}
