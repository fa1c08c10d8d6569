import { defineConfig } from 'vitest/config';

/** The tests of <mine-sweeper> run on each tiling. The timeouts only catch a hang. */
const project = (tiling, files) => ({
  test: {
    name: tiling,
    include: [files],
    provide: { tiling },
    setupFiles: ['test/browser/setup.ts'],
    // Files share a process, so Playwright is loaded and Chromium is started once.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

export default defineConfig({
  test: {
    projects: [
      project('square', 'test/browser/**/*.test.ts'),
      project('hex', 'test/browser/element/minesweeper/*.test.ts'),
    ],
    maxWorkers: '100%',
    globalSetup: ['test/browser/server.ts'],
  },
});
