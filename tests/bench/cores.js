// Finds whether two cores share a cache, by how long a word takes from one to the other and back.
// A virtual machine's host moves its cores from one case to the other every few seconds.
import { sleep } from './timing.js';

// It is about 80 ns with a shared cache, and 400 without.
const LONGEST_SHARED_NS = 200;
const PATIENCE_MS = 600_000;

// In separate cache lines.
const [BALL, IS_PLAYING] = [0, 32];

/** The source of the thread at the other end, which has `words`. */
const PARTNER = `for (;;) {
  Atomics.wait(words, ${IS_PLAYING}, 0);
  while (Atomics.load(words, ${IS_PLAYING})) if (Atomics.load(words, ${BALL})) Atomics.store(words, ${BALL}, 0);
}`;

/** The best of a few rallies, or Infinity if the partner has no core. */
function roundTripNs(words) {
  Atomics.store(words, IS_PLAYING, 1);
  Atomics.notify(words, IS_PLAYING);
  let best = Infinity;
  for (let rally = 0; rally < 5; rally++) {
    const start = performance.now();
    let trips = 0;
    for (let polls = 0; polls < 1e6 && trips < 1000; polls++) {
      if (Atomics.load(words, BALL) === 0) trips += Atomics.store(words, BALL, 1);
    }
    if (trips === 1000) best = Math.min(best, ((performance.now() - start) * 1e6) / trips);
  }
  Atomics.store(words, IS_PLAYING, 0);
  return best;
}

/**
 * Gives `during(work)`, which repeats `work` until the cache was as `wanted`, 'shared' or 'separate',
 * before and after it. `startThread(source, words)` starts the partner.
 */
export function watchCache(wanted, startThread) {
  if (!wanted) return (work) => work();
  const words = new Int32Array(new SharedArrayBuffer(256));
  startThread(PARTNER, words);
  function isAsWanted() {
    const ns = roundTripNs(words);
    return ns < Infinity && ns < LONGEST_SHARED_NS === (wanted === 'shared');
  }
  return async (work) => {
    for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await sleep(10)) {
      if (!isAsWanted()) continue;
      const result = await work();
      if (isAsWanted()) return result;
    }
    throw new Error(`The cores' cache is never ${wanted} here`);
  };
}
