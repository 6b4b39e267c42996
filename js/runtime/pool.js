import { platform } from '#platform';
import { watchCalls } from '../bridge/module.js';
import { loadWorker, startThread } from './emscripten.js';

/** @import { Instance, PoolWorker } from './types.js' */

/** How long `init` and `shutdown` wait for a worker. */
const PATIENCE_MS = 10_000;

/** Workers end after this long with no work. It doubles each time that they have to come back. */
const IDLE_MS = { first: 1000, most: 64_000, step: 500 };

/** @param {Promise<unknown>} outcome */
const withinPatience = (outcome) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error(`no answer in ${PATIENCE_MS} ms`));
    outcome.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** Why this many workers cannot start, if that is so. @param {number} workers */
function obstacleTo(workers) {
  const isOff = typeof SharedArrayBuffer === 'undefined';
  const fallback = 'Threads need SharedArrayBuffer, which this engine has switched off.';
  return platform.threadObstacle(workers) ?? (isOff ? fallback : undefined);
}

/** @param {Error} cause @param {URL} [url] the worker script's, if it is a file */
function blameScript(cause, url) {
  const fix = `Check that ${url} may run, or give the script's location as workerUrl.`;
  throw url ? new Error(`${cause.message}. ${fix}`, { cause }) : cause;
}

/**
 * The workers of one `init`. A worker keeps the module in memory, and a test runner or a reloader
 * drops copies of the package without `shutdown`. So in Node they end when idle, or when a
 * newer copy starts.
 * @param {Instance} instance @param {string | URL} [workerUrl]
 */
export function createPool(instance, workerUrl) {
  /** Each worker, and the promise of its end. @type {Map<PoolWorker, Promise<unknown>>} */
  const workers = new Map();
  let isStopped = false;

  async function add({ atOnce = false } = {}) {
    const url = platform.locateWorker(workerUrl);
    const worker = platform.spawn(url);
    if (atOnce) worker.unref?.();
    const end = async () => {
      worker.onerror = null;
      await worker.terminate();
      workers.delete(worker);
    };
    try {
      const loaded = loadWorker(instance, worker);
      // A thread that never runs cannot give its stack back, so a new script proves itself first.
      if (!atOnce) await withinPatience(loaded).catch((error) => blameScript(error, url));
      workers.set(worker, Promise.all([loaded, startThread(instance, worker)]).then(end, end));
      worker.unref?.();
    } catch (error) {
      end();
      throw error;
    }
  }

  /** @param {number} count of workers @param {number} idleMs */
  async function endWhenIdle(count, idleMs) {
    if (!platform.idleWait) return;
    for (let idle = 0; idle < idleMs;) {
      const work = instance.sharableNanos();
      const isReplaced = !(await platform.idleWait(IDLE_MS.step));
      if (isStopped) return;
      if (isReplaced) break;
      idle = instance.sharableNanos() === work ? idle + IDLE_MS.step : 0;
    }
    instance.stopWorkers();

    /** @type {Promise<void> | undefined} */
    let nextEnd;
    let missing = count;
    // From within an op, since the event loop may never turn. If it is interrupted, the next goes on.
    watchCalls(() => {
      if (!instance.wantsWorkers()) return;
      nextEnd ??= endWhenIdle(count, Math.min(2 * idleMs, IDLE_MS.most));
      if (obstacleTo(missing)) missing = 0;
      // Ops run without any worker that fails now.
      for (; missing > 0; missing--) add({ atOnce: true }).catch(() => {});
      watchCalls(undefined);
    });
  }

  return {
    /** Starts as many workers as it can. @param {number} threads the caller included */
    async start(threads) {
      const wanted = threads - 1;
      if (wanted === 0) return { threads };
      const obstacle = obstacleTo(wanted);
      if (obstacle) return { threads: 1, reason: obstacle };

      platform.endIdleWaits?.();
      const starts = await Promise.allSettled(Array.from({ length: wanted }, () => add()));
      const failures = starts.filter((start) => start.status === 'rejected');
      if (workers.size > 0) endWhenIdle(workers.size, IDLE_MS.first);
      if (failures.length === 0) return { threads };
      const reason = `${failures.length} of ${wanted} workers did not start: ${failures[0].reason.message}`;
      return { threads: threads - failures.length, reason };
    },

    /** Lets each thread return, which frees its stack and ends its worker. */
    async stop() {
      isStopped = true;
      watchCalls(undefined);
      instance.stopWorkers();
      const ends = [...workers].map(([worker, ended]) => {
        worker.ref?.();
        return withinPatience(ended).catch(() => worker.terminate());
      });
      await Promise.all(ends);
    },
  };
}
