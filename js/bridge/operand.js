import { FLOAT16, FLOAT64, itemTypeOf } from './dtypes.js';
import { allocationOf } from './heap.js';

/** @import { ElementType } from './dtypes.js' */

// As in the C++ enum Origin.
export const [TYPED, PLAIN, ABSENT, REQUESTED] = [0, 1, 2, 3];

/** An argument or a result of an op. The core checks its shape and strides against its items. */
export class Operand {
  /**
   * @param {any} items A typed array of elements, of their parts or of their bytes; or a few numbers.
   * @param {ElementType} type @param {number[]} [shape] Unset if flat.
   */
  constructor(items, type, shape, origin = TYPED) {
    this.items = items;
    this.type = this.itemType = type;
    this.shape = shape;
    this.origin = origin;
    // Read once: a typed array's getters are slow beside a small call.
    this.length = items.length;
    this.byteOffset = 0;
    /** Its name in the core's messages. Unset if the core has nothing to ask or say of it. */
    this.at = '';
    /** Whether nothing but its kind of array tells its dtype. */
    this.isBare = false;
    /** @type {import('./views.js').View | undefined} */
    this.view = undefined;
    /** Set if it is resident. @type {import('./heap.js').Allocation | undefined} */
    this.allocation = undefined;
    /** The caller's own array, if it may be written. @type {any} */
    this.given = undefined;
    /** The constructor, native or a polyfill's, if it came as a Float16Array. @type {any} */
    this.Float16Array = undefined;
  }
}

/** @param {string} at @param {any} array @param {any} type @param {ElementType} itemType That of `array`. */
export function arrayOperand(at, array, type, itemType = itemTypeOf(type)) {
  const { byteOffset } = array;
  const items =
    itemType === FLOAT16 ? new Uint16Array(array.buffer, byteOffset, array.length) : array;
  const operand = new Operand(items, type);
  operand.itemType = itemType;
  operand.at = at;
  operand.byteOffset = byteOffset;
  operand.given = array;
  // Nothing is allocated at address 0.
  if (byteOffset !== 0) operand.allocation = allocationOf(array);
  if (itemType === FLOAT16) operand.Float16Array = array.constructor;
  return operand;
}

/** @param {number} number */
export const numberOperand = (number) => new Operand([number], FLOAT64, [], PLAIN);

/** A result for the core to create. @param {ElementType} [type] */
export const absentOperand = (type) =>
  new Operand([], type ?? FLOAT64, [], type ? REQUESTED : ABSENT);

export const ANY_RESULT = absentOperand();
