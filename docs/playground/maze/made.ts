// What the page shows of a maze, and the options that mazes on every tiling share.

import type { SvgOptions } from 'puzzle-engines';
import type { GenerateOptions, Metrics } from 'puzzle-engines/maze';
import type { Values } from '../shared/values.js';

export interface Made {
  readonly svg: string;
  readonly metrics: Metrics;
  readonly remark: string;
  readonly code: readonly string[];
}

export function sharedRecipeOf(values: Values): Pick<GenerateOptions, 'braid' | 'ends' | 'seed'> {
  const ends = values.text('ends') as GenerateOptions['ends'];
  return {
    braid: values.number('braid') || undefined,
    ends: ends === 'corners' ? undefined : ends,
    seed: values.text('seed'),
  };
}

export function lookOf(values: Values): SvgOptions {
  return {
    theme: values.isOn('print') ? 'print' : undefined,
    width: values.optionalText('mm') && `${values.number('mm')}mm`,
  };
}
