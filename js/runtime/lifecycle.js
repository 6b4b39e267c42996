import { platform } from '#platform';
import { checkOptions } from '../bridge/arguments.js';
import { badNumber, mustBe } from '../bridge/errors.js';
import { attach } from '../bridge/module.js';
import { loadInstance } from './instance.js';
import { createPool } from './pool.js';

/**
 * @typedef {object} InitOptions
 * @property {number | undefined} [threads] From 1 to 64, the caller included. The default is the number of
 *   cores available, at most 8.
 * @property {string | URL | undefined} [wasmUrl] Where to load `lanewise.wasm` from, in place of the package's own.
 * @property {string | URL | undefined} [workerUrl] Likewise for the worker script.
 */

/**
 * @typedef {object} InitResult
 * @property {number} threads How many threads share each op, the caller included.
 * @property {string | undefined} [reason] Why that is fewer than wanted.
 */

const MAX_THREADS = 64;
const MAX_DEFAULT_THREADS = 8;

/** Outlives `shutdown`, so that resident tensors do. @type {any} */
let instance;
/** @type {ReturnType<typeof createPool> | undefined} */
let pool;
/** The outcome of the `init` in force. @type {Promise<InitResult> | undefined} */
let started;
/** The last start or stop. Each waits for the one before. @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** @template T @param {() => Promise<T>} change */
function enqueue(change) {
  const outcome = lastChange.then(change);
  lastChange = outcome.catch(() => {});
  return outcome;
}

/** @param {InitOptions} options */
function checkInitOptions(options) {
  checkOptions('init', options, ['threads', 'wasmUrl', 'workerUrl']);
  const { threads = 1, wasmUrl, workerUrl } = options;
  if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS) {
    throw badNumber('init: threads', `an integer from 1 to ${MAX_THREADS}`, threads);
  }
  for (const [name, url] of Object.entries({ wasmUrl, workerUrl })) {
    if (url !== undefined && typeof url !== 'string' && !(url instanceof URL)) {
      throw mustBe(`init: ${name}`, 'a string or a URL', url);
    }
  }
}

/** @param {InitOptions} options @returns {Promise<InitResult>} */
async function start({ threads, wasmUrl, workerUrl }) {
  instance ??= await loadInstance(wasmUrl);
  pool = createPool(instance, workerUrl);
  const result = await pool.start(threads ?? Math.min(platform.cores(), MAX_DEFAULT_THREADS));
  attach(true);
  return result;
}

/**
 * Loads the module and starts its threads. Every op is synchronous afterwards.
 * Further calls give the first one's result until `shutdown`; a call that failed can be retried.
 * @param {InitOptions} [options]
 * @returns {Promise<InitResult>}
 */
export async function init(options = {}) {
  checkInitOptions(options);
  const { threads, wasmUrl, workerUrl } = options;
  const attempt = (started ??= enqueue(() => start({ threads, wasmUrl, workerUrl })));
  try {
    return { ...(await attempt) };
  } catch (error) {
    if (started === attempt) started = undefined;
    throw error;
  }
}

/**
 * Ends the workers. Ops throw until the next `init`; resident tensors keep their contents.
 * A process exits without this too.
 * @returns {Promise<void>}
 */
export function shutdown() {
  started = undefined;
  attach(false);
  return enqueue(async () => {
    attach(false); // An init that was under way has attached since.
    await pool?.stop();
  });
}
