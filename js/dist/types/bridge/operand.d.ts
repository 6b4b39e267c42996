/** @param {any} array @param {any} type @param {ElementType} itemType That of `array`. */
export function arrayOperand(array: any, type: any, itemType?: ElementType): Operand;
export const TYPED: number;
export const PLAIN: number;
export const ABSENT: number;
export const REQUESTED: number;
/** An argument or a result of an op, in the one form that the rest of the bridge knows. */
export class Operand {
    /**
     * @param {any} items A typed array of elements, of their parts or of their bytes; or a few numbers.
     * @param {ElementType} type @param {number} size @param {number[]} [shape] Unset if flat.
     */
    constructor(items: any, type: ElementType, size: number, shape?: number[], origin?: number);
    items: any;
    type: ElementType;
    size: number;
    shape: number[] | undefined;
    origin: number;
    /** Set if the elements are not contiguous. @type {import('./strided.js').View | undefined} */
    view: import("./strided.js").View | undefined;
    itemType: ElementType;
    length: number;
    byteOffset: number;
    /** Set if it is resident. @type {import('./heap.js').Allocation | undefined} */
    allocation: import("./heap.js").Allocation | undefined;
    /** The caller's own array, if it may be written. @type {any} */
    given: any;
    /** The constructor, native or a polyfill's, if it came as a Float16Array. @type {any} */
    Float16Array: any;
}
export function numberOperand(number: number): Operand;
export function absentOperand(type?: ElementType): Operand;
export const ANY_RESULT: Operand;
import type { ElementType } from './dtypes.js';
