// The module's memory, as JavaScript sees it.

import { TYPES } from './dtypes.js';

/** @import { ElementType } from './dtypes.js' */

/** @type {WebAssembly.Memory} */
let memory;

/** @param {WebAssembly.Memory} wasmMemory */
export const setMemory = (wasmMemory) => (memory = wasmMemory);

/** A view of the memory for each type. They stay valid when it grows, but short. @type {any[]} */
let views = [];
let bytesInView = 0;

/** A view that reaches the address `end` at least. @param {ElementType} type @param {number} end */
export function heapView(type, end) {
  if (end > bytesInView) {
    const { buffer } = memory;
    views = TYPES.map((each) => new each.Array(buffer));
    bytesInView = buffer.byteLength;
  }
  return views[type.code];
}

/** The last range asked for. Making a view costs more than copying a small result. @type {any} */
let last = { type: undefined, address: 0, bytes: 0, view: undefined };

/** A view of just these bytes. @param {ElementType} type @param {number} address @param {number} bytes */
export function heapRange(type, address, bytes) {
  if (last.address !== address || last.bytes !== bytes || last.type !== type) {
    const [end, step] = [address + bytes, type.bytes / type.parts];
    last = { type, address, bytes, view: heapView(type, end).subarray(address / step, end / step) };
  }
  return last.view;
}

/** @typedef {{ isDisposed: boolean }} Allocation */

/** By resident array and, for the views that users make, by buffer. @type {WeakMap<object, Allocation>} */
const allocations = new WeakMap();
const UNKNOWN_ALLOCATION = { isDisposed: false };

/** A new resident tensor's array. @param {ElementType} type @param {number} address @param {number} size */
export function residentArray(type, address, size) {
  const array = new type.Array(memory.buffer, address, size * type.parts);
  allocations.set(array, { isDisposed: false }).set(array.buffer, UNKNOWN_ALLOCATION);
  return array;
}

/** Unset unless the array is resident. @param {ArrayBufferView} array */
export const allocationOf = (array) => allocations.get(array) ?? allocations.get(array.buffer);
