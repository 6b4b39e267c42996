// Readers for the kinds of argument. Each checks a value, and gives it in the core's form.

import { FLOAT64, INT32, INT64 } from './dtypes.js';
import { badNumber, describe, mustBe } from './errors.js';
import { Operand } from './operand.js';
import { toShape } from './shape.js';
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
export const shape = (at, value) => Object.assign(new Operand(toShape(at, value), INT32), { at });

/** Any tensor, of which the core wants two integers. @param {string} at @param {any} value */
export function seed(at, value) {
  if (typeof value !== 'object' || !value) throw mustBe(at, 'an array of two integers', value);
  const list =
    Array.isArray(value) || (value.stride ?? value.strides ?? value.offset) !== undefined
      ? value
      : value.data;
  if (!Array.isArray(list) || list.length !== 2) return indices(at, value);
  // As a tensor, a plain array would have its BigInts rounded.
  const parts = [list[0], list[1]];
  if (parts.every(Number.isSafeInteger)) return new Operand(parts, FLOAT64);
  return new Operand(
    parts.map((part, i) => int64(`${at}[${i}]`, part)),
    INT64,
  );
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
