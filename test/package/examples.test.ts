// Every `ts` block in the README, the manual and the doc comments, and every file in docs/examples,
// is type-checked and run against the installed package. A line `expression; // → value` is asserted.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { command, consumer, spawn, tsc } from './consumer.js';

const folder = join(consumer, 'examples');
const filesIn = (root, ending) =>
  readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(root, name));

const blocks = ['README.md', ...filesIn('docs', '.md'), ...filesIn('src', '.ts')].flatMap(
  (file) => {
    const text = readFileSync(file, 'utf8');
    const prose = file.endsWith('.ts') ? text.replace(/^ *\* ?/gm, '') : text;
    return [...prose.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code], i) => ({
      name: `${file.replace(/\W/g, '-')}-${i + 1}`,
      code,
    }));
  },
);
const programs = readdirSync('docs/examples')
  .map((name) => name.match(/^(.*)\.ts$/)?.[1])
  .filter(Boolean);

const CLAIM = /^( *(?:if \(.*?\) )?)(.+); \/\/ → (.+)$/gm;
const CHECKER = `
import { deepStrictEqual } from 'node:assert';
let claimsChecked = 0;
function claim(actual: unknown, expected: unknown): void {
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify([value]));
  deepStrictEqual(plain(actual), plain(expected));
  claimsChecked++;
}
`;

function withClaimsChecked(code) {
  const claims = code.match(CLAIM)?.length ?? 0;
  const body = code.replace(CLAIM, '$1claim($2, $3);');
  return `${CHECKER}${body}\nif (claimsChecked < ${claims}) throw new Error('a claim was never reached');\n`;
}

/** A process for each block would take most of a minute, so one process runs them in turn. */
const RUNNER = `
const faults = {};
console.log = () => {};
for (const name of process.argv.slice(2)) {
  faults[name] = '';
  console.warn = console.error = (...args) => (faults[name] += args.join(' '));
  await import('./' + name + '.js').catch((error) => (faults[name] += error.stack));
}
process.stdout.write('\\n' + JSON.stringify(faults));
`;

let compilation;
let faults;
beforeAll(() => {
  mkdirSync(folder);
  cpSync('docs/examples', folder, { recursive: true });
  for (const { name, code } of blocks)
    writeFileSync(join(folder, `${name}.ts`), withClaimsChecked(code));
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    target: 'es2022',
    module: 'node16',
    types: ['node'],
    typeRoots: [resolve('node_modules/@types')],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  compilation = tsc('-p', folder);

  const runner = join(folder, 'run-blocks.js');
  writeFileSync(runner, RUNNER);
  const result = spawn(process.execPath, [runner, ...blocks.map(({ name }) => name)]);
  expect(result).toMatchObject({ stderr: '', status: 0 });
  faults = JSON.parse(result.stdout.split('\n').at(-1));
});

it('type-checks every example', () => {
  expect(blocks.length).toBeGreaterThan(0);
  expect(compilation).toMatchObject({ stdout: '', status: 0 });
});

it.each(blocks)('runs $name', ({ name }) => {
  expect(faults[name]).toBe('');
});

const runs = new Map();

/** Each program is run once with the same arguments. */
function run(program, ...args) {
  const key = [program, ...args].join();
  if (!runs.has(key))
    runs.set(key, spawn(process.execPath, [join(folder, `${program}.js`), ...args]));
  return runs.get(key);
}

const output = (...args) => run(...args).stdout;

it.each(programs)('runs the program %s', (name) => {
  expect(run(name)).toMatchObject({ stderr: '', status: 0 });
});

it('makes one puzzle for each day, harder as the week goes', () => {
  const [monday, friday] = ['2027-01-04', '2027-01-08'].map((day) => output('daily-puzzle', day));
  runs.delete('daily-puzzle,2027-01-04');
  expect(output('daily-puzzle', '2027-01-04')).toBe(monday);
  expect(spawn(command, ['sudoku', 'grade'], monday).stdout).toMatch(/^easy/);
  expect(spawn(command, ['sudoku', 'grade'], friday).stdout).toMatch(/^hard/);
});

it('gets from the worker the puzzle that the main thread would make', () => {
  const options = ['--width', '20', '--difficulty', 'hard', '--seed', 'big'];
  const { stdout: puzzle } = spawn(command, ['tectonic', 'generate', ...options]);
  expect(output('generate-in-worker')).toBe(`${puzzle}# The solution is right.\n`);
});

it('prints a book of twelve puzzles and their twelve answers', () => {
  expect(new Set(output('book').match(/<svg.*?<\/svg>/g)).size).toBe(24);
});

it('writes a level with its rooms', () => {
  const { width, layers } = JSON.parse(output('level'));
  expect([width, layers[2].objects.length]).toEqual([97, 7]);
});
