// What the core calls in JavaScript: see src/embind/host.cc.

import { FLOAT64, TYPES, UINT8, itemTypeOf, typeOfArray } from './dtypes.js';
import { heapRange, heapView, stackWords } from './heap.js';
import { ABSENT, NO_ITEMS, Operand } from './operand.js';
import { forEachRun, gather } from './strided.js';

/**
 * @typedef {object} Memories How a platform best handles large arrays.
 * @property {(bytes: number) => ArrayBufferLike} resultBuffer It need not be cleared.
 * @property {(from: Uint8Array, to: Uint8Array) => void} copyBytes For two arrays of one length,
 *   above 0, of which one is in shared memory.
 */

// TensorArgument::kRoomBytes, in src/embind/arguments.h.
const ROOM = 1024;
// From this many bytes on, copying a run of a view at once beats a loop.
const LONG_RUN = 256;
// Up to this many bytes, the engine's own arrays are the cheapest.
const LARGE_RESULT = 2048;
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
  const words = stackWords;
  for (let i = 0; i < integers.length; i++) words[(address >> 2) + i] = integers[i];
  return integers.length;
}

/** Every address here, but those of elements and of a message, is on the core's stack. */
export const host = {
  readIntegers,

  /**
   * Sets the fields of a C++ Tensor, given their addresses, and copies a small input to `room`.
   * Returns the rank, or its complement if the core has no more need of an input.
   * @type {(value: unknown, ...addresses: number[]) => number}
   */
  describe(value, dtype, origin, data, skew, size, extents, room) {
    const operand = operandOf(value);
    const { items, itemType, type, byteOffset, shape } = operand;
    const words = stackWords;
    // Raw bytes may be misaligned for their type. Those are copied, wherever they are.
    const isDirect = !operand.view && (byteOffset & (type.partBytes - 1)) === 0;
    let address = isDirect && operand.isResident ? byteOffset : 0;
    if (room !== 0 && address === 0 && !operand.view && operand.size * type.bytes <= ROOM) {
      address = room;
      if (items === NO_ITEMS) heapView(FLOAT64, room)[room >> 3] = operand.number;
      else heapView(itemType, room).set(items, room / itemType.bytes);
    }
    words[dtype >> 2] = type.code;
    words[origin >> 2] = operand.origin;
    words[data >> 2] = address;
    words[skew >> 2] = isDirect ? byteOffset & 7 : 0;
    words[size >> 2] = words[extents >> 2] = operand.size;
    const rank = shape ? readIntegers(shape, extents) : 1;
    return room !== 0 && address !== 0 ? ~rank : rank;
  },

  /** @param {unknown} value @param {number} first @param {number} count @param {number} address */
  copyIn(value, first, count, address) {
    const from = operandOf(value);
    if (count === 0) return;
    if (from.view) gatherIn(from, from.view, first, count, address);
    else copyRunIn(from, first, count, address);
  },

  /** @param {number} address @param {unknown} value @param {number} first @param {number} count */
  copyOut(address, value, first, count) {
    const to = operandOf(value);
    if (count === 0) return;
    platform.copyBytes(heapRange(UINT8, address, count * to.type.bytes), bytesOf(to, first, count));
  },

  /** Gives an absent result its array. False if memory is out. @param {Operand} result @param {number} dtype @param {number} size */
  create(result, dtype, size) {
    const type = (result.type = TYPES[dtype]);
    const bytes = size * type.bytes;
    const isLarge = bytes > LARGE_RESULT && bytes <= MAX_RESULT_BUFFER;
    try {
      result.items = new type.Array(isLarge ? platform.resultBuffer(bytes) : size * type.parts);
    } catch {
      return false;
    }
    return true;
  },

  /**
   * Makes a finished result a tensor. `room` holds its elements if it is small.
   * @type {(value: unknown, ...description: number[]) => void}
   */
  deliver(value, dtype, size, rank, extents, room) {
    const result = operandOf(value);
    const type = TYPES[dtype];
    const words = stackWords;
    const shape = new Array(rank);
    for (let axis = 0; axis < rank; axis++) shape[axis] = words[(extents >> 2) + axis];
    const isFresh = result.origin >= ABSENT;
    if (room !== 0) {
      if (isFresh) result.items = new type.Array(size * type.parts);
      const itemType = isFresh ? itemTypeOf(type) : result.itemType;
      result.items.set(heapRange(itemType, room, (size * type.bytes) / itemType.bytes));
    }
    result.result = { data: isFresh ? result.items : result.given, shape, dtype: type.name };
  },

  /** @param {boolean} isTypeError @param {number} address @param {number} length */
  refuse(isTypeError, address, length) {
    const message = new TextDecoder().decode(heapRange(UINT8, address, length).slice());
    refusal = { Refusal: isTypeError ? TypeError : RangeError, message };
  },
};
