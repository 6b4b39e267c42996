/** @import { Platform } from './types.js' */

/** @param {string | URL} url */
const resolve = (url) => new URL(url, globalThis.document?.baseURI ?? location.href);

/** @type {WorkerOptions} */
const WORKER_OPTIONS = { type: 'module', name: 'lanewise' };

/**
 * A worker's script must share the page's origin, but may import one that does not.
 * @param {URL} url
 */
function spawnAcrossOrigins(url) {
  const script = new Blob([`import ${JSON.stringify(url)};`], { type: 'text/javascript' });
  const scriptUrl = URL.createObjectURL(script);
  const worker = new Worker(scriptUrl, WORKER_OPTIONS);
  for (const event of ['message', 'error']) {
    worker.addEventListener(event, () => URL.revokeObjectURL(scriptUrl), { once: true });
  }
  return worker;
}

/** @type {Platform} */
export const platform = {
  mayBlock: !globalThis.document,

  cores: () => navigator.hardwareConcurrency ?? 1,

  threadObstacle: () =>
    globalThis.crossOriginIsolated
      ? undefined
      : 'Threads need a cross-origin isolated page. Serve it from HTTPS or localhost with ' +
        '"Cross-Origin-Opener-Policy: same-origin" and "Cross-Origin-Embedder-Policy: require-corp".',

  // Bundlers find and copy the two files by the exact form `new URL('./name', import.meta.url)`.
  locateWasm: (url) => resolve(url ?? new URL('./lanewise.wasm', import.meta.url)),
  locateWorker: (url) => resolve(url ?? new URL('./browser-worker.js', import.meta.url)),

  // From bytes, because compiling from the stream would insist on the right MIME type.
  async compile(/** @type {URL} */ url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
  },

  spawn: (/** @type {URL} */ url) =>
    url.origin === self.origin ? new Worker(url, WORKER_OPTIONS) : spawnAcrossOrigins(url),
};
