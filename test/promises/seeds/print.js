// Checks the pinned seeds in whichever runtime runs this file, and prints the report.

import { checkSeeds } from './check.js';
import { pinned } from './pinned.js';

const report = await checkSeeds(pinned, (engine) => import(`puzzle-engines/${engine}`));
console.log(JSON.stringify(report));
