import { FLOAT16, FLOAT64, UINT16, itemTypeOf } from './dtypes.js';
import { allocationOf } from './heap.js';

/** @import { ElementType } from './dtypes.js' */

// As in the C++ enum Origin.
export const [TYPED, PLAIN, ABSENT, REQUESTED] = [0, 1, 2, 3];

/** An argument or a result of an op, in the one form that the rest of the bridge knows. */
export class Operand {
  /**
   * @param {any} items A typed array of elements, of their parts or of their bytes; or a few numbers.
   * @param {ElementType} type @param {number} size @param {number[]} [shape] Unset if flat.
   */
  constructor(items, type, size, shape, origin = TYPED) {
    this.items = items;
    this.type = type;
    this.size = size;
    this.shape = shape;
    this.origin = origin;
    /** Set if the elements are not contiguous. @type {import('./strided.js').View | undefined} */
    this.view = undefined;
    // Those of a typed array, read once: its getters are slow beside a small call.
    this.itemType = type;
    this.length = this.byteOffset = 0;
    /** Set if it is resident. @type {import('./heap.js').Allocation | undefined} */
    this.allocation = undefined;
    /** The caller's own array, if it may be written. @type {any} */
    this.given = undefined;
    /** The constructor, native or a polyfill's, if it came as a Float16Array. @type {any} */
    this.Float16Array = undefined;
  }
}

/** @param {any} array @param {any} type @param {ElementType} itemType That of `array`. */
export function arrayOperand(array, type, itemType = itemTypeOf(type)) {
  const { length, byteOffset } = array;
  const size = type === itemType ? length : (length * itemType.bytes) / type.bytes;
  const operand = new Operand(array, type, size);
  operand.itemType = itemType === FLOAT16 ? UINT16 : itemType;
  operand.length = length;
  operand.byteOffset = byteOffset;
  operand.given = array;
  // Nothing is allocated at address 0.
  if (byteOffset !== 0) operand.allocation = allocationOf(array);
  if (itemType === FLOAT16) {
    operand.items = new Uint16Array(array.buffer, byteOffset, length);
    operand.Float16Array = array.constructor;
  }
  return operand;
}

/** @param {number} number */
export const numberOperand = (number) => new Operand([number], FLOAT64, 1, [], PLAIN);

/** A result for the core to create. @param {ElementType} [type] */
export const absentOperand = (type) =>
  new Operand(undefined, type ?? FLOAT64, 0, undefined, type ? REQUESTED : ABSENT);

export const ANY_RESULT = absentOperand();
