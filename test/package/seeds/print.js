// Checks the pinned seeds in whichever runtime runs this file, and prints the report.

import pinned from '../fixtures/seeds.json' with { type: 'json' };
import { checkSeeds } from './check.js';

const report = await checkSeeds(pinned, (engine) => import(`puzzle-engines/${engine}`));
console.log(JSON.stringify(report));
