// Searches that are stopped half way, or that take turns. A clock that races ends every slice at the
// first checkpoint, so that no test here depends on the speed of the machine. The results are
// large, and Node compares them many times faster than `expect` does.

import { deepStrictEqual } from 'node:assert';
import { expect } from 'vitest';
import { sweep } from '../sweep.js';

const TICK_MS = 100;

async function withRacingClock(work) {
  let now = 0;
  // Not a spy, which would keep a record of every call.
  performance.now = () => (now += TICK_MS);
  try {
    await work();
  } finally {
    delete performance.now;
  }
}

/** Each of `calls` has `sync(options)` and `async(options)`. All run at once, between sync calls. */
export function expectNoSharedState(calls) {
  const expected = calls.map((call) => call.sync({}));
  return withRacingClock(async () => {
    let intrusions = 0;
    const onProgress = () => {
      const i = intrusions++ % calls.length;
      if (intrusions <= sweep(1, 2) * calls.length) deepStrictEqual(calls[i].sync({}), expected[i]);
    };
    const results = await Promise.all(calls.map((call) => call.async({ onProgress })));
    deepStrictEqual(results, expected);
  });
}

/** Stops `call` half way by each of the three means. `expectToGiveUp` is given a function to call. */
export function expectStopsHalfWay(call, expectToGiveUp) {
  const expected = call.sync({});
  return withRacingClock(async () => {
    const pauses = [];
    await call.async({ onProgress: ({ steps }) => pauses.push(steps) });
    expect(pauses.length, 'pauses of a laborious call').toBeGreaterThan(2);
    const half = Math.ceil((pauses.length - 1) / 2);

    const start = performance.now();
    call.sync({ timeoutMs: Number.MAX_SAFE_INTEGER });
    const duration = performance.now() - start - TICK_MS;

    for (const bound of [{ maxSteps: pauses.at(-1) >> 1 }, { timeoutMs: duration / 2 }]) {
      expectToGiveUp(() => call.sync(bound));
      deepStrictEqual(call.sync({}), expected);
    }

    const controller = new AbortController();
    let seen = 0;
    const onProgress = () => ++seen === half && controller.abort(new Error('stop'));
    await expect(call.async({ signal: controller.signal, onProgress })).rejects.toThrow('stop');
    expect(seen).toBe(half);
    deepStrictEqual(call.sync({}), expected);
  });
}
