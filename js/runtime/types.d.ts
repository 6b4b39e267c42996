import type { Memories } from '../bridge/host.js';

/** The part of a web Worker that the pool uses, and Node's way to keep a process alive for one. */
export interface PoolWorker {
  onmessage: ((event: any) => void) | null;
  onerror: ((event: any) => void) | null;
  postMessage(message: unknown): void;
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

/** What differs between Node, browsers and edge runtimes. */
export interface Platform extends Memories {
  /** Whether this thread may sleep. A page's may not. */
  mayBlock: boolean;
  /** How many threads can run at once. */
  cores(): number;
  /** Why this many workers cannot start, if that is so. */
  threadObstacle(workers: number): string | undefined;
  /** Where each file is, given its option; nowhere if the code carries it. */
  locateWasm(wasmUrl?: string | URL): URL | undefined;
  locateWorker(workerUrl?: string | URL): URL | undefined;
  compile(url?: URL): Promise<WebAssembly.Module>;
  spawn(url?: URL): PoolWorker;
  /** Waits without keeping the process alive; false if cut short. Without it, idle workers stay. */
  idleWait?(milliseconds: number): Promise<boolean>;
  /** Cuts short the waits of older copies of the package, which this one probably replaces. */
  endIdleWaits?(): void;
}

/** The part of the Emscripten module that loading uses. */
export interface Instance {
  PThread: {
    unusedWorkers: PoolWorker[];
    loadWasmModuleToWorker(worker: PoolWorker): Promise<unknown>;
  };
  startWorker(): boolean;
  stopWorkers(): void;
  wantsWorkers(): boolean;
  sharableNanos(): number;
}
