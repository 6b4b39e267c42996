import { tensor } from '../bridge/arguments.js';
import { FLOAT32, FLOAT64, typeOfArray } from '../bridge/dtypes.js';
import { makeArray } from '../bridge/module.js';
import { isShortTag, shortScalar } from '../bridge/short-scalar.js';
import { joinTags, textBytes } from '../bridge/tags.js';

/** @import { TensorLike } from '../types.js' */

/** @typedef {readonly (string | NestedTags)[]} NestedTags */
/** A Uint8Array over an ordinary buffer, in old TypeScript too. @typedef {ReturnType<typeof Uint8Array.of>} Bytes */

/** The item of a plain or float array of one; any other value as it is. @param {any} value */
function unwrapped(value) {
  const type = typeOfArray(value);
  const isList = type === FLOAT32 || type === FLOAT64 || Array.isArray(value);
  return isList && value.length === 1 ? value[0] : value;
}

/**
 * The `Summary` of one tag.
 * @param {string} op @param {unknown} tag @param {unknown} value @param {string} name The value's.
 */
export function oneScalarSummary(op, tag, value, name) {
  const isShort = isShortTag(tag);
  const number = unwrapped(value);
  if (isShort && typeof number === 'number') return new Uint8Array(shortScalar(op, tag, number));

  const operand = tensor(`${op}: ${name}`, value);
  // A tensor of one float is as good as a number.
  const { items, itemType, type, view, shape = [] } = operand;
  const item = !view && itemType === type && shape.every((dim) => dim === 1) && unwrapped(items);
  if (isShort && typeof item === 'number') return new Uint8Array(shortScalar(op, tag, item));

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
