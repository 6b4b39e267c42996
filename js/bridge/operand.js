import { FLOAT16, byteOffsetOf, itemTypeOf, lengthOf } from './dtypes.js';
import { allocationOf } from './heap.js';

/** @import { ElementType } from './dtypes.js' */

// Where a dtype comes from, as in the C++ enum Typing.
export const [DECLARED, KIND_OF_ARRAY, PLAIN_NUMBERS] = [0, 1, 2];

/** A typed array as an argument or a result. The core checks its shape and strides against it. */
export class Operand {
  /**
   * @param {string} label Its name in the core's messages; '' for a Resident, which serves many calls.
   * @param {any} array Of elements, of their parts or of their bytes.
   * @param {any} type @param {ElementType} itemType That of `array`.
   */
  constructor(label, array, type, itemType = itemTypeOf(type)) {
    /** The constructor, native or a polyfill's, if it is a Float16Array. @type {any} */
    this.Float16Array = itemType === FLOAT16 ? array.constructor : undefined;
    this.items = this.Float16Array
      ? new Uint16Array(array.buffer, array.byteOffset, array.length)
      : array;
    this.label = label;
    /** @type {ElementType} */
    this.type = type;
    this.itemType = itemType;
    this.typing = DECLARED;
    /** Unset if it is flat. @type {number[] | undefined} */
    this.shape = undefined;
    /** @type {import('./views.js').View | undefined} */
    this.view = undefined;
    this.length = lengthOf.call(this.items);
    this.byteOffset = byteOffsetOf.call(this.items);
    /** Set if it is resident. Nothing is allocated at address 0. */
    this.allocation = this.byteOffset === 0 ? undefined : allocationOf(array);
    /** The caller's own array, if it may be written. */
    this.given = array;
  }
}
