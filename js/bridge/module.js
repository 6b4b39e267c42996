// The loaded module, and calls into it.

import { UINT8 } from './dtypes.js';
import { heapRange, setMemory } from './heap.js';
import { createWire } from './wire.js';

/** Embind's functions. They outlive `shutdown`, as resident tensors do. @type {any} */
let core;
/** @type {ReturnType<typeof createWire>} */
let wire;
let isAttached = false;
let emptyStack = 0;
/** Stays set if a timeout or a stack overflow unwinds a call, since no user's code runs within one. */
let isUnfinished = false;
/** @type {(() => void) | undefined} */
let watcher;
/** Makes the error, once the core's frames have left the stack. @type {((op: string, args: any[]) => Error) | undefined} */
let refusal;

/**
 * Connects the bridge to the module, and returns the function that converts its array arguments.
 * @param {any} module @param {import('./wire.js').Handles} handles
 */
export function openModule(module, handles) {
  [core, emptyStack] = [module, module.stackSave()];
  setMemory(module.wasmMemory);
  wire = createWire(module.argumentLayout(), handles);
  return wire.write;
}

/** Lets ops run, or stops them. @param {boolean} mayRun */
export function attach(mayRun) {
  isAttached = mayRun;
  if (isUnfinished) recover();
}

/** Has `callback` run after each call. @param {(() => void) | undefined} callback */
export const watchCalls = (callback) => (watcher = callback);

/** Cleans up after an interrupted call. This may be interrupted too. */
function recover() {
  core.recover();
  // Only now: the workers were reading that call's frames and arguments.
  core.stackRestore(emptyStack);
  wire.clear();
  isUnfinished = false;
}

/**
 * The core, for one call that `leave` follows: `leave(enter(op).someFunction(x))`.
 * @param {string} [op] Unset for a call that needs no `init`.
 */
export function enter(op) {
  if (op && !isAttached) throw new TypeError(`${op}: call and await init() first`);
  if (isUnfinished) recover();
  isUnfinished = true;
  refusal = undefined;
  return core;
}

/** @template T @param {T} returned */
export function leave(returned) {
  isUnfinished = false;
  watcher?.();
  return returned;
}

/**
 * The core's way to refuse a call. A message about one argument goes on from its name.
 * @param {boolean} isTypeError @param {number} address @param {number} length @param {number} position
 */
export function refuse(isTypeError, address, length, position) {
  const message = new TextDecoder().decode(heapRange(UINT8, address, length).slice());
  const Refusal = isTypeError ? TypeError : RangeError;
  refusal = (op, args) => new Refusal((args[position]?.label ?? `${op}: `) + message);
}

/**
 * Calls a function of src/bindings.cc, whose last `args` are its results. Returns its one result, or
 * those that `names` has by name, or if it has none, its value.
 * @param {string} op For messages. @param {string} name @param {any[]} args @param {string[]} [names]
 */
export function invoke(op, name, args, names, hasOut = false) {
  enter(op);
  wire.open(hasOut);
  let returned = Reflect.apply(core[name], undefined, args);
  if (!refusal && !names) returned = wire.read(args[args.length - 1], 1);
  for (let i = 0; !refusal && names && i < names.length; i++)
    (returned ??= {})[names[i]] = wire.read(args[args.length - names.length + i], names.length - i);
  wire.clear();
  if (refusal) throw leave(refusal(op, args));
  return leave(returned);
}

/** The data of a function's one result. @param {string} op @param {string} name @param {any[]} args */
export const makeArray = (op, name, ...args) => invoke(op, name, [...args, null]).data;
