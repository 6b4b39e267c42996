const WARM_UP_ROUNDS = 2;
const ROUNDS = WARM_UP_ROUNDS + 5;

// Milliseconds a call, over long enough for a browser's coarse clock.
/** @param {() => unknown} call @param {number} duration in milliseconds */
export function time(call, duration) {
  const start = performance.now();
  let calls = 0;
  do {
    call();
    calls++;
  } while (performance.now() - start < duration);
  return (performance.now() - start) / calls;
}

// Each call's median time. The calls take turns, so that a busy moment slows them all alike.
/** @param {(() => unknown)[]} calls @param {(share: number) => void} [onProgress] */
export function race(calls, onProgress) {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    onProgress?.(round / ROUNDS);
    return calls.map((call) => time(call, 25));
  }).slice(WARM_UP_ROUNDS);
  return calls.map((_, i) => {
    const times = rounds.map((round) => round[i]).sort((a, b) => a - b);
    return times[times.length >> 1];
  });
}
