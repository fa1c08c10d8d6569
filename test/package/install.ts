// Packs the library and installs the tarball in a folder of its own, once for all package tests.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export default function install({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-engines-'));
  execFileSync('npm', ['pack', '--pack-destination', folder], { stdio: 'pipe' });
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  // The dependency is copied from this checkout, so that the test needs no network.
  const packages = [`./${tarball}`, resolve('node_modules/lz-string')];
  execFileSync('npm', ['install', '--offline', '--no-audit', '--install-links', ...packages], {
    cwd: folder,
    stdio: 'pipe',
  });
  provide('consumer', folder);
  return () => rmSync(folder, { recursive: true });
}
