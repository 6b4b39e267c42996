// The JavaScript side of include/lanewise/short_scalar.h.

import { enter, leave } from './module.js';
import { encoder } from './tags.js';

/** In UTF-16 code units, of at most three bytes each. */
const MAX_TAG_LENGTH = 128;

/**
 * Gives the first so many of `bytes`, and keeps each view: a new one costs as much as the encoding.
 * @param {Uint8Array} bytes
 */
function prefixesOf(bytes) {
  const views = new Array(bytes.length + 1);
  return (/** @type {number} */ size) =>
    /** @type {Uint8Array} */ (views[size] ??= bytes.subarray(0, size));
}

const encoded = new Uint8Array(3 * MAX_TAG_LENGTH);
const encodedTag = prefixesOf(encoded);
/** In the module's memory. @type {Uint8Array} */
let tagRoom;
/** @type {(size: number) => Uint8Array} */
let message;

/** @param {unknown} tag @returns {tag is string} */
export const isShortTag = (tag) =>
  typeof tag === 'string' && tag.length <= MAX_TAG_LENGTH && tag.isWellFormed();

/** Returns the tag's size in bytes. @param {any} core @param {string} tag */
function putTag(core, tag) {
  tagRoom ??= core.shortScalarTag();
  message ??= prefixesOf(core.shortScalarMessage());
  const { written } = encoder.encodeInto(tag, encoded);
  tagRoom.set(encodedTag(written));
  return written;
}

/** @param {string} op @param {string} tag @param {number} value */
export function shortScalarSummary(op, tag, value) {
  const core = enter(op);
  const size = leave(core.shortScalarSummary(putTag(core, tag), value));
  return new Uint8Array(message(size));
}

/**
 * A view of the module's memory, valid until the next short scalar.
 * @param {string} op @param {string} tag @param {number} value
 * @param {number} wallTime @param {bigint} step
 */
export function shortScalarRecord(op, tag, value, wallTime, step) {
  const core = enter(op);
  const size = leave(core.shortScalarRecord(putTag(core, tag), value, wallTime, step));
  return message(size);
}
