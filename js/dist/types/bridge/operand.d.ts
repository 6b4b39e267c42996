/** @param {number} number */
export function numberOperand(number: number): Operand;
/** A result for the core to create. @param {ElementType} [type] */
export function absentOperand(type?: ElementType): Operand;
export const TYPED: number;
export const PLAIN: number;
export const ABSENT: number;
export const REQUESTED: number;
/** The `items` of an operand that is a single number, or a result yet to be created. */
export const NO_ITEMS: Float64Array<ArrayBuffer>;
/** An argument or a result of an op, in the one form that the rest of the bridge knows. */
export class Operand {
    /**
     * @param {any} array A typed array of elements, of their parts, or of their bytes.
     * @param {ElementType} type @param {ElementType} itemType That of `array` itself.
     */
    constructor(array: any, type: ElementType, itemType?: ElementType);
    /** The caller's own array. Unset if it must not be written. @type {any} */
    given: any;
    /** The constructor, native or a polyfill's, of an operand that came as a Float16Array. */
    Float16Array: any;
    /** In row-major order, unless there is a `view`. @type {any} */
    items: any;
    type: ElementType;
    itemType: ElementType;
    /** That of `items`, when the argument was read. */
    length: any;
    size: any;
    /** Unset for a flat array. @type {number[] | undefined} */
    shape: number[] | undefined;
    /** Set if the elements are not contiguous. @type {import('./strided.js').View | undefined} */
    view: import("./strided.js").View | undefined;
    origin: number;
    /** Whether `items` is a copy that goes back to spare.js after the call. */
    isBorrowed: boolean;
    /** The value of a single number. */
    number: number;
    /** The tensor that the core last made of it, as a result. @type {any} */
    result: any;
    byteOffset: any;
    isResident: boolean;
    allocation: import("./heap.js").Allocation | undefined;
}
import type { ElementType } from './dtypes.js';
