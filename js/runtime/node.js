import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { cpuQuota } from './cgroup.js';

/** @import { Platform, PoolWorker } from './types.js' */

/** @param {string | URL} location a file URL or a path */
const toUrl = (location) =>
  typeof location === 'string' && !location.startsWith('file:')
    ? pathToFileURL(location)
    : new URL(location);

const { fill } = Buffer.prototype;

/** @type {Platform} */
export const platform = {
  // Deno would ask the user's permission to read the quota.
  cores: () => Math.min(availableParallelism(), process.versions.deno ? Infinity : cpuQuota()),

  threadObstacle: () =>
    process.versions.bun && 'Bun runs on one thread, because Bun 1.3 can crash when a worker ends.',

  // Not cleared, which would be serial and as slow as a light op.
  resultBuffer: (bytes) => Buffer.allocUnsafeSlow(bytes).buffer,

  // V8's `set` copies shared memory a word at a time. Node's `fill` is a memcpy, four times as fast;
  // Deno's is a loop in JavaScript.
  copyBytes: process.versions.deno ? (from, to) => to.set(from) : (from, to) => fill.call(to, from),

  locateWasm: (wasmUrl = new URL('lanewise.wasm', import.meta.url)) => toUrl(wasmUrl),

  // At once: an idle Node holds back an asynchronous result until all background work has ended.
  compile: async (url) => new WebAssembly.Module(readFileSync(url)),

  // Not the global timer, which a user's tests may have faked.
  pause: () => setTimeout(1),

  spawn(workerUrl = new URL('node-worker.cjs', import.meta.url)) {
    // The parent's flags, such as --input-type or a preloaded module, are not meant for the pool.
    const thread = new Worker(toUrl(workerUrl), { execArgv: [], env: {} });
    /** @type {PoolWorker} */
    const worker = {
      onmessage: null,
      onerror: null,
      postMessage: (message) => thread.postMessage(message),
      terminate() {
        thread.ref();
        return thread.terminate();
      },
    };
    const exitedEarly = () => worker.onerror?.(new Error('it exited'));
    thread.once('message', () => thread.off('exit', exitedEarly));
    thread.on('message', (data) => worker.onmessage?.({ data }));
    thread.on('error', (error) => worker.onerror?.(error));
    thread.on('exit', exitedEarly);
    thread.unref();
    return worker;
  },
};
