// The module's memory, as JavaScript sees it.

import { TYPES } from './dtypes.js';

/** @import { ElementType } from './dtypes.js' */

/** @type {WebAssembly.Memory} */
let memory;

/** Reaches the core's stack, which is in its initial memory. @type {Int32Array} */
export let stackWords;

/** A view of the memory for each type. They stay valid when it grows, but short. @type {any[]} */
let views = [];
let bytesInView = 0;

/** Each growth makes a new buffer object over the same memory. @type {WeakSet<object>} */
const residentBuffers = new WeakSet();
/** @type {unknown} */
let latestResidentBuffer;

/** @param {WebAssembly.Memory} wasmMemory */
export function setMemory(wasmMemory) {
  memory = wasmMemory;
  stackWords = new Int32Array(memory.buffer);
}

/**
 * A view of the memory that reaches the address `end` at least.
 * @param {ElementType} type @param {number} end
 */
export function heapView(type, end) {
  if (end > bytesInView) {
    const { buffer } = memory;
    views = TYPES.map((each) => new each.Array(buffer));
    bytesInView = buffer.byteLength;
  }
  return views[type.code];
}

/** The last range asked for. Making a view costs more than copying a small result. */
const lastRange = { code: -1, address: 0, length: 0, view: /** @type {any} */ (undefined) };

/**
 * A view of `length` items of the memory.
 * @param {ElementType} type @param {number} address @param {number} length
 */
export function heapRange(type, address, length) {
  if (
    lastRange.address !== address ||
    lastRange.length !== length ||
    lastRange.code !== type.code
  ) {
    const start = address / type.bytes;
    lastRange.view = heapView(type, address + length * type.bytes).subarray(start, start + length);
    lastRange.code = type.code;
    lastRange.address = address;
    lastRange.length = length;
  }
  return lastRange.view;
}

/** @typedef {{ isDisposed: boolean }} Allocation */

/** By the `data` of its resident tensor. @type {WeakMap<object, Allocation>} */
const allocations = new WeakMap();

/** A new resident tensor's array. @param {ElementType} type @param {number} address @param {number} size */
export function residentArray(type, address, size) {
  const { buffer } = memory;
  residentBuffers.add((latestResidentBuffer = buffer));
  const array = new type.Array(buffer, address, size * type.parts);
  allocations.set(array, { isDisposed: false });
  return array;
}

/** @param {object} array */
export const allocationOf = (array) => allocations.get(array);

/** @param {ArrayBufferLike} buffer */
export const isInHeap = (buffer) => buffer === latestResidentBuffer || residentBuffers.has(buffer);
