import { input } from '../bridge/arguments.js';
import { Call } from '../bridge/call.js';
import { badNumber } from '../bridge/errors.js';

/** @import { Seed } from './random.js' */
/** @typedef {[number, number] | [bigint, bigint]} DerivedSeed */

/** @param {string} op @param {any} seed A valid one. */
function holdsBigInts(op, seed) {
  const plain = seed.data ?? seed;
  if (Array.isArray(plain)) return plain.some((part) => typeof part === 'bigint');
  return input(op, 'seed', seed, true).type.name.endsWith('int64');
}

/**
 * `count` independent seeds: those of `tf.random.split`. They are BigInts if `seed` holds a BigInt
 * or a number beyond int32, and otherwise numbers.
 * @param {Seed} seed
 * @param {number} count
 * @returns {DerivedSeed[]}
 */
export function splitSeed(seed, count) {
  const call = new Call('splitSeed');
  const words = call.seed(seed);
  const fitsInt32 = words[1] === words[0] >> 31 && words[3] === words[2] >> 31;
  const isWide = !fitsInt32 || holdsBigInts(call.op, seed);
  const { data } = call.run(words, call.toInteger('count', count), isWide, call.result());
  return Array.from({ length: count }, (_, i) => [data[2 * i], data[2 * i + 1]]);
}

/**
 * A seed for each value of `data`, such as a step: that of `tf.random.fold_in`. It is BigInts if
 * `data` is a BigInt or a number beyond int32, and otherwise numbers.
 * @param {Seed} seed
 * @param {number | bigint} data
 * @returns {DerivedSeed}
 */
export function foldIn(seed, data) {
  const call = new Call('foldIn');
  if (typeof data !== 'bigint' && !Number.isSafeInteger(data)) {
    throw badNumber(call.op, 'data', 'a safe integer or a BigInt', data);
  }
  if (typeof data === 'bigint' && BigInt.asIntN(64, data) !== data) {
    throw new RangeError(`${call.op}: data must fit a signed 64-bit integer, not ${data}`);
  }
  const isWide = typeof data === 'bigint' || (data | 0) !== data;
  const [first] = call.runAs('splitSeed', [call.seed(seed), 1, isWide, call.result()]).data;
  return isWide ? [first, BigInt(data)] : [first, Number(data) | 0];
}
