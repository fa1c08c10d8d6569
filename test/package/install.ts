// Packs the library and installs the tarball in a folder of its own, once for all package tests.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function install({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-engines-'));
  execFileSync('npm', ['pack', '--pack-destination', folder], { stdio: 'pipe' });
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  execFileSync('npm', ['install', '--offline', '--no-audit', `./${tarball}`], {
    cwd: folder,
    stdio: 'pipe',
  });
  provide('consumer', folder);
  return () => rmSync(folder, { recursive: true });
}
