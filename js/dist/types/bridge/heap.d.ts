/** @param {WebAssembly.Memory} wasmMemory */
export function setMemory(wasmMemory: WebAssembly.Memory): void;
/**
 * A view of the memory that reaches the address `end` at least.
 * @param {ElementType} type @param {number} end
 */
export function heapView(type: ElementType, end: number): any;
/**
 * A view of `length` items of the memory.
 * @param {ElementType} type @param {number} address @param {number} length
 */
export function heapRange(type: ElementType, address: number, length: number): any;
/** A new resident tensor's array. @param {ElementType} type @param {number} address @param {number} size */
export function residentArray(type: ElementType, address: number, size: number): any;
/** Reaches the core's stack, which is in its initial memory. @type {Int32Array} */
export let stackWords: Int32Array;
export function allocationOf(array: object): Allocation | undefined;
export function isInHeap(buffer: ArrayBufferLike): boolean;
export type Allocation = {
    isDisposed: boolean;
};
import type { ElementType } from './dtypes.js';
