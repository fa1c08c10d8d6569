import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, consumer, importPaths, installed, runModule, spawn, tsc } from './consumer.js';

it('holds only what users need, and brings no dependency', () => {
  const modules = join(consumer, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['puzzle-engines']);
  expect(readdirSync(installed)).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
});

it('ships no module that nothing imports', () => {
  const started = [
    'cli/main.js',
    'cli/sudoku/streaming/worker.js',
    'browser/*.js',
    'commonjs/**/index.cjs',
  ].map((file) => join(installed, 'dist', file));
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

it('packs into less than 1.2 MB', () => {
  const tarball = readdirSync(consumer).find((name) => name.endsWith('.tgz'));
  expect(statSync(join(consumer, tarball)).size).toBeLessThan(1_200_000);
});

it('gives the very same classes and functions to import and require', () => {
  const printed = runModule(`
    const require = (await import('node:module')).createRequire(process.cwd() + '/');
    for (const path of ${JSON.stringify(importPaths)}) {
      const [required, imported] = [require(path), Object.entries(await import(path))];
      console.log(imported.length > 0 && imported.every(([name, it]) => required[name] === it));
    }`);
  expect(printed.split('\n')).toEqual(importPaths.map(() => 'true'));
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
