// Readers for the kinds of argument. Each checks a value, and gives it in the core's form.

import { badNumber, describe, mustBe } from './errors.js';
import { isNumber, tensor } from './tensors.js';

/** @typedef {(at: string, value: any) => unknown} Reader */

export { toShape as shape } from './shape.js';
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

/** Any tensor, of which the core wants two integers. @param {string} at @param {any} value */
export function seed(at, value) {
  if (typeof value !== 'object' || !value) throw mustBe(at, 'an array of two integers', value);
  const isWhole =
    !Array.isArray(value) && (value.stride ?? value.strides ?? value.offset) === undefined;
  const list = isWhole && Array.isArray(value.data) ? value.data : value;
  if (!Array.isArray(list) || list.length !== 2 || list.every(isNumber)) return indices(at, list);
  // As a tensor, it would have its BigInts rounded.
  return BigInt64Array.of(int64(`${at}[0]`, list[0]), int64(`${at}[1]`, list[1]));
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
