// The JavaScript side of include/lanewise/short_scalar.h.

import { enter, leave } from './module.js';

/** In UTF-16 code units, of at most three bytes each. A zero follows them. */
const MAX_TAG_LENGTH = 127;

/** @type {Uint8Array} */
let tagRoom;
/** The message, by its size. A new view would cost as much as the encoding. @type {Uint8Array[]} */
const messages = [];

/** @param {unknown} tag @returns {tag is string} */
export const isShortTag = (tag) =>
  typeof tag === 'string' && tag.length <= MAX_TAG_LENGTH && tag.isWellFormed();

/**
 * A Summary, or given a time and a step, a record. It is valid until the next one.
 * @param {string} op @param {string} tag @param {number} value @param {number} [time] @param {bigint} [step]
 */
export function shortScalar(op, tag, value, time, step) {
  const core = enter(op);
  tagRoom ??= core.shortScalarTag();
  // A browser's TextEncoder takes 150 ns to start.
  const length = core.stringToUTF8Array(tag, tagRoom, 0, tagRoom.length);
  const size =
    time === undefined
      ? core.shortScalarSummary(length, value)
      : core.shortScalarRecord(length, value, time, step);
  return leave((messages[size] ??= core.shortScalarMessage().subarray(0, size)));
}
