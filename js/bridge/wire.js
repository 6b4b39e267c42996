// How a tensor crosses Embind: as the address of a C++ TensorArgument, which is filled in here. A
// small tensor's elements go in its `room`. The core asks for others through a handle.

import { FLOAT64, INT32, TYPES, itemTypeOf, typeOfArray } from './dtypes.js';
import { heapRange, heapView } from './heap.js';
import { Operand, PLAIN, arrayOperand } from './operand.js';
import { giveBack } from './spare.js';

/**
 * Embind's numbers for JavaScript values.
 * @typedef {{ create(of: Operand): number, get(handle: number): any, release(handle: number): void }} Handles
 */

// As in the C++ enum Place.
const [IN_ROOM, IN_MODULE, OUTSIDE] = [0, 1, 2];

/**
 * @param {Record<string, number>} layout In 32-bit words, from src/embind/arguments.cc.
 * @param {Handles} handles @param {() => Error} refuseLost
 */
export function createWire(layout, handles, refuseLost) {
  const { first, length, dtype, origin, rank, size, extents, data, room, roomBytes } = layout;
  const { given, created, place, isBare, byteOffset, byteLength, hasStrides, offset, strides } =
    layout;
  const [words, doubles] = [heapView(INT32, 1), heapView(FLOAT64, 1)];
  let next = first;

  return {
    /** Embind's converter. @param {any} value An Operand or a typed array. @param {boolean} isInput */
    write(value, isInput) {
      const operand =
        value instanceof Operand ? value : arrayOperand('an array', value, typeOfArray(value));
      const { items, itemType, shape, view, allocation } = operand;
      // A getter of one argument may take away the memory of another.
      if (allocation ? allocation.isDisposed : items.length !== operand.length) throw refuseLost();
      const bytes = operand.length * itemType.bytes;
      const isInRoom = !allocation && bytes <= roomBytes && !view;

      const at = next;
      next += length;
      words[at + dtype] = operand.type.code;
      words[at + origin] = operand.origin;
      words[at + place] = isInRoom ? IN_ROOM : allocation ? IN_MODULE : OUTSIDE;
      words[at + isBare] = operand.isBare ? 1 : 0;
      doubles[(at + byteOffset) >> 1] = operand.byteOffset;
      doubles[(at + byteLength) >> 1] = bytes;
      words[at + rank] = shape ? shape.length : -1;
      if (shape) for (let i = 0; i < shape.length; i++) words[at + extents + i] = shape[i];
      words[at + hasStrides] = view ? 1 : 0;
      if (view) doubles[(at + offset) >> 1] = view.offset;
      if (view) doubles.set(view.stride, (at + strides) >> 1);
      if (operand.at) words[at + given] = handles.create(operand);

      if (isInRoom && isInput) copyToHeap(operand, 4 * (at + room));
      // No user's code runs until the call has ended, so nothing can borrow this too early.
      else if (operand.origin === PLAIN) giveBack(items);
      return 4 * at;
    },

    /**
     * What the core made of a result, as a tensor.
     * @param {Operand} out @param {number} fromEnd 1 for the last argument of the call that has just returned.
     */
    read(out, fromEnd) {
      const at = next - fromEnd * length;
      const type = TYPES[words[at + dtype]];
      const shape = new Array(words[at + rank]);
      for (let i = 0; i < shape.length; i++) shape[i] = words[at + extents + i];

      const count = words[at + size];
      const isInRoom = words[at + data] === 4 * (at + room);
      const array =
        out.given ??
        (isInRoom ? new type.Array(count * type.parts) : handles.get(words[at + created]).items);
      if (isInRoom) {
        const elements = heapRange(
          out.given ? out.itemType : itemTypeOf(type),
          4 * (at + room),
          count * type.bytes,
        );
        (out.given ? out.items : array).set(elements);
      }
      return { data: out.view ? partOf(out, type, count) : array, shape, dtype: type.name };
    },

    /** Lets go of the last call's arrays. If this is interrupted, it may run again. */
    clear() {
      for (; next > first; next -= length) {
        release(next - length + given);
        release(next - length + created);
      }
    },
  };

  /** @param {number} word */
  function release(word) {
    const handle = words[word];
    words[word] = 0;
    if (handle !== 0) handles.release(handle);
  }
}

/** @param {Operand} operand @param {number} address */
function copyToHeap({ items, itemType, length }, address) {
  const heap = heapView(itemType, address);
  const start = (address / itemType.bytes) | 0;
  if (!Array.isArray(items)) heap.set(items, start);
  else for (let i = 0; i < length; i++) heap[start + i] = items[i];
}

/** What a contiguous view covers of its array. @param {any} out @param {{ bytes: number }} type @param {number} count */
function partOf({ given, itemType, view: { offset } }, { bytes }, count) {
  return given.subarray(
    (offset * bytes) / itemType.bytes,
    ((offset + count) * bytes) / itemType.bytes,
  );
}
