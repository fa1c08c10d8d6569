import { afterEach, describe, expect, it, vi } from 'vitest';
import { Budget, describeLimit } from '../../src/core/budget.js';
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

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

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

it('reports progress at each pause, and at the end', async () => {
  const seen = [];
  const result = await runAsync(counting(50_000), { onProgress: ({ steps }) => seen.push(steps) });
  expect(result).toBe(50_000);
  expect(seen).toHaveLength(7);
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

describe('a signal that is no AbortSignal', () => {
  it('is obeyed, and gives an AbortError in place of a reason', async () => {
    const signal = { aborted: false };
    expect(await runAsync(counting(50_000), { signal })).toBe(50_000);
    const onProgress = () => (signal.aborted = true);
    const error = await runAsync(counting(1e6), { signal, onProgress }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Error);
    expect(error.name).toBe('AbortError');
  });

  it('gives its reason, on a host with no AbortSignal at all', async () => {
    vi.stubGlobal('AbortSignal', undefined);
    const signal = Object.create({ aborted: true, reason: 'left the screen' });
    await expect(runAsync(counting(10), { signal })).rejects.toBe('left the screen');
  });

  it.each([null, true, {}, new AbortController()])('must have `aborted`, unlike %o', (signal) =>
    expect(runAsync(counting(10), { signal })).rejects.toThrow('signal must be an AbortSignal'),
  );
});

/** A message that is delivered before any timer, as on Bun, Deno and Cloudflare Workers. */
class EagerChannel {
  port1 = { close() {} };
  port2 = { postMessage: () => queueMicrotask(this.port1.onmessage) };
}

describe.each([
  ['Node', {}],
  ['React Native', { MessageChannel: undefined }],
  ['Bun', { MessageChannel: EagerChannel, navigator: { userAgent: 'Bun/1.3.11' } }],
  ['Deno', { MessageChannel: EagerChannel, navigator: { userAgent: 'Deno/2.8.0' } }],
  ['Workers', { MessageChannel: EagerChannel, navigator: { userAgent: 'Cloudflare-Workers' } }],
])('on %s', (_, globals) => {
  it.each(['runs', 'stands still'])('a timer can abort while the clock %s', async (clock) => {
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    const job = counting(Infinity, { maxSteps: 1e8 });
    if (clock === 'stands still') vi.spyOn(performance, 'now').mockReturnValue(7);
    const controller = new AbortController();
    setTimeout(() => controller.abort('by the timer'));
    await expect(runAsync(job, { signal: controller.signal })).rejects.toBe('by the timer');
  });
});

it('goes on while timers are held back, as in a hidden tab', async () => {
  const timer = vi.spyOn(globalThis, 'setTimeout').mockImplementation(() => 0);
  const onProgress = vi.fn();
  expect(await runAsync(counting(200_000), { onProgress })).toBe(200_000);
  expect(onProgress.mock.calls.length).toBeGreaterThan(20);
  expect(timer).not.toHaveBeenCalled();
});

it('leaves no port open, which would keep Node alive', async () => {
  const openPorts = () => process.getActiveResourcesInfo().filter((it) => it === 'MessagePort');
  const before = openPorts();
  await runAsync(counting(50_000), {});
  await vi.waitFor(() => expect(openPorts()).toEqual(before));
});
