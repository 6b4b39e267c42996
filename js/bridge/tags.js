// Turns text into the operands that include/lanewise/summary.h describes.

import { INT32, UINT8, newArray } from './dtypes.js';
import { describe, mustBe } from './errors.js';
import { forEachRow, nestedShape, pathTo } from './nested.js';
import { Operand } from './operand.js';
import { sizeOfShape } from './shape.js';

/** Of all the text of one operand, in UTF-16 code units. Every engine can join this many. */
const MAX_LENGTH = 2 ** 27;
const MAX_BYTES_PER_UNIT = 3;

const encoder = new TextEncoder();
/** Browsers will not encode into shared memory, so text goes by way of this. */
const reusedBytes = new Uint8Array(1 << 17);

/** @param {string} at @param {unknown} text */
function badText(at, text) {
  return typeof text === 'string'
    ? new RangeError(`${at} has a lone surrogate, which UTF-8 cannot hold: ${describe(text)}`)
    : mustBe(at, 'a string', text);
}

/** @param {string} at */
const tooLong = (at) => new RangeError(`${at} has more characters than the limit of ${MAX_LENGTH}`);

/** Gives `text` back, if UTF-8 can hold it. @param {string} at @param {unknown} text */
export function checkText(at, text) {
  if (typeof text !== 'string' || !text.isWellFormed()) throw badText(at, text);
  if (text.length > MAX_LENGTH) throw tooLong(at);
  return text;
}

/** A string as UTF-8, valid until the next one. @param {string} at @param {unknown} given */
export function textBytes(at, given) {
  const text = checkText(at, given);
  const room = MAX_BYTES_PER_UNIT * text.length;
  const bytes = /** @type {Uint8Array} */ (
    room <= reusedBytes.length ? reusedBytes : newArray(at, UINT8, room)
  );
  const { written } = encoder.encodeInto(text, bytes);
  return bytes.subarray(0, written);
}

/**
 * Nested arrays of strings, as one text and the length of each.
 * @param {string} at @param {unknown} tags
 */
export function joinTags(at, tags) {
  if (!Array.isArray(tags)) throw mustBe(at, 'a string or an array of them', tags);
  const shape = nestedShape(at, tags);
  sizeOfShape(at, shape);
  /** @type {string[]} */
  const flat = [];
  let length = -1;
  forEachRow(at, tags, shape, (row, first) => {
    for (let i = 0; i < row.length; i++) {
      const tag = row[i];
      if (typeof tag !== 'string') throw badText(at + pathTo(shape, first + i), tag);
      if ((length += tag.length + 1) > MAX_LENGTH) throw tooLong(at);
      flat.push(tag);
    }
  });

  // The separator keeps lone surrogates at the ends of two tags from making a pair.
  const text = flat.join(' ');
  if (!text.isWellFormed()) {
    const index = flat.findIndex((tag) => !tag.isWellFormed());
    throw badText(at + pathTo(shape, index), flat[index]);
  }
  const lengths = new Operand(at, newArray(at, INT32, flat.length), INT32);
  for (let i = 0; i < flat.length; i++) lengths.items[i] = flat[i].length;
  lengths.shape = shape;
  return { text, lengths };
}
