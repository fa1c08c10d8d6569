import { describeLimit } from '../../src/core/budget.js';
import { afterEach, expect, it, vi } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { runAsync, runSync } from '../../src/core/driver.js';

/** Counts to `goal`, on a clock that moves a millisecond for every thousand steps. */
function counting(goal, options = {}, onEnd = () => {}) {
  let count = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => count / 1000);
  const budget = new Budget(options, 1e6);
  function* task() {
    try {
      for (; count < goal; count++) {
        if (budget.spend(1)) {
          yield;
          if (budget.isExhausted) break;
        }
      }
      return count;
    } finally {
      onEnd();
    }
  }
  return { task: task(), budget };
}

afterEach(() => vi.restoreAllMocks());

it('allows exactly maxSteps, or the default', () => {
  expect(runSync(counting(9000, { maxSteps: 5000 }))).toBe(5000);
  expect(runSync(counting(2e6))).toBe(1e6);
  expect(runSync(counting(2e6, { maxSteps: Infinity }))).toBe(2e6);
});

it('stops at the first checkpoint after the deadline', () => {
  const job = counting(1e6, { timeoutMs: 50 });
  const count = runSync(job);
  expect(count).toBeGreaterThanOrEqual(50_000);
  expect(count).toBeLessThan(52_100);
  expect(describeLimit(job.budget)).toBe('timeoutMs (50)');
});

it.each([{ maxSteps: -1 }, { maxSteps: NaN }, { timeoutMs: '5' }, null])(
  'refuses %j',
  (options) => {
    expect(() => new Budget(options, 1)).toThrow(/must be/);
  },
);

it('lets timers run, and reports progress up to the end', async () => {
  const seen = [];
  setTimeout(() => seen.push('timer'));
  const result = await runAsync(counting(50_000), { onProgress: ({ steps }) => seen.push(steps) });
  expect(result).toBe(50_000);
  expect(seen[1]).toBe('timer');
  expect(seen.at(-1)).toBe(50_000);
});

it('stops midway on an abort, and lets the task clean up', async () => {
  const controller = new AbortController();
  const onEnd = vi.fn();
  const job = counting(1e6, {}, onEnd);
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(runAsync(job, options)).rejects.toMatchObject({ name: 'AbortError' });
  expect(job.budget.steps).toBeLessThan(20_000);
  expect(onEnd).toHaveBeenCalledOnce();
});
