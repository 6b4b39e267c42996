/** A view that reaches the address `end` at least. @param {ElementType} type @param {number} end */
export function heapView(type: ElementType, end: number): any;
/** A view of just these bytes. @param {ElementType} type @param {number} address @param {number} bytes */
export function heapRange(type: ElementType, address: number, bytes: number): any;
/** A new resident tensor's array. @param {ElementType} type @param {number} address @param {number} size */
export function residentArray(type: ElementType, address: number, size: number): any;
export function setMemory(wasmMemory: WebAssembly.Memory): WebAssembly.Memory;
export function allocationOf(array: ArrayBufferView): Allocation | undefined;
export type Allocation = {
    isDisposed: boolean;
};
import type { ElementType } from './dtypes.js';
