// Turns text into the operands that include/lanewise/summary.h describes.

import { INT32, UINT8, newArray } from './dtypes.js';
import { describe } from './errors.js';
import { forEachRow, nestedShape, pathTo } from './nested.js';
import { Operand } from './operand.js';
import { sizeOfShape } from './shape.js';

/** Of all the text of one operand, in UTF-16 code units. Every engine can join this many. */
const MAX_LENGTH = 2 ** 27;
const MAX_BYTES_PER_UNIT = 3;

export const encoder = new TextEncoder();
/** Browsers will not encode into shared memory, so text goes by way of this. */
const reusedBytes = new Uint8Array(1 << 17);

/** @param {string} op @param {string} name @param {unknown} text */
function badText(op, name, text) {
  return typeof text === 'string'
    ? new RangeError(
        `${op}: ${name} has a lone surrogate, which UTF-8 cannot hold: ${describe(text)}`,
      )
    : new TypeError(`${op}: ${name} must be a string, not ${describe(text)}`);
}

/** @param {string} op @param {string} name */
const tooLong = (op, name) =>
  new RangeError(`${op}: ${name} has more characters than the limit of ${MAX_LENGTH}`);

/** Gives `text` back, if UTF-8 can hold it. @param {string} op @param {string} name @param {unknown} text */
export function checkText(op, name, text) {
  if (typeof text !== 'string' || !text.isWellFormed()) throw badText(op, name, text);
  if (text.length > MAX_LENGTH) throw tooLong(op, name);
  return text;
}

/**
 * A string as UTF-8. The bytes are valid until the next one is made.
 * @param {string} op @param {string} name @param {unknown} given
 */
export function textBytes(op, name, given) {
  const text = checkText(op, name, given);
  const room = MAX_BYTES_PER_UNIT * text.length;
  const bytes = /** @type {Uint8Array} */ (
    room <= reusedBytes.length ? reusedBytes : newArray(op, UINT8, room)
  );
  const { written } = encoder.encodeInto(text, bytes);
  return bytes.subarray(0, written);
}

/**
 * Nested arrays of strings, as one text and the length of each.
 * @param {string} op @param {unknown} tags
 */
export function joinTags(op, tags) {
  if (!Array.isArray(tags)) {
    throw new TypeError(`${op}: tags must be a string or an array of them, not ${describe(tags)}`);
  }
  const shape = nestedShape(op, 'tags', tags);
  sizeOfShape(op, shape, 'tags');
  /** @type {string[]} */
  const flat = [];
  let length = -1;
  forEachRow(op, 'tags', tags, shape, (row, first) => {
    for (let i = 0; i < row.length; i++) {
      const tag = row[i];
      if (typeof tag !== 'string') throw badText(op, pathTo('tags', shape, first + i), tag);
      if ((length += tag.length + 1) > MAX_LENGTH) throw tooLong(op, 'tags');
      flat.push(tag);
    }
  });

  // The separator keeps lone surrogates at the ends of two tags from making a pair.
  const text = flat.join(' ');
  if (!text.isWellFormed()) {
    const index = flat.findIndex((tag) => !tag.isWellFormed());
    throw badText(op, pathTo('tags', shape, index), flat[index]);
  }
  const lengths = new Operand(newArray(op, INT32, flat.length), INT32);
  for (let i = 0; i < flat.length; i++) lengths.items[i] = flat[i].length;
  lengths.shape = shape;
  return { text, lengths };
}
