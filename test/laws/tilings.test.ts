import { Tiling } from '../../src/tilings/index.js';
import { tilings } from '../tilings/arbitraries.js';
import { valueLaws } from './laws.js';

valueLaws('Tiling', {
  type: Tiling,
  values: tilings,
  use: (tiling) => [tiling.touchingOf(0), tiling.outlineOf(0), tiling.bounds],
});
