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
/** A table, so that the type checker reports any kind that is missing. */
const KINDS: Readonly<Record<GeneratedKind, true>> = {
  cage: true,
  thermometer: true,
  arrow: true,
  sandwich: true,
  whisper: true,
  renban: true,
  palindrome: true,
  'region-sum': true,
  'little-killer': true,
  quadruple: true,
  odd: true,
  even: true,
  'white-dot': true,
  'black-dot': true,
  x: true,
  v: true,
  'all-white-dots': true,
  'all-black-dots': true,
  'all-xv': true,
  greater: true,
  'anti-knight': true,
  'anti-king': true,
  'disjoint-groups': true,
};

export function readOptions(element: Attributes): GenerateOptions {
  if (readText(element, 'clues') !== undefined) {
    throw new AttributeError({
      en: 'a variant takes no clues, since its difficulty decides how many it has',
      fr: 'une variante ne prend pas clues, car sa difficulté décide du nombre de chiffres',
    });
  }
  const names = readText(element, 'kinds')?.match(/[^\s,;]+/g) ?? ['cage'];
  const known = Object.keys(KINDS) as GeneratedKind[];
  const asked = names.map((name) => checkChoice('kinds', name, known));
  return {
    size: Number(readChoice(element, 'size', SIZES.split(' ')) ?? 9),
    // In one order, so that another spelling of the list is the same game.
    kinds: known.filter((kind) => asked.includes(kind)),
    symmetry: readChoice(element, 'symmetry', ['none', 'rotational', 'mirror', 'diagonal']),
  };
}
