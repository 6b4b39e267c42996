// What the core calls in JavaScript: see src/embind/host.cc.

import { setBytes } from './copy-bytes.js';
import { TYPES, UINT8 } from './dtypes.js';
import { heapRange, heapView } from './heap.js';
import { refuse } from './module.js';
import { arrayOperand } from './operand.js';
import { forEachRun, gather } from './strided.js';

/** @import { Operand } from './operand.js' */

/**
 * A platform's own ways with large arrays, where it has faster ones.
 * @typedef {object} Memories
 * @property {(bytes: number) => ArrayBufferLike} [resultBuffer] It need not be cleared.
 * @property {(from: Uint8Array, to: Uint8Array) => void} [copyBytes] Of one length, above 0.
 */

// From this many bytes on, copying a run of a view at once beats a loop.
const LONG_RUN = 256;
// Up to the first, the engine's own arrays are the cheapest. Node 20's Buffers end at the second.
const [LARGE_RESULT, MAX_RESULT_BUFFER] = [2048, 2 ** 32];

/** @param {Operand} operand @param {number} first @param {number} count In elements. */
const bytesOf = ({ items, byteOffset, type }, first, count) =>
  new Uint8Array(items.buffer, byteOffset + first * type.bytes, count * type.bytes);

/** @typedef {(operand: Operand, first: number, count: number, address: number) => void} Copy */

/** @param {Memories} platform */
export function createHost({ copyBytes = setBytes, resultBuffer }) {
  /** @type {Copy} */
  const copyRun = (from, first, count, address) =>
    copyBytes(bytesOf(from, first, count), heapRange(UINT8, address, count * from.type.bytes));

  return {
    refuse,

    /** @type {Copy} */
    copyIn(from, first, count, address) {
      const { items, itemType, type, view } = from;
      if (!view) return copyRun(from, first, count, address);
      if (view.step === 1 && view.length * type.bytes >= LONG_RUN) {
        return forEachRun(view, first, count, (start, length, done) =>
          copyRun(from, start, length, address + done * type.bytes),
        );
      }
      const heap = heapView(itemType, address + count * type.bytes);
      const parts = type.bytes / itemType.bytes;
      gather(items, view, parts, first, count, heap, address / itemType.bytes);
    },

    /** @type {Copy} */
    copyOut: (to, first, count, address) =>
      copyBytes(heapRange(UINT8, address, count * to.type.bytes), bytesOf(to, first, count)),

    /** A new result. Unset if memory is out. @param {number} dtype @param {number} size */
    create(dtype, size) {
      const type = TYPES[dtype];
      const bytes = size * type.bytes;
      const isLarge = bytes > LARGE_RESULT && bytes <= MAX_RESULT_BUFFER;
      try {
        const array = new type.Array(
          isLarge && resultBuffer ? resultBuffer(bytes) : size * type.parts,
        );
        return arrayOperand(array, type);
      } catch {
        return undefined;
      }
    },
  };
}
