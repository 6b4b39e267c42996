/** The type of a typed array's items; undefined for any other value. @param {any} value */
export function typeOfArray(value: any): ElementType | undefined;
/** The type of the items of an array that holds `type`. @param {ElementType} type */
export function itemTypeOf(type: ElementType): ElementType;
/** @param {string} at @param {unknown} dtype */
export function toType(at: string, dtype: unknown, allowed?: ElementType[]): ElementType;
/** @param {string} at @param {ElementType} type @param {number} size */
export function newArray(at: string, type: ElementType, size: number): any;
/**
 * An element is `parts` items of `Array`. `code` is its value in the C++ enum DType.
 * @typedef {{ name: string, code: number, Array: any, parts: number, partBytes: number, bytes: number }} ElementType
 */
/** In the order of include/lanewise/dtype.h. @type {ElementType[]} */
export const TYPES: ElementType[];
export const FLOAT16: ElementType;
export const BFLOAT16: ElementType;
export const FLOAT32: ElementType;
export const FLOAT64: ElementType;
export const COMPLEX64: ElementType;
export const COMPLEX128: ElementType;
export const INT8: ElementType;
export const UINT8: ElementType;
export const UINT16: ElementType;
export const INT32: ElementType;
export const INT64: ElementType;
export const RESULT_TYPES: ElementType[];
export function typeNamed(name: unknown): ElementType | undefined;
/**
 * An element is `parts` items of `Array`. `code` is its value in the C++ enum DType.
 */
export type ElementType = {
    name: string;
    code: number;
    Array: any;
    parts: number;
    partBytes: number;
    bytes: number;
};
