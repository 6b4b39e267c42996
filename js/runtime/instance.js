import { platform } from '#platform';
import { createHost } from '../bridge/host.js';
import { openModule } from '../bridge/module.js';
import { convertArrays, instantiate } from './emscripten.js';

// In pages of 64 KiB, as linked: 16 MiB and 2 GiB.
const INITIAL_PAGES = 256;
const MAXIMUM_PAGES = 32768;

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
/** Declares one function type, which takes a vector. */
const SIMD_MODULE = [...EMPTY_MODULE, 1, 5, 1, 96, 1, 123, 0];

/** Why this engine would load no copy of the module, if that is so. */
function engineObstacle() {
  try {
    new WebAssembly.Module(Uint8Array.from(EMPTY_MODULE));
  } catch {
    const fix = globalThis.location
      ? "A Content Security Policy needs 'wasm-unsafe-eval' in its script-src."
      : "For an edge runtime, bundle with the export condition 'workerd' or 'edge-light'.";
    return `WebAssembly is not allowed to compile here. ${fix}`;
  }
  if (!WebAssembly.validate(Uint8Array.from(SIMD_MODULE))) {
    return 'this engine or CPU has no WebAssembly SIMD.';
  }
}

/** A shared memory reserves its maximum at once, which phones may refuse: ask for less then. */
function createMemory(maximum = MAXIMUM_PAGES) {
  try {
    return new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum, shared: true });
  } catch (cause) {
    if (cause instanceof RangeError && maximum > INITIAL_PAGES) return createMemory(maximum / 2);
    const fix = 'Raise any limit on address space, such as ulimit -v.';
    throw new Error(`init: cannot reserve a shared memory (${cause}). ${fix}`, { cause });
  }
}

/**
 * Fetches, compiles and starts the module, with no workers yet.
 * @param {string | URL} [wasmUrl]
 */
export async function loadInstance(wasmUrl) {
  if (typeof WebAssembly === 'undefined') {
    throw new Error('init: WebAssembly is switched off here, as by --jitless or a lockdown mode.');
  }
  const wasmMemory = createMemory();
  let url = wasmUrl;
  try {
    const code = await platform.compile((url = platform.locateWasm(wasmUrl)));
    const instance = await instantiate(code, wasmMemory, createHost(platform), platform.mayBlock);
    convertArrays(instance, (handles) => openModule(instance, handles));
    return instance;
  } catch (cause) {
    const fix = " Put this package's js/dist/lanewise.wasm there, or give its location as wasmUrl.";
    const failure = `cannot load ${url ?? 'lanewise.wasm'} (${cause}).${url ? fix : ''}`;
    throw new Error(`init: ${engineObstacle() ?? failure}`, { cause });
  }
}
