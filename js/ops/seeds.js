import { int32, int64, seed as readSeed } from '../bridge/arguments.js';
import { makeArray } from '../bridge/module.js';

/** @import { Seed } from '../types.js' */
/** @typedef {[number, number] | [bigint, bigint]} DerivedSeed */

/**
 * `count` independent seeds: those of `tf.random.split`. They are BigInts if `seed` holds a BigInt
 * or a number beyond int32, and otherwise numbers.
 * @param {Seed} seed @param {number} count @returns {DerivedSeed[]}
 */
export function splitSeed(seed, count) {
  const args = [readSeed('splitSeed: seed', seed), int32('splitSeed: count', count)];
  const data = makeArray('splitSeed', 'splitSeedInItsWidth', ...args);
  return Array.from({ length: count }, (_, i) => [data[2 * i], data[2 * i + 1]]);
}

/**
 * A seed for each value of `data`, such as a step: that of `tf.random.fold_in`. It is BigInts if
 * `data` is a BigInt or a number beyond int32, and otherwise numbers.
 * @param {Seed} seed @param {number | bigint} data @returns {DerivedSeed}
 */
export function foldIn(seed, data) {
  const second = int64('foldIn: data', data);
  const isWide = typeof data === 'bigint' || (data | 0) !== data;
  const [first] = makeArray('foldIn', 'splitSeed', readSeed('foldIn: seed', seed), 1, isWide);
  return isWide ? [first, second] : [first, Number(second)];
}
