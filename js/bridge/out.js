import { itemTypeOf, toType } from './dtypes.js';
import { mustBe } from './errors.js';
import { DECLARED, KIND_OF_ARRAY } from './operand.js';
import { tensor } from './tensors.js';

/**
 * What the core gets for a result: the array `out`, else the type `dtype`, else null.
 * @param {string} op @param {string} at @param {unknown} out @param {unknown} [dtype]
 */
export function readOut(op, at, out, dtype) {
  const type = dtype === undefined ? null : toType(`${op}: dtype`, dtype);
  if (out === undefined) return type;
  const isCandidate = typeof out === 'object' && out !== null && !Array.isArray(out);
  const result = /** @type {any} */ (isCandidate && tensor(at, out, true));
  if (!result.given)
    throw mustBe(at, 'a typed array, or a contiguous, writable tensor over one', out);
  // A bare array holds a half type as raw bits, and a complex one as parts.
  if (type && result.typing === KIND_OF_ARRAY && itemTypeOf(type) === result.type) {
    Object.assign(result, { type, typing: DECLARED });
  }
  if (!type || type === result.type) return result;
  throw new TypeError(`${at} is ${result.type.name}, but the result is ${type.name}`);
}
