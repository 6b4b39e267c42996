// How a tensor crosses Embind: as the address of a C++ TensorArgument, which is filled in here. A
// small, contiguous tensor's elements go in its `room`. The core asks for others through a handle.

import { INT32, TYPES, itemTypeOf, typeOfArray } from './dtypes.js';
import { heapRange, heapView } from './heap.js';
import { ABSENT, Operand, PLAIN, arrayOperand } from './operand.js';
import { giveBack } from './spare.js';

/**
 * Embind's numbers for JavaScript values.
 * @typedef {{ create(of: Operand): number, get(handle: number): Operand, release(handle: number): void }} Handles
 */

/**
 * @param {Record<string, number>} layout In 32-bit words, from src/embind/arguments.cc.
 * @param {Handles} handles @param {() => Error} refuseLost
 */
export function createWire(layout, handles, refuseLost) {
  const { first, stride, dtype, origin, data, handle, skew, rank, size, extents, room } = layout;
  const { runLength, runStride, firstRun } = layout;
  const roomBytes = 4 * (stride - room);
  /** @type {Int32Array} */
  const words = heapView(INT32, 1);
  let next = first;

  return {
    /** Embind's converter. @param {any} value An Operand or a typed array. @param {boolean} isInput */
    write(value, isInput) {
      const operand = value instanceof Operand ? value : arrayOperand(value, typeOfArray(value));
      const { items, type, shape, view, byteOffset, allocation } = operand;
      if (isLost(operand)) throw refuseLost();
      // Raw bytes may be misaligned for their type. Those are copied, wherever they are.
      const isAligned = (byteOffset & (type.partBytes - 1)) === 0;
      const isRuns = isAligned && view?.step === 1 && view.outer.length === 1;
      const start = isRuns ? byteOffset + view.offset * type.bytes : byteOffset;

      const at = next;
      words[at + dtype] = type.code;
      words[at + origin] = operand.origin;
      words[at + size] = words[at + extents] = operand.size;
      words[at + rank] = shape ? shape.length : 1;
      if (shape) for (let i = 0; i < shape.length; i++) words[at + extents + i] = shape[i];
      words[at + skew] = isAligned ? start & 7 : 0;
      words[at + runLength] = isRuns ? view.length : 0;
      words[at + runStride] = isRuns ? view.outer[0].step : 0;
      words[at + firstRun] = isRuns && allocation ? start : 0;
      words[at + data] = words[at + handle] = 0;
      next += stride;

      if (isAligned && allocation && !view) {
        words[at + data] = byteOffset;
      } else if (view || operand.size * type.bytes > roomBytes) {
        words[at + handle] = handles.create(operand);
        // No user's code runs until the call has ended, so nothing can borrow this too early.
        if (operand.origin === PLAIN) giveBack(items);
      } else if (operand.origin < ABSENT) {
        words[at + data] = 4 * (at + room);
        if (isInput) copyToHeap(operand, 4 * (at + room));
      }
      return 4 * at;
    },

    /**
     * What the core made of a result, as a tensor.
     * @param {Operand} out @param {number} fromEnd 1 for the last argument of the call that has just returned.
     */
    read(out, fromEnd) {
      const at = next - fromEnd * stride;
      const type = TYPES[words[at + dtype]];
      const shape = new Array(words[at + rank]);
      for (let i = 0; i < shape.length; i++) shape[i] = words[at + extents + i];

      const count = words[at + size];
      const address = words[at + data];
      const isInRoom = address === 4 * (at + room);
      if (out.given) {
        if (isInRoom) out.items.set(heapRange(out.itemType, address, count * type.bytes));
        return { data: out.given, shape, dtype: type.name };
      }
      const array = isInRoom
        ? new type.Array(count * type.parts)
        : handles.get(words[at + handle]).items;
      if (isInRoom) array.set(heapRange(itemTypeOf(type), address, count * type.bytes));
      return { data: array, shape, dtype: type.name };
    },

    /** Lets go of the last call's arrays. If this is interrupted, it may run again. */
    clear() {
      for (; next > first; next -= stride) {
        const held = words[next - stride + handle];
        if (held === 0) continue;
        words[next - stride + handle] = 0;
        handles.release(held);
      }
    },
  };
}

/** A getter of one argument may take away the memory of another. @param {Operand} operand */
const isLost = ({ items, length, allocation }) =>
  allocation ? allocation.isDisposed : length > 0 && items.length !== length;

/** @param {Operand} operand @param {number} address */
function copyToHeap({ items, itemType, length, size }, address) {
  const heap = heapView(itemType, address);
  const start = (address / itemType.bytes) | 0;
  if (length > 0) heap.set(items, start);
  else for (let i = 0; i < size; i++) heap[start + i] = items[i];
}
