import type { ElementType } from './dtypes.js';
/** @import { ElementType } from './dtypes.js' */
export declare const [DECLARED, KIND_OF_ARRAY, PLAIN_NUMBERS]: [number, number, number];
/** A typed array as an argument or a result. The core checks its shape and strides against it. */
export declare class Operand {
    /** The constructor, native or a polyfill's, if it is a Float16Array. @type {any} */
    Float16Array: any;
    items: any;
    label: string;
    /** @type {ElementType} */
    type: ElementType;
    itemType: ElementType;
    typing: number;
    /** Unset if it is flat. @type {number[] | undefined} */
    shape: number[] | undefined;
    /** @type {import('./views.js').View | undefined} */
    view: import('./views.js').View | undefined;
    length: any;
    byteOffset: any;
    /** Set if it is resident. Nothing is allocated at address 0. */
    allocation: import("./heap.js").Allocation | undefined;
    /** The caller's own array, if it may be written. */
    given: any;
    /**
     * @param {string} label Its name in the core's messages; '' for a Resident, which serves many calls.
     * @param {any} array Of elements, of their parts or of their bytes.
     * @param {any} type @param {ElementType} itemType That of `array`.
     */
    constructor(label: string, array: any, type: any, itemType?: ElementType);
}
