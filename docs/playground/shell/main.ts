// `build` adds the playground to the site that typedoc made; `serve` serves that site on localhost.

import { context } from 'esbuild';
import { buildPlayground } from './build.js';

if (process.argv[2] === 'serve') {
  const { port } = await (await context({})).serve({ servedir: 'site', host: '127.0.0.1' });
  console.log(`The playground is at http://localhost:${port}/playground/ (Ctrl+C stops it)`);
} else {
  buildPlayground('site/playground');
}
