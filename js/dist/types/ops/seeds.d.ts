import type { Seed } from '../types.js';
export type DerivedSeed = [number, number] | [bigint, bigint];
/** @import { Seed } from '../types.js' */
/** @typedef {[number, number] | [bigint, bigint]} DerivedSeed */
/**
 * `count` independent seeds: those of `tf.random.split`. They are BigInts if `seed` holds a BigInt
 * or a number beyond int32, and otherwise numbers.
 * @param {Seed} seed @param {number} count @returns {DerivedSeed[]}
 */
export declare function splitSeed(seed: Seed, count: number): DerivedSeed[];
/**
 * A seed for each value of `data`, such as a step: that of `tf.random.fold_in`. It is BigInts if
 * `data` is a BigInt or a number beyond int32, and otherwise numbers.
 * @param {Seed} seed @param {number | bigint} data @returns {DerivedSeed}
 */
export declare function foldIn(seed: Seed, data: number | bigint): DerivedSeed;
