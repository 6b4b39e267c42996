// The loaded module, and what a call into it may leave behind.

import { setMemory } from './heap.js';
import { setPlatform, takeRefusal } from './host.js';

/** Embind's functions. They outlive `shutdown`, as resident tensors do. @type {any} */
let core;
let isAttached = false;
let emptyStack = 0;

/**
 * Stays set if a timeout or a stack overflow unwinds a call, since no user's code runs within one.
 * @type {{ abandon(): void } | undefined}
 */
let unfinished;

/** @type {(() => void) | undefined} */
let watcher;

const ANY_CALL = { abandon() {} };

/** Lets ops run. @param {any} module @param {import('./host.js').Memories} platform */
export function attach(module, platform) {
  if (!core) emptyStack = module.stackSave();
  setMemory(module.wasmMemory);
  setPlatform(platform);
  core = module;
  isAttached = true;
}

export function detach() {
  isAttached = false;
  recover();
}

/** Has `callback` run after each call. @param {(() => void) | undefined} callback */
export function watchCalls(callback) {
  watcher = callback;
}

/** Cleans up after an interrupted call, if the last one was. This may be interrupted too. */
export function recover() {
  if (!unfinished) return;
  core.recover();
  // Only now: the workers were reading that call's frames.
  core.stackRestore(emptyStack);
  unfinished.abandon();
  takeRefusal('');
  unfinished = undefined;
}

/**
 * The core, for one call that `leave` follows: `leave(op, enter(op).someOp(x))`.
 * @param {string | undefined} op Unset for a call that needs no `init`.
 * @param {{ abandon(): void }} call
 */
export function enter(op, call = ANY_CALL) {
  if (op && !isAttached) throw new TypeError(`${op}: call and await init() first`);
  recover();
  unfinished = call;
  return core;
}

/** Throws if the core refused the call. @template T @param {string} op @param {T} returned */
export function leave(op, returned) {
  const refusal = takeRefusal(op);
  unfinished = undefined;
  if (refusal) throw refusal;
  watcher?.();
  return returned;
}
