import { platform } from '#platform';
import { loadWorker, startThread } from './emscripten.js';

/** @import { Instance, PoolWorker } from './types.js' */

/** How long `init` and `shutdown` wait for a worker. */
const PATIENCE_MS = 10_000;

/** @param {Promise<unknown>} outcome */
function withinPatience(outcome) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`no answer in ${PATIENCE_MS} ms`)),
      PATIENCE_MS,
    );
    outcome.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Why this many workers cannot start, if that is so. @param {number} workers */
const obstacleTo = (workers) =>
  platform.threadObstacle(workers) ??
  (typeof SharedArrayBuffer === 'undefined'
    ? 'Threads need SharedArrayBuffer, which this engine has switched off.'
    : undefined);

/** The workers of one `init`. */
export class Pool {
  #instance;
  #workerUrl;
  /** Each worker, and the promise of its end. @type {Map<PoolWorker, Promise<unknown>>} */
  #workers = new Map();

  /** @param {Instance} instance @param {string | URL} [workerUrl] */
  constructor(instance, workerUrl) {
    this.#instance = instance;
    this.#workerUrl = workerUrl;
  }

  /**
   * Starts as many workers as it can.
   * @param {number} threads the caller included
   * @returns {Promise<{ threads: number, reason?: string }>}
   */
  async start(threads) {
    const wanted = threads - 1;
    if (wanted === 0) return { threads };
    const obstacle = obstacleTo(wanted);
    if (obstacle) return { threads: 1, reason: obstacle };

    const starts = await Promise.allSettled(Array.from({ length: wanted }, () => this.#add()));
    const failures = starts.filter((start) => start.status === 'rejected');
    if (failures.length === 0) return { threads };
    const reason = `${failures.length} of ${wanted} workers did not start: ${failures[0].reason.message}`;
    return { threads: threads - failures.length, reason };
  }

  /** Lets each thread return, which frees its stack and ends its worker. */
  async stop() {
    this.#instance.stopWorkers();
    const ends = [...this.#workers].map(([worker, ended]) => {
      worker.ref?.();
      return withinPatience(ended).catch(() => worker.terminate());
    });
    await Promise.all(ends);
  }

  async #add() {
    const url = platform.locateWorker(this.#workerUrl);
    const worker = platform.spawn(url);
    try {
      // A thread that never runs cannot give its stack back, so the script proves itself first.
      await withinPatience(loadWorker(this.#instance, worker)).catch((cause) => {
        const fix = `. Check that ${url} may run, or give the script's location as workerUrl.`;
        throw new Error(cause.message + (url ? fix : ''), { cause });
      });
      this.#keep(worker, startThread(this.#instance, worker));
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  /** @param {PoolWorker} worker @param {Promise<unknown>} done when to end it */
  #keep(worker, done) {
    const end = async () => {
      await worker.terminate();
      this.#workers.delete(worker);
    };
    worker.unref?.();
    this.#workers.set(worker, done.then(end, end));
  }
}
