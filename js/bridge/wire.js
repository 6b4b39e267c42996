// How a tensor crosses Embind: as the address of a C++ TensorArgument, which is filled in here. A
// small tensor's elements go in its `room`. The core asks for others through a handle.

import { FLOAT16, FLOAT64, INT32, TYPES, lengthOf, typeOfArray } from './dtypes.js';
import { heapRange, heapView } from './heap.js';
import { Operand, PLAIN_NUMBERS } from './operand.js';
import { giveBack } from './spare.js';

// As in the C++ enum Form.
const [ABSENT, REQUESTED, NUMBER, NUMBERS, IN_ROOM, IN_MODULE, OUTSIDE, LOST] = Array(8).keys();

/**
 * Embind's numbers for JavaScript values.
 * @typedef {{ create(of: Operand): number, get(handle: number): any, release(handle: number): void }} Handles
 */

/** @param {Record<string, number>} layout From src/embind/arguments.cc. @param {Handles} handles */
export function createWire(layout, handles) {
  const { first, span, form, dtype, typing, rank, size, extents, data, given, created } = layout;
  const { address, byteOffset, byteLength, hasStrides, offsetAndStrides, room } = layout;
  const [words, doubles] = [heapView(INT32, 1), heapView(FLOAT64, 1)];
  let next = first;
  let hasOut = false;
  /** A fresh float16 result is a Float16Array if an argument was. @type {any} */
  let Half;

  /** Gives its form. @param {number} at @param {Operand} operand @param {boolean} isInput */
  function writeArray(at, operand, isInput) {
    const { items, itemType, shape, view, allocation } = operand;
    // A getter of one argument may take away the memory of another.
    if (allocation ? allocation.isDisposed : lengthOf.call(items) !== operand.length) return LOST;
    Half ??= operand.Float16Array;
    const bytes = operand.length * itemType.bytes;
    words[at + dtype] = operand.type.code;
    words[at + typing] = operand.typing;
    words[at + address] = doubles[(at + byteOffset) >> 1] = operand.byteOffset;
    doubles[(at + byteLength) >> 1] = bytes;
    words[at + rank] = shape ? shape.length : -1;
    if (shape) for (let i = 0; i < shape.length; i++) words[at + extents + i] = shape[i];
    words[at + hasStrides] = view ? 1 : 0;
    if (view) doubles.set([view.offset, ...view.stride], (at + offsetAndStrides) >> 1);

    // From an address that is no multiple of 8, V8 copies to the room byte by byte.
    const limit = operand.byteOffset & 7 ? 1024 : layout.roomBytes;
    const isSmall = !allocation && !view && bytes <= limit;
    if (isSmall && isInput && bytes > 0)
      heapView(itemType, 1).set(items, ((4 * (at + room)) / itemType.bytes) | 0);
    // Of a small array the core asks only if it overlaps `out`, and of a Resident, which has no label, nothing.
    if (isSmall ? hasOut : operand.label) words[at + given] = handles.create(operand);
    // No user's code runs until the call has ended, so nothing can borrow this too early.
    if (operand.typing === PLAIN_NUMBERS) giveBack(items);
    return isSmall ? IN_ROOM : allocation ? IN_MODULE : OUTSIDE;
  }

  /** @param {number} word */
  function release(word) {
    const handle = words[word];
    words[word] = 0;
    if (handle !== 0) handles.release(handle);
  }

  return {
    /** Before each call. @param {boolean} writesToOut */
    open(writesToOut) {
      hasOut = writesToOut;
      Half = undefined;
    },

    /**
     * Embind's converter.
     * @param {any} value An Operand, a typed array, a number or a few; or a result's type, or null.
     * @param {boolean} isInput
     */
    write(value, isInput) {
      const at = next;
      next += span;
      if (ArrayBuffer.isView(value)) value = new Operand('array', value, typeOfArray(value));
      if (value instanceof Operand) {
        words[at + form] = writeArray(at, value, isInput);
      } else if (typeof value === 'number') {
        words[at + form] = NUMBER;
        doubles[(at + room) >> 1] = value;
      } else if (Array.isArray(value)) {
        words[at + form] = NUMBERS;
        words[at + size] = value.length;
        for (let i = 0; i < value.length; i++) doubles[((at + room) >> 1) + i] = value[i];
      } else {
        words[at + form] = value ? REQUESTED : ABSENT;
        if (value) words[at + dtype] = value.code;
      }
      return 4 * at;
    },

    /**
     * What the core made of a result, as a tensor.
     * @param {any} out @param {number} fromEnd 1 for the last argument of the call that has just returned.
     */
    read(out, fromEnd) {
      const at = next - fromEnd * span;
      const type = TYPES[words[at + dtype]];
      const shape = new Array(words[at + rank]);
      for (let i = 0; i < shape.length; i++) shape[i] = words[at + extents + i];

      const count = words[at + size];
      let array = out?.given;
      if (words[at + data] === 4 * (at + room)) {
        const items = array ? out.items : (array = new type.Array(count * type.parts));
        items.set(heapRange(out?.itemType ?? type, 4 * (at + room), count * type.bytes));
      } else if (out?.view) {
        const parts = type.bytes / out.itemType.bytes;
        array = array.subarray(out.view.offset * parts, (out.view.offset + count) * parts);
      }
      array ??= handles.get(words[at + created]).items;
      if (Half && type === FLOAT16 && !out?.given) array = new Half(array.buffer);
      return { data: array, shape, dtype: type.name };
    },

    /** Lets go of the last call's arrays. If this is interrupted, it may run again. */
    clear() {
      for (; next > first; next -= span) {
        release(next - span + given);
        release(next - span + created);
      }
    },
  };
}
