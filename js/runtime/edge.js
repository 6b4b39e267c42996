// Cloudflare's workerd and Vercel's edge runtime compile no bytes, and have no workers.
import code from './lanewise.wasm?module';

const NO_THREADS = 'Edge runtimes have no threads.';

/** @type {import('./types.js').Platform} */
export const platform = {
  mayBlock: false,
  cores: () => 1,
  threadObstacle: () => NO_THREADS,
  locateWasm: () => undefined,
  locateWorker: () => undefined,
  compile: async () => code,
  spawn() {
    throw new Error(NO_THREADS);
  },
};
