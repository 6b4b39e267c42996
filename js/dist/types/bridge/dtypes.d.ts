/** @param {unknown} name */
export function typeNamed(name: unknown): ElementType | undefined;
/**
 * The type of a typed array's items; undefined for any other value.
 * @param {any} value
 */
export function typeOfArray(value: any): ElementType | undefined;
/** The type of the items of an array that holds `type`. @param {ElementType} type */
export function itemTypeOf(type: ElementType): ElementType;
/**
 * @param {string} op @param {string} name @param {unknown} dtype
 * @param {ElementType[]} allowed
 */
export function toType(op: string, name: string, dtype: unknown, allowed: ElementType[]): ElementType;
/** @param {string} op @param {string} name @param {unknown} dtype @param {ElementType[]} allowed */
export function badType(op: string, name: string, dtype: unknown, allowed: ElementType[]): TypeError;
/**
 * @param {string} op @param {ElementType} type @param {number} size
 */
export function newArray(op: string, type: ElementType, size: number): any;
/**
 * @typedef {object} ElementType
 * @property {string} name
 * @property {number} code Its value in the C++ enum DType.
 * @property {any} Array The typed array that holds it.
 * @property {number} parts How many items of that array make one element.
 * @property {number} partBytes
 * @property {number} bytes
 */
/** In the order of include/lanewise/dtype.h. @type {ElementType[]} */
export const TYPES: ElementType[];
export namespace FLOAT16 {
    let name: string;
    let code: number;
    let Array: any;
    let parts: number;
    let partBytes: number;
    let bytes: number;
}
export namespace BFLOAT16 { }
export namespace FLOAT32 { }
export namespace FLOAT64 { }
export namespace INT8 { }
export namespace UINT8 { }
export namespace UINT16 { }
export namespace INT32 { }
export const RESULT_TYPES: ElementType[];
export type ElementType = {
    name: string;
    /**
     * Its value in the C++ enum DType.
     */
    code: number;
    /**
     * The typed array that holds it.
     */
    Array: any;
    /**
     * How many items of that array make one element.
     */
    parts: number;
    partBytes: number;
    bytes: number;
};
