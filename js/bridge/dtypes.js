import { describe } from './errors.js';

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
  const partBytes = Array.BYTES_PER_ELEMENT;
  return { name, code, Array, parts, partBytes, bytes: parts * partBytes };
});

export const [FLOAT16, BFLOAT16, FLOAT32, FLOAT64, , , INT8, UINT8, , UINT16, INT32] = TYPES;
export const RESULT_TYPES = TYPES.slice(0, INT8.code);

/** @type {Map<unknown, ElementType>} */
const TYPE_BY_NAME = new Map(TYPES.map((type) => [type.name, type])).set('bool', UINT8);

/** @param {unknown} name */
export function typeNamed(name) {
  if (name === 'float32') return FLOAT32;
  return name === 'float64' ? FLOAT64 : TYPE_BY_NAME.get(name);
}

/** @type {Map<unknown, ElementType>} */
const TYPE_BY_ARRAY = new Map([
  ...TYPES.slice(INT8.code).map((type) => /** @type {const} */ ([type.Array.name, type])),
  ['Uint8ClampedArray', UINT8],
  ['Float16Array', FLOAT16],
]);

/** Unlike `instanceof`, this getter knows the typed arrays of every realm. */
const arrayName = /** @type {(this: unknown) => string | undefined} */ (
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag)
    ?.get
);

/**
 * The type of a typed array's items; undefined for any other value.
 * @param {any} value
 */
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
  if (type.code <= BFLOAT16.code) return UINT16;
  return type.parts === 1 ? type : TYPES[type.code - 2];
}

/**
 * @param {string} op @param {string} name @param {unknown} dtype
 * @param {ElementType[]} allowed
 */
export function toType(op, name, dtype, allowed) {
  const type = typeNamed(dtype);
  if (type && allowed.includes(type)) return type;
  throw badType(op, name, dtype, allowed);
}

/** @param {string} op @param {string} name @param {unknown} dtype @param {ElementType[]} allowed */
export function badType(op, name, dtype, allowed) {
  const names = allowed.map((each) => each.name).join(', ');
  return new TypeError(`${op}: ${name} must be one of ${names}, not ${describe(dtype)}`);
}

/**
 * @param {string} op @param {ElementType} type @param {number} size
 */
export function newArray(op, type, size) {
  try {
    return new type.Array(size * type.parts);
  } catch (cause) {
    throw new RangeError(`${op}: out of memory for ${size} elements of ${type.name}`, { cause });
  }
}
