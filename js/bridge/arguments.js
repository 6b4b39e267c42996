// Readers for the kinds of argument. Each checks a value, and gives it in the core's form.

import { BFLOAT16, INT32, INT64 } from './dtypes.js';
import { badNumber, describe, mustBe } from './errors.js';
import { Operand } from './operand.js';
import { sizeOfShape, toShape } from './shape.js';
import { copyOf } from './strided.js';
import { tensor } from './tensors.js';

/** @typedef {(at: string, value: any) => unknown} Reader */

export { tensor };

/** A tensor in which a bare Uint16Array is integers. @param {string} at @param {unknown} value */
export const indices = (at, value) => tensor(at, value, true);

/** @type {Reader} */
export function number(at, value) {
  if (typeof value === 'number') return value;
  throw mustBe(at, 'a number', value);
}

/** @type {Reader} */
export function int32(at, value) {
  if (typeof value === 'number' && (value | 0) === value) return value;
  throw badNumber(at, 'a 32-bit integer', value);
}

/** @param {string} at @param {any} value */
export function int64(at, value) {
  if (Number.isSafeInteger(value)) return BigInt(value);
  if (typeof value === 'bigint' && BigInt.asIntN(64, value) === value) return value;
  const Refusal = typeof value === 'number' || typeof value === 'bigint' ? RangeError : TypeError;
  throw mustBe(at, 'a safe integer, or a signed 64-bit BigInt', value, Refusal);
}

/** @type {Reader} */
export function shape(at, value) {
  const dims = toShape(at, value);
  sizeOfShape(at, dims);
  return new Operand(dims, INT32, dims.length);
}

/** A seed's two integers, unchecked, and with no BigInt rounded. @param {string} at @param {any} value */
export function seedParts(at, value) {
  let parts = value;
  if (!Array.isArray(value)) {
    if (typeof value !== 'object' || !value) throw mustBe(at, 'an array of two integers', value);
    const isView = (value.stride ?? value.strides ?? value.offset) !== undefined;
    const operand = Array.isArray(value.data) && !isView ? undefined : indices(at, value);
    if (operand && (operand.type.code <= BFLOAT16.code || operand.type.parts > 1)) {
      throw new TypeError(`${at} must hold integers, not ${operand.type.name}`);
    }
    parts = !operand ? value.data : operand.size === 2 ? copyOf(operand).data : Array(operand.size);
  }
  if (parts.length === 2) return [parts[0], parts[1]];
  throw new RangeError(`${at} must have two integers, not ${parts.length}`);
}

/** @param {string} at @param {unknown} value */
export function seed(at, value) {
  const parts = seedParts(at, value);
  return new Operand([int64(`${at}[0]`, parts[0]), int64(`${at}[1]`, parts[1])], INT64, 2);
}

/**
 * Refuses anything but an object of known options, and gives an empty one for `undefined`.
 * @template {object} T
 * @param {string} op @param {T | undefined} options @param {readonly string[]} names
 * @returns {Partial<T>}
 */
export function checkOptions(op, options, names, isOut = false) {
  if (options === undefined) return {};
  if (typeof options !== 'object' || options === null || Symbol.iterator in options) {
    const [what, rule] = isOut ? ['out', `{ ${names.join(', ')} }`] : ['options', 'an object'];
    throw mustBe(`${op}: ${what}`, rule, options);
  }
  for (const name in options) {
    if (names.includes(name)) continue;
    const [what, all] = [isOut ? 'result' : 'option', names.join(', ') || 'none'];
    throw new TypeError(`${op}: unknown ${what} ${describe(name)}; the ${what}s are: ${all}`);
  }
  return options;
}
