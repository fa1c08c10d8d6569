// Serves the built package and the playground on localhost, under a policy that allows no inline
// script, no inline style and no WebAssembly.

import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { buildPlayground } from '../../docs/playground/shell/build.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const DEFINE = `
  import { defineMinesweeper } from './dist/element/minesweeper/index.js';
  import { defineSudoku } from './dist/element/sudoku/index.js';
  import { defineVariant } from './dist/element/sudoku/variants/index.js';
  import { defineTectonic } from './dist/element/tectonic/index.js';
  defineMinesweeper();
  defineSudoku();
  defineVariant();
  defineTectonic();`;

const hostPage = (body) => `<!doctype html>
  <html lang="en">
    <title>Host page</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <script type="module" src="/define.js"></script>
    <main><h1>Host page</h1>${body}</main>
  </html>`;

export default async function serve({ provide }) {
  const root = mkdtempSync(join(tmpdir(), 'puzzle-engines-site-'));
  cpSync('dist', join(root, 'dist'), { recursive: true });
  buildPlayground(join(root, 'playground'));
  // Bundled, because loading a hundred modules would be most of each test's time.
  buildSync({
    stdin: { contents: DEFINE, resolveDir: '.' },
    outfile: join(root, 'define.js'),
    bundle: true,
    format: 'esm',
  });

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const path = pathname.replace('/node_modules/puzzle-engines', '');
    // The reference is typedoc's, which has inline scripts.
    const isReference = path.startsWith('/site/');
    const file = join(isReference ? '.' : root, path.replace(/\/$/, '/index.html'));
    if (!isReference)
      response.setHeader('Content-Security-Policy', "script-src 'self'; style-src 'self'");
    response.setHeader('Content-Type', TYPES[extname(file)] ?? 'text/plain');
    if (pathname === '/host.html') response.end(hostPage(searchParams.get('body')));
    else if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  provide('origin', `http://127.0.0.1:${server.address().port}`);
  return () => {
    server.close();
    rmSync(root, { recursive: true });
  };
}
