// The options that run from 0 to 1.

import { mismatch } from '../../core/check.js';
import type { Algorithm } from './names.js';

export function checkShare(name: string, value: unknown, byDefault: number): number {
  if (value === undefined) return byDefault;
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw mismatch(name, 'a number from 0 to 1', value, typeof value === 'number');
}

export function checkBias(value: unknown, algorithm: Algorithm): number {
  if (value !== undefined && algorithm !== 'growing-tree') {
    throw new RangeError(`bias is for the algorithm growing-tree, received ${algorithm}`);
  }
  return checkShare('bias', value, 0.5);
}
