import { FLOAT16, FLOAT64 } from './dtypes.js';
import { allocationOf, isInHeap } from './heap.js';

/** @import { ElementType } from './dtypes.js' */

// As in the C++ enum Origin.
export const [TYPED, PLAIN, ABSENT, REQUESTED] = [0, 1, 2, 3];

/** The `items` of an operand that is a single number, or a result yet to be created. */
export const NO_ITEMS = new Float64Array(0);

/** An argument or a result of an op, in the one form that the rest of the bridge knows. */
export class Operand {
  /**
   * @param {any} array A typed array of elements, of their parts, or of their bytes.
   * @param {ElementType} type @param {ElementType} itemType That of `array` itself.
   */
  constructor(array, type, itemType = type) {
    /** The caller's own array. Unset if it must not be written. @type {any} */
    this.given = array;
    /** The constructor, native or a polyfill's, of an operand that came as a Float16Array. */
    this.Float16Array = itemType === FLOAT16 ? array.constructor : undefined;
    /** In row-major order, unless there is a `view`. @type {any} */
    this.items = this.Float16Array
      ? new Uint16Array(array.buffer, array.byteOffset, array.length)
      : array;
    this.type = type;
    this.itemType = itemType;
    /** That of `items`, when the argument was read. */
    this.length = array === NO_ITEMS ? 0 : this.items.length;
    this.size = type === itemType ? this.length : (this.length * itemType.bytes) / type.bytes;
    /** Unset for a flat array. @type {number[] | undefined} */
    this.shape = undefined;
    /** Set if the elements are not contiguous. @type {import('./strided.js').View | undefined} */
    this.view = undefined;
    this.origin = TYPED;
    /** Whether `items` is a copy that goes back to spare.js after the call. */
    this.isBorrowed = false;
    /** The value of a single number. */
    this.number = 0;
    /** The tensor that the core last made of it, as a result. @type {any} */
    this.result = undefined;
    // Read once: a typed array's getters are slow beside a small call.
    this.byteOffset = array === NO_ITEMS ? 0 : this.items.byteOffset;
    // Nothing is allocated at address 0.
    this.isResident = this.byteOffset !== 0 && isInHeap(this.items.buffer);
    this.allocation = this.isResident ? allocationOf(array) : undefined;
  }
}

/** @type {number[]} */
const SCALAR_SHAPE = [];

/** @param {number} number */
export function numberOperand(number) {
  const operand = new Operand(NO_ITEMS, FLOAT64);
  operand.size = 1;
  operand.shape = SCALAR_SHAPE;
  operand.origin = PLAIN;
  operand.number = number;
  return operand;
}

/** A result for the core to create. @param {ElementType} [type] */
export function absentOperand(type) {
  const operand = new Operand(NO_ITEMS, type ?? FLOAT64, FLOAT64);
  operand.origin = type ? REQUESTED : ABSENT;
  return operand;
}
