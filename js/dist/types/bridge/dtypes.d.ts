export type ElementType = {
    name: string;
    code: number;
    Array: any;
    parts: number;
    bytes: number;
};
/**
 * An element is `parts` items of `Array`. `code` is its value in the C++ enum DType.
 * @typedef {{ name: string, code: number, Array: any, parts: number, bytes: number }} ElementType
 */
/** In the order of include/lanewise/dtype.h. @type {ElementType[]} */
export declare const TYPES: ElementType[];
export declare const [FLOAT16, , FLOAT32, FLOAT64, , , INT8, UINT8, , UINT16, INT32]: ElementType[];
export declare const FLOAT_TYPES: ElementType[];
/** @param {unknown} name */
export declare const typeNamed: (name: unknown) => ElementType | undefined;
/** These know the typed arrays of every realm, and are as fast for many kinds as for one. @type {any[]} */
export declare const [arrayName, lengthOf, byteOffsetOf]: any[];
/** The type of a typed array's items; undefined for any other value. @param {any} value */
export declare function typeOfArray(value: any): ElementType | undefined;
/** The type of the items of an array that holds `type`. @param {ElementType} type */
export declare function itemTypeOf(type: ElementType): ElementType;
/** @param {string} at @param {unknown} dtype */
export declare function toType(at: string, dtype: unknown, allowed?: ElementType[]): ElementType;
/** @param {string} at @param {ElementType} type @param {number} size */
export declare function newArray(at: string, type: ElementType, size: number): any;
