import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, consumer, importPaths, installed, runModule, spawn, tsc } from './consumer.js';

it('holds only what users need, and brings one dependency', () => {
  const modules = join(consumer, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual([
    'lz-string',
    'puzzle-engines',
  ]);
  expect(readdirSync(installed)).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
});

it('ships no module that nothing imports', () => {
  const started = ['cli/main.js', 'cli/sudoku/streaming/worker.js', 'browser/*.js'].map((file) =>
    join(installed, 'dist', file),
  );
  const { metafile } = buildSync({
    entryPoints: [...importPaths, ...started],
    absWorkingDir: consumer,
    outdir: 'unwritten',
    bundle: true,
    format: 'esm',
    platform: 'node',
    metafile: true,
    write: false,
  });
  const used = Object.keys(metafile.inputs).map((file) => join(consumer, file));
  const shipped = readdirSync(join(installed, 'dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.d.ts'))
    .map((entry) => join(entry.parentPath, entry.name));
  expect(shipped.filter((file) => !used.includes(file))).toEqual([]);
});

// The examples are checked under node16, and `check:package` follows every resolution.
it.each([
  ['nodenext', 'nodenext', 'cts'],
  ...sweep(
    [],
    [
      ['node16', 'node16', 'mts'],
      ['bundler', 'preserve', 'ts'],
    ],
  ),
])('has types under %s resolution (module %s, a .%s file)', (resolution, module, extension) => {
  const file = `resolution.${extension}`;
  writeFileSync(
    join(consumer, file),
    `${importPaths.map((path, i) => `export * as path${i} from '${path}';`).join('\n')}
    import { Cell } from 'puzzle-engines';
    import { generate } from 'puzzle-engines/maze';
    export const entry: Cell = generate().puzzle.entry;
    // @ts-expect-error: the types are not \`any\`
    generate({ width: 'wide' });`,
  );
  const flags = ['--noEmit', '--strict', '--module', module, '--moduleResolution', resolution];
  expect(tsc(...flags, file)).toMatchObject({ stdout: '', status: 0 });
});

it('gives the same exports to import and require', () => {
  const listing = (load) =>
    `JSON.stringify([${importPaths.map((path) => `Object.keys(${load}('${path}'))`)}])`;
  const imported = JSON.parse(runModule(`console.log(${listing('await import')})`));
  const required = JSON.parse(spawn(process.execPath, ['-p', listing('require')]).stdout);
  expect(imported).not.toContainEqual([]);
  expect(required).toEqual(imported);
});

it('installs the command, which shows no stack trace for bad usage', () => {
  expect(spawn(command, ['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage'),
  });
  expect(spawn(command, ['chess'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^puzzle-engines: the engine must be one of .*"chess"\n$/),
  });
});

it('ends quietly when its reader closes the pipe', () => {
  const pipeline = `"${command}" minesweeper generate --width 100 --height 100 --mines 900 --svg | head -c 4`;
  const { stdout, stderr } = spawn('sh', ['-c', pipeline]);
  expect(stdout).toBe('<svg');
  expect(stderr).not.toMatch(/Error/);
});

it('ends quietly when notes and results share the closed pipe', () => {
  const pipeline = `("${command}" sudoku solve 2>&1; echo $? >&2) | head -c 14`;
  const { stdout, stderr } = spawn('sh', ['-c', pipeline], `${'1'.repeat(80)}\n`.repeat(5000));
  expect([stdout, stderr]).toEqual(['puzzle-engines', '2\n']);
});

it('names a folder that it is given for a file', () => {
  expect(spawn(command, ['maze', 'solve', 'node_modules'])).toMatchObject({
    status: 2,
    stderr: 'puzzle-engines: "node_modules" is a folder, not a file\n',
  });
});

it('reads a line of ten million no-break spaces in a 256 MB heap', () => {
  const code = `import { parse } from 'puzzle-engines/minesweeper';
    console.log(parse('#' + Buffer.alloc(3e7, '\\u00a0-') + '\\n.*').mines);`;
  expect(runModule(code, ['--max-old-space-size=256'])).toBe('1');
});
