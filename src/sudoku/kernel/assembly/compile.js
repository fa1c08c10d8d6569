// Compiles the kernel to WebAssembly, and inlines it in ../binary.ts. `npm run kernel` runs this.
// The result is committed, so that the sources run with no build. The build leaves it alone, so that
// a test can tell when it is stale.

import { Buffer } from 'node:buffer';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';

const FLAGS = '-O3 --converge --noAssert --enable simd --runtime stub --initialMemory 1'.split(' ');
/** Makes the commonest bytes printable. Gzipped, that is a third smaller than base 64. */
const SHIFT = 40;
const TARGET = new URL('../binary.ts', import.meta.url);

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').replaceAll('\r', '');

/** AssemblyScript has no `type` in imports, and TypeScript no way to ask that a function be inlined. */
function adapt(path, functionsToInline) {
  return read(path)
    .replace(/\btype (?=\w+[,\s]+[^=\s])/g, '')
    .replace(functionsToInline, '@inline $&');
}

function readSources() {
  const all = /^(export )?function /gm;
  const shared = ['deduce', 'fields', 'guess', 'memory'];
  return {
    ...Object.fromEntries(shared.map((name) => [name, adapt(`../${name}.ts`, all)])),
    machine: adapt('machine.ts', all),
    program: adapt('../program.ts', /^function /gm),
  };
}

function asLiteral(binary) {
  const text = Buffer.from(binary.map((byte) => byte + SHIFT)).toString('latin1');
  return text.replace(
    /[^ -~]|['"\\]/g,
    (odd) => `\\x${Buffer.from(odd, 'latin1').toString('hex')}`,
  );
}

/** The text of binary.ts. */
export async function compile() {
  const sources = readSources();
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await asc.main(['program.ts', '--outFile', 'kernel.wasm', ...FLAGS], {
    readFile: (name) => sources[basename(name).replace(/(\.js)?\.ts$/, '')] ?? null,
    writeFile: (_, bytes) => (binary = Buffer.from(bytes)),
    listFiles: () => [],
  });
  if (error) throw new Error(stderr.toString(), { cause: error });
  return [
    '// Written by `npm run kernel`. Do not edit.',
    '',
    '/** program.ts as WebAssembly: a character for each byte, with this added to its code. */',
    `export const SHIFT = ${SHIFT};`,
    `export const BINARY =\n  '${asLiteral(binary)}';\n`,
  ].join('\n');
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) writeFileSync(TARGET, await compile());
