import { int32, int64, seed as readSeed, seedParts } from '../bridge/arguments.js';
import { makeArray } from '../bridge/module.js';

/** @import { Seed } from '../types.js' */
/** @typedef {[number, number] | [bigint, bigint]} DerivedSeed */

/** @param {number | bigint} integer */
const isWide = (integer) => typeof integer === 'bigint' || (integer | 0) !== integer;

/**
 * `count` independent seeds: those of `tf.random.split`. They are BigInts if `seed` holds a BigInt
 * or a number beyond int32, and otherwise numbers.
 * @param {Seed} seed @param {number} count @returns {DerivedSeed[]}
 */
export function splitSeed(seed, count) {
  const parts = seedParts('splitSeed: seed', seed);
  const args = [readSeed('splitSeed: seed', parts), int32('splitSeed: count', count)];
  const data = makeArray('splitSeed', 'splitSeed', ...args, parts.some(isWide));
  return Array.from({ length: count }, (_, i) => [data[2 * i], data[2 * i + 1]]);
}

/**
 * A seed for each value of `data`, such as a step: that of `tf.random.fold_in`. It is BigInts if
 * `data` is a BigInt or a number beyond int32, and otherwise numbers.
 * @param {Seed} seed @param {number | bigint} data @returns {DerivedSeed}
 */
export function foldIn(seed, data) {
  const second = int64('foldIn: data', data);
  const [first] = makeArray('foldIn', 'splitSeed', readSeed('foldIn: seed', seed), 1, isWide(data));
  return isWide(data) ? [first, second] : [first, Number(second)];
}
