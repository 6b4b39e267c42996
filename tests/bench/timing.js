// The clock, for every engine. Times are in nanoseconds a call.

/** Holds each result, so that the compiler cannot drop the call that made it. */
const sink = { result: undefined };

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

function repeat(call, count) {
  const start = performance.now();
  for (let i = 0; i < count; i++) sink.result = call();
  return performance.now() - start;
}

async function repeatAwaiting(call, count) {
  const start = performance.now();
  for (let i = 0; i < count; i++) sink.result = await call();
  return performance.now() - start;
}

/**
 * Runs `call` for `warmUpMs(result, callMs)`. Gives its first `result`, its `best` time, and two
 * timers: `sample(ms)` for calls back to back, and `sampleAfter(wait)` for one call.
 */
export async function warmUp(call, warmUpMs) {
  const start = performance.now();
  const returned = call();
  const loop = returned instanceof Promise ? repeatAwaiting : repeat;
  const result = await returned;
  // A coarse clock may have read 0.
  let callMs = Math.max(performance.now() - start, 0.05);

  async function sample(ms) {
    // Another library has run since the last sample: refill the caches and wake the workers.
    if (callMs < 2) await loop(call, 1);
    let [calls, elapsed] = [0, 0];
    while (elapsed < ms / 2) {
      const count = Math.ceil((ms - elapsed) / Math.max(callMs, 1e-5));
      elapsed += await loop(call, count);
      calls += count;
      callMs = elapsed / calls;
    }
    return callMs * 1e6;
  }

  async function sampleAfter(wait) {
    await loop(call, 1);
    await wait();
    return (await loop(call, 1)) * 1e6;
  }

  const warming = performance.now();
  let best = Infinity;
  do {
    best = Math.min(best, await sample(1.5));
  } while (performance.now() - warming < warmUpMs(result, best / 1e6));
  return { result, best, sample, sampleAfter };
}
