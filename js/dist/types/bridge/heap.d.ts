import type { ElementType } from './dtypes.js';
/** @param {WebAssembly.Memory} wasmMemory */
export declare const setMemory: (wasmMemory: WebAssembly.Memory) => WebAssembly.Memory;
/** A view that reaches the address `end` at least. @param {ElementType} type @param {number} end */
export declare function heapView(type: ElementType, end: number): any;
/** A view of just these bytes. @param {ElementType} type @param {number} address @param {number} bytes */
export declare function heapRange(type: ElementType, address: number, bytes: number): any;
export type Allocation = {
    isDisposed: boolean;
};
/** A new resident tensor's array. @param {ElementType} type @param {number} address @param {number} size */
export declare function residentArray(type: ElementType, address: number, size: number): any;
/** Unset unless the array is resident. @param {ArrayBufferView} array */
export declare const allocationOf: (array: ArrayBufferView) => Allocation | undefined;
