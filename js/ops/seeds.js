import { int32, int64, seed as readSeed } from '../bridge/arguments.js';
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
  const op = 'splitSeed';
  const args = [readSeed(`${op}: seed`, seed), int32(`${op}: count`, count)];
  const data = makeArray(op, op, ...args, makeArray(op, 'copy', args[0]).some(isWide));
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
