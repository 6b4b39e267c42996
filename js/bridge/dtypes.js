import { mustBe } from './errors.js';

/**
 * An element is `parts` items of `Array`. `code` is its value in the C++ enum DType.
 * @typedef {{ name: string, code: number, Array: any, parts: number, bytes: number }} ElementType
 */

/** In the order of include/lanewise/dtype.h. @type {ElementType[]} */
export const TYPES = Object.entries({
  float16: Uint16Array,
  bfloat16: Uint16Array,
  float32: Float32Array,
  float64: Float64Array,
  complex64: Float32Array,
  complex128: Float64Array,
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  int64: BigInt64Array,
  uint64: BigUint64Array,
}).map(([name, Array], code) => {
  const parts = name.startsWith('complex') ? 2 : 1;
  return { name, code, Array, parts, bytes: parts * Array.BYTES_PER_ELEMENT };
});

export const [FLOAT16, , FLOAT32, FLOAT64, , , INT8, UINT8, , UINT16, INT32] = TYPES;
export const FLOAT_TYPES = TYPES.slice(0, INT8.code);

/** @type {Map<unknown, ElementType>} */
const TYPE_BY_NAME = new Map(TYPES.map((type) => [type.name, type])).set('bool', UINT8);

/** @param {unknown} name */
export const typeNamed = (name) => (name === 'float32' ? FLOAT32 : TYPE_BY_NAME.get(name));

const TYPE_BY_ARRAY = new Map(TYPES.slice(INT8.code).map((type) => [type.Array.name, type]))
  .set('Uint8ClampedArray', UINT8)
  .set('Float16Array', FLOAT16);

/** These know the typed arrays of every realm, and are as fast for many kinds as for one. @type {any[]} */
export const [arrayName, lengthOf, byteOffsetOf] = [Symbol.toStringTag, 'length', 'byteOffset'].map(
  (key) => Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), key)?.get,
);

/** The type of a typed array's items; undefined for any other value. @param {any} value */
export function typeOfArray(value) {
  const name = arrayName.call(value);
  if (name === 'Float32Array') return FLOAT32;
  if (name === 'Float64Array') return FLOAT64;
  if (name !== undefined) return TYPE_BY_ARRAY.get(name);
  const isPolyfill = !Array.isArray(value) && value?.[Symbol.toStringTag] === 'Float16Array';
  return isPolyfill ? FLOAT16 : undefined;
}

/** The type of the items of an array that holds `type`. @param {ElementType} type */
export function itemTypeOf(type) {
  if (type.code < FLOAT32.code) return UINT16;
  return type.parts === 1 ? type : TYPES[type.code - 2];
}

/** @param {string} at @param {unknown} dtype */
export function toType(at, dtype, allowed = FLOAT_TYPES) {
  const type = typeNamed(dtype);
  if (type && allowed.includes(type)) return type;
  throw mustBe(at, `one of ${allowed.map(({ name }) => name).join(', ')}`, dtype);
}

/** @param {string} at @param {ElementType} type @param {number} size */
export function newArray(at, type, size) {
  try {
    return new type.Array(size * type.parts);
  } catch (cause) {
    throw new RangeError(`${at}: out of memory for ${size} elements of ${type.name}`, { cause });
  }
}
