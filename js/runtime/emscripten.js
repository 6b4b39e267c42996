// All that relies on the internals of Emscripten's JS, the glue.
// tests/package/emscripten.test.js states each assumption.

import evaluateGlue from '#glue';

/** @import { Instance, PoolWorker } from './types.js' */

// The glue guesses where it runs from a few globals, which jsdom, Deno and workerd all mislead.
// So it sees only those given here. Without `Atomics.waitAsync` it leaves no promise pending,
// which would keep the module in memory for good.
const GLOBALS = { globalThis: {}, Atomics: {} };

/**
 * Starts the module on the calling thread.
 * @param {WebAssembly.Module} code @param {WebAssembly.Memory} wasmMemory
 * @param {object} host @param {boolean} mayBlock @returns {Promise<Instance>}
 */
export function instantiate(code, wasmMemory, host, mayBlock) {
  const createModule = evaluateGlue({ ...GLOBALS, window: mayBlock ? undefined : {} });
  return new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {Function} receive */
    const instantiateWasm = (imports, receive) =>
      WebAssembly.instantiate(code, imports)
        .then((instance) => receive(instance, code))
        .catch(reject);
    createModule({ host, wasmMemory, instantiateWasm }).then(resolve, reject);
  });
}

/**
 * Teaches Embind the two array types of src/embind/arguments.h.
 * @param {any} instance
 * @param {(handles: import('../bridge/wire.js').Handles) => (value: unknown, isInput: boolean) => number} converterFor
 */
export function convertArrays({ registeredTypes, Emval }, converterFor) {
  const types = Object.fromEntries(Object.values(registeredTypes).map((type) => [type.name, type]));
  const release = types['emscripten::val'].fromWireType;
  const convert = converterFor({ create: Emval.toHandle, get: Emval.toValue, release });
  types.Input.toWireType = (/** @type {null} */ _, /** @type {unknown} */ value) =>
    convert(value, true);
  types.Result.toWireType = (/** @type {null} */ _, /** @type {unknown} */ value) =>
    convert(value, false);
}

/**
 * Hands a new worker the module and its memory.
 * @param {Instance} instance @param {PoolWorker} worker
 * @returns {Promise<void>} settles when the worker has loaded, or cannot
 */
export function loadWorker({ PThread }, worker) {
  return new Promise((resolve, reject) => {
    const loaded = PThread.loadWasmModuleToWorker(worker);
    const reportCrash = worker.onerror;
    worker.onerror = (event) => {
      event.preventDefault?.();
      reject(new Error(event.message || 'its script did not load'));
    };
    loaded.then(() => {
      worker.onerror = reportCrash;
      resolve();
    }, reject);
  });
}

/**
 * Runs a pool thread on a worker, which may still be loading.
 * @param {Instance} instance @param {PoolWorker} worker
 * @returns {Promise<void>} resolves when the thread has returned and its stack is free
 */
export function startThread(instance, worker) {
  // pthread_create takes its worker from this list, and the glue puts it back afterwards.
  const { unusedWorkers } = instance.PThread;
  unusedWorkers.push(worker);
  if (!instance.startWorker()) {
    unusedWorkers.pop();
    throw new Error('no memory for its stack');
  }
  return new Promise((resolve) => {
    const handle = worker.onmessage;
    worker.onmessage = (event) => {
      handle?.(event);
      if (event.data.cmd !== 'cleanupThread') return;
      unusedWorkers.pop();
      resolve();
    };
  });
}

/**
 * The worker's end of `loadWorker` and `startThread`.
 * @param {(message: unknown) => void} postMessage sends to the thread that started this one
 * @returns {(message: any) => void} takes what that thread sends
 */
export function serveAsWorker(postMessage) {
  /** The glue adds `onmessage` and `startWorker` to this. @type {any} */
  const self = { name: 'em-pthread', location: {} };
  const startWorker = () => self.startWorker();
  evaluateGlue({ ...GLOBALS, WorkerGlobalScope: {}, self, postMessage, startWorker })();
  return (data) => {
    // V8 misses growth that happened while the memory was on its way here, until it grows again.
    data.wasmMemory?.grow(0);
    self.onmessage({ data });
  };
}
