import { tensor } from '../bridge/arguments.js';
import { FLOAT32, FLOAT64 } from '../bridge/dtypes.js';
import { makeArray } from '../bridge/module.js';
import { isShortTag, shortScalar } from '../bridge/short-scalar.js';
import { joinTags, textBytes } from '../bridge/tags.js';

/** @import { TensorLike } from '../types.js' */

/** @typedef {readonly (string | NestedTags)[]} NestedTags */
/** A Uint8Array over an ordinary buffer, in old TypeScript too. @typedef {ReturnType<typeof Uint8Array.of>} Bytes */

/** The number in a tensor of one float, or in a list of one. @param {ReturnType<typeof tensor>} values */
function onlyNumber(values) {
  if (typeof values === 'number') return values;
  if (Array.isArray(values)) return values.length === 1 ? values[0] : undefined;
  const { items, itemType, type, length, view, shape } = values;
  const isOne = length === 1 && !view && (!shape || shape.every((dim) => dim === 1));
  return isOne && itemType === type && (type === FLOAT32 || type === FLOAT64)
    ? items[0]
    : undefined;
}

/**
 * The `Summary` of one tag.
 * @param {string} op @param {unknown} tag @param {unknown} value @param {string} name The value's.
 */
export function oneScalarSummary(op, tag, value, name) {
  const operand = typeof value === 'number' ? value : tensor(`${op}: ${name}`, value);
  const number = onlyNumber(operand);
  if (number !== undefined && isShortTag(tag)) return new Uint8Array(shortScalar(op, tag, number));

  const text = textBytes(`${op}: tag`, tag);
  const lengths = Int32Array.of(/** @type {string} */ (tag).length);
  return makeArray(op, 'scalarSummary', text, lengths, operand);
}

/**
 * A serialized TensorFlow `Summary` that pairs each tag with a value, rounded to float32.
 * @param {string | NestedTags} tags In the shape of `values`.
 * @param {TensorLike} values
 * @returns {Bytes}
 */
export function scalarSummary(tags, values) {
  const op = 'scalarSummary';
  const only = Array.isArray(tags) && tags.length === 1 ? tags[0] : tags;
  if (typeof only === 'string') return oneScalarSummary(op, only, values, 'values');

  const { text, lengths } = joinTags(`${op}: tags`, tags);
  const numbers = tensor(`${op}: values`, values);
  return makeArray(op, op, textBytes(`${op}: tags`, text), lengths, numbers);
}
