import fc from 'fast-check';
import { sweep } from './sweep.js';

// Seeded and quick by default. For a long search: FC_SEED=7 FC_RUNS=20000 npm test
fc.configureGlobal({
  seed: Number(process.env.FC_SEED ?? 1),
  numRuns: Number(process.env.FC_RUNS ?? sweep(60, 400)),
});
