// What the core calls in JavaScript: see src/embind/host.cc.

import { FLOAT64, INT32, TYPES, UINT8, itemTypeOf, typeOfArray } from './dtypes.js';
import { heapRange, heapView } from './heap.js';
import { ABSENT, NO_ITEMS, Operand, PLAIN } from './operand.js';
import { forEachRun, gather } from './strided.js';

/**
 * @typedef {object} Memories How a platform best handles large arrays.
 * @property {(bytes: number) => ArrayBufferLike} resultBuffer It need not be cleared.
 * @property {(from: Uint8Array, to: Uint8Array) => void} copyBytes For two arrays of one length,
 *   above 0, of which one is in shared memory.
 */

// Up to this many bytes, copying an array as it is beats making a view of its bytes first.
const SMALL = 2048;
// From this many bytes on, copying a run of a view at once beats a loop.
const LONG_RUN = 256;
// Node 20's Buffers end here, and its typed arrays do not.
const MAX_RESULT_BUFFER = 2 ** 32;

/** @type {Memories} */
let platform;
/** @type {{ Refusal: ErrorConstructor, message: string } | undefined} */
let refusal;

/** @param {Memories} memories */
export function setPlatform(memories) {
  platform = memories;
}

/** The error of the call that has just returned, if any. @param {string} op */
export function takeRefusal(op) {
  const taken = refusal;
  refusal = undefined;
  return taken && new taken.Refusal(`${op}: ${taken.message}`);
}

/** The core takes bare typed arrays too. @param {any} value @returns {Operand} */
const operandOf = (value) =>
  value instanceof Operand ? value : new Operand(value, /** @type {any} */ (typeOfArray(value)));

/** @param {Operand} operand @param {number} first @param {number} count In elements. */
const bytesOf = ({ items, byteOffset, type }, first, count) =>
  new Uint8Array(items.buffer, byteOffset + first * type.bytes, count * type.bytes);

/** @param {Operand} from @param {number} first @param {number} count @param {number} address */
const copyRunIn = (from, first, count, address) =>
  platform.copyBytes(
    bytesOf(from, first, count),
    heapRange(UINT8, address, count * from.type.bytes),
  );

/**
 * @param {Operand} from @param {import('./strided.js').View} view
 * @param {number} first @param {number} count @param {number} address
 */
function gatherIn(from, view, first, count, address) {
  const { items, itemType, type } = from;
  if (view.step === 1 && view.length * type.bytes >= LONG_RUN) {
    forEachRun(view, first, count, (start, length, done) =>
      copyRunIn(from, start, length, address + done * type.bytes),
    );
  } else {
    const heap = heapView(itemType, address + count * type.bytes);
    gather(items, view, type.bytes / itemType.bytes, first, count, heap, address / itemType.bytes);
  }
}

/** Returns their count. @param {readonly number[]} integers @param {number} address */
function readIntegers(integers, address) {
  const words = heapView(INT32, address);
  for (let i = 0; i < integers.length; i++) words[(address >> 2) + i] = integers[i];
  return integers.length;
}

/** Every address here, but that of elements, is on the core's stack or in its static data. */
export const host = {
  readIntegers,

  /**
   * Sets the fields of a C++ Tensor, given their addresses, and returns its rank.
   * @type {(value: unknown, ...fields: number[]) => number}
   */
  describe(value, dtype, origin, data, skew, number, size, extents) {
    const operand = operandOf(value);
    const words = heapView(INT32, extents);
    words[dtype >> 2] = operand.type.code;
    words[origin >> 2] = operand.origin;
    words[size >> 2] = words[extents >> 2] = operand.size;
    if (operand.byteOffset !== 0 && operand.isAligned) {
      words[skew >> 2] = operand.byteOffset & 7;
      if (operand.isResident) words[data >> 2] = operand.byteOffset;
    } else if (operand.origin === PLAIN && operand.items === NO_ITEMS) {
      heapView(FLOAT64, number)[number >> 3] = operand.number;
      words[data >> 2] = number;
    }
    return operand.shape ? readIntegers(operand.shape, extents) : 1;
  },

  /** @param {unknown} value @param {number} first @param {number} count @param {number} address */
  copyIn(value, first, count, address) {
    const from = operandOf(value);
    const length = count * from.type.bytes;
    if (from.view) {
      gatherIn(from, from.view, first, count, address);
    } else if (count === from.size && length <= SMALL) {
      heapView(from.itemType, address + length).set(from.items, address / from.itemType.bytes);
    } else if (length > 0) {
      copyRunIn(from, first, count, address);
    }
  },

  /** @param {number} address @param {unknown} value @param {number} first @param {number} count */
  copyOut(address, value, first, count) {
    const to = operandOf(value);
    const length = count * to.type.bytes;
    if (count === to.size && length <= SMALL) {
      to.items.set(heapRange(to.itemType, address, length / to.itemType.bytes));
    } else if (length > 0) {
      platform.copyBytes(heapRange(UINT8, address, length), bytesOf(to, first, count));
    }
  },

  /**
   * Notes a result's dtype and shape, and creates an absent one. False if memory is out.
   * @type {(value: unknown, ...description: number[]) => boolean}
   */
  open(value, dtype, size, rank, extents) {
    const result = operandOf(value);
    const type = TYPES[dtype];
    const words = heapView(INT32, extents);
    const shape = new Array(rank);
    for (let axis = 0; axis < rank; axis++) shape[axis] = words[(extents >> 2) + axis];
    result.result = { shape, type };
    if (result.origin < ABSENT) return true;

    const bytes = size * type.bytes;
    const isLarge = bytes > SMALL && bytes <= MAX_RESULT_BUFFER;
    try {
      result.items = new type.Array(isLarge ? platform.resultBuffer(bytes) : size * type.parts);
    } catch {
      return false;
    }
    result.type = type;
    result.itemType = itemTypeOf(type);
    result.size = size;
    return true;
  },

  /** @param {boolean} isTypeError @param {number} address @param {number} length */
  refuse(isTypeError, address, length) {
    const message = new TextDecoder().decode(heapRange(UINT8, address, length).slice());
    refusal = { Refusal: isTypeError ? TypeError : RangeError, message };
  },
};
