import { defineConfig } from 'vitest/config';
import { useCompiled } from './compile.js';

// The timeouts only catch a hang: speed is measured by `npm run bench`.
const shared = {
  testTimeout: 300_000,
  hookTimeout: 300_000,
  setupFiles: ['test/setup.ts'],
  // Files share a process, so the library is loaded and optimised once. Restore whatever you mock.
  isolate: false,
  maxWorkers: '100%',
};

export default defineConfig({
  test: {
    coverage: { include: ['src/**/*.ts'] },
    projects: [
      {
        // Coverage is counted on what Vitest loads itself.
        plugins: process.argv.includes('--coverage') ? [] : [useCompiled],
        test: {
          ...shared,
          name: 'unit',
          tags: [
            { name: 'long', description: 'Takes seconds, so `npm test` leaves it to `test:unit`.' },
          ],
          globalSetup: ['test/compile.ts'],
          server: { deps: { external: [/\/compiled\//] } },
          include: ['test/**/*.test.ts'],
          exclude: ['test/package/**', 'test/browser/**', 'test/release/**', 'test/bench/**'],
        },
      },
      {
        test: {
          ...shared,
          name: 'package',
          include: ['test/package/**/*.test.ts'],
          globalSetup: ['test/package/install.ts'],
        },
      },
    ],
  },
});
