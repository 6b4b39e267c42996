// What the core calls in JavaScript: see src/embind/host.cc.

import { TYPES, UINT8 } from './dtypes.js';
import { heapRange, heapView } from './heap.js';
import { refuse } from './module.js';

/** @import { Operand } from './operand.js' */

/**
 * A platform's own ways with large arrays, where it has faster ones.
 * @typedef {object} Memories
 * @property {(bytes: number) => ArrayBufferLike} [resultBuffer] It need not be cleared.
 * @property {(from: Uint8Array, to: Uint8Array) => void} [copyBytes] Of one length, above 0.
 */

/** @typedef {(operand: Operand, byteOffset: number, bytes: number, address: number) => void} Copy */

/** @param {Memories} platform */
export const createHost = ({ copyBytes = (from, to) => to.set(from), resultBuffer }) => ({
  refuse,

  /** @type {Copy} */
  copyIn: ({ items }, byteOffset, bytes, address) =>
    copyBytes(new Uint8Array(items.buffer, byteOffset, bytes), heapRange(UINT8, address, bytes)),

  /** @type {Copy} */
  copyOut: ({ items }, byteOffset, bytes, address) =>
    copyBytes(heapRange(UINT8, address, bytes), new Uint8Array(items.buffer, byteOffset, bytes)),

  /** @type {(from: Operand, ...gridAndAddress: number[]) => void} */
  gatherIn({ items, itemType, type }, first, count, step, rows, rowStep, address) {
    const heap = heapView(itemType, address + rows * count * type.bytes);
    const parts = type.bytes / itemType.bytes;
    for (let row = 0, to = address / itemType.bytes; row < rows; row++, to += count * parts) {
      for (let part = 0, from = (first + row * rowStep) * parts; part < parts; part++, from++) {
        for (let i = 0; i < count; i++)
          heap[to + part + i * parts] = items[from + i * step * parts];
      }
    }
  },

  /** @param {Operand} a @param {Operand} b */
  isOneBuffer: (a, b) => a.items.buffer === b.items.buffer,

  /** @param {Operand} operand */
  isSharedBuffer: ({ items }) => items.buffer[Symbol.toStringTag] !== 'ArrayBuffer',

  /** A new result. @param {number} dtype @param {number} size */
  create(dtype, size) {
    const { Array, parts, bytes } = TYPES[dtype];
    return { items: new Array(resultBuffer?.(size * bytes) ?? size * parts) };
  },
});
