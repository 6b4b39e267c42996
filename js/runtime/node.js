// Node, Deno and Bun. The code carries the .wasm and the worker's source, so that a bundler, a
// file tracer or a zipped install has no file to lose.

import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathToFileURL, URL } from 'node:url';
import { BroadcastChannel, threadId, Worker } from 'node:worker_threads';
import { wasmInBase64, workerSource } from '#embedded';

/** @import { Platform, PoolWorker } from './types.js' */

/** With room to spare. V8 aborts the process if a worker cannot reserve its share. */
const ADDRESS_SPACE_PER_WORKER = 2 ** 30;

/** How many more bytes this process may reserve: Infinity unless `ulimit -v` has set a limit. */
function freeAddressSpace() {
  if (process.versions.deno) return Infinity; // It would ask the user's permission.
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8'));
    const usedKiB = /^VmSize:\s+(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'));
    return limit && usedKiB ? Number(limit[1]) - 1024 * Number(usedKiB[1]) : Infinity;
  } catch {
    return Infinity; // Only Linux has these files.
  }
}

/** @param {string | URL} [location] a file URL or a path */
function toUrl(location) {
  if (location === undefined) return undefined;
  const isPath = typeof location === 'string' && !location.startsWith('file:');
  return isPath ? pathToFileURL(location) : new URL(location);
}

/** A Node worker with the two handlers of a web worker. */
class WebStyleWorker extends Worker {
  /** @type {PoolWorker['onmessage']} */
  onmessage = null;
  /** @type {PoolWorker['onerror']} */
  onerror = null;

  /** @param {URL} [url] */
  constructor(url) {
    // The parent's flags, such as --input-type or a preloaded module, are not meant for the pool.
    super(url ?? workerSource, { eval: !url, execArgv: [], env: {} });
    const exitedEarly = () => this.onerror?.(new Error('it exited'));
    this.on('exit', exitedEarly).once('message', () => this.off('exit', exitedEarly));
    this.on('message', (data) => this.onmessage?.({ data }));
    this.on('error', (error) => this.onerror?.(error));
  }
}

/** Reaches every copy of the package that this thread has loaded. */
const channelToCopies = () => new BroadcastChannel(`lanewise ${threadId}`);

const { copy } = Buffer.prototype;

/** @type {Platform} */
export const platform = {
  mayBlock: true,

  cores: availableParallelism,

  threadObstacle(workers) {
    if (process.versions.bun) {
      return 'Bun runs on one thread, because Bun 1.3 can crash when a worker ends.';
    }
    if (process.permission?.has('worker') === false) {
      return "Node's permission model withholds workers. Run it with --allow-worker.";
    }
    if (freeAddressSpace() < workers * ADDRESS_SPACE_PER_WORKER) {
      return 'There is no room for workers. Raise the limit on address space (ulimit -v).';
    }
  },

  locateWasm: toUrl,
  locateWorker: toUrl,

  // At once: an idle Node holds back an asynchronous result until all background work has ended.
  compile: async (url) =>
    new WebAssembly.Module(url ? readFileSync(url) : Buffer.from(wasmInBase64, 'base64')),

  spawn: (url) => new WebStyleWorker(url),

  async idleWait(milliseconds) {
    // A wait on a word is a timer that no test runner fakes, reports or tears down.
    const word = new Int32Array(new SharedArrayBuffer(4));
    const channel = channelToCopies();
    channel.unref();
    channel.onmessage = () => Atomics.notify(word, 0);
    const outcome = await Atomics.waitAsync(word, 0, 0, milliseconds).value;
    channel.close();
    return outcome === 'timed-out';
  },

  endIdleWaits() {
    const channel = channelToCopies();
    channel.postMessage('');
    channel.close();
  },

  // Not cleared, which would be serial and as slow as a light op.
  resultBuffer: (bytes) => Buffer.allocUnsafeSlow(bytes).buffer,

  // V8's `set` copies shared memory a word at a time, and this is a memcpy.
  copyBytes: (from, to) => copy.call(from, to),
};
