/**
 * The k largest elements along an axis, largest first. Of equal ones the lower index comes first,
 * and NaN comes before all. k = 1 is arg-max.
 * @template {TensorLike} T
 * @param {T} x
 * @param {number} k From 0 to the length of the axis.
 * @param {{ axis?: number }} [options] The default axis is the last.
 * @returns {{ values: ElementsOf<T>, indices: Indices }}
 */
export function topK<T extends TensorLike>(x: T, k: number, options?: {
    axis?: number;
}): {
    values: ElementsOf<T>;
    indices: Indices;
};
/**
 * The k likeliest indices along an axis, as `topK` orders them, with their values of `logSoftmax`.
 * @template {TensorLike} T
 * @param {T} logits
 * @param {number} k From 0 to the length of the axis.
 * @param {{ axis?: number, temperature?: number }} [options]
 * @returns {{ values: ReducedOf<T>, indices: Indices }}
 */
export function topLogProbs<T extends TensorLike>(logits: T, k: number, options?: {
    axis?: number;
    temperature?: number;
}): {
    values: ReducedOf<T>;
    indices: Indices;
};
/**
 * Draws indices along the last axis, each with the softmax of the logits that the options keep.
 * Without options, these are the samples of `tf.random.stateless_categorical`.
 * @param {TensorLike} logits
 * @param {number} numSamples For each row. It is the length of the result's last axis.
 * @param {Seed} seed
 * @param {CategoricalOptions} [options]
 * @returns {Indices}
 */
export function statelessCategorical(logits: TensorLike, numSamples: number, seed: Seed, options?: CategoricalOptions): Indices;
export type Indices = {
    data: Int32Array;
    shape: number[];
    dtype: "int32";
};
/**
 * Some elements of a tensor of type T, in its own dtype.
 */
export type ElementsOf<T> = (T extends {
    data: infer Data;
} ? Data : T) extends infer A extends IntegerArray ? (A extends Uint16Array ? {
    data: Uint16Array;
    shape: number[];
    dtype: string;
} : {
    data: A;
    shape: number[];
    dtype: string;
}) : ResultOf<T>;
/**
 * Applied to each row in this order.
 */
export type CategoricalOptions = {
    /**
     * Divides the logits. At 0 the result is the first by rank.
     */
    temperature?: number | undefined;
    /**
     * Keeps the first so many by rank. The default, 0, keeps all.
     */
    topK?: number | undefined;
    /**
     * In (0, 1]. Keeps the fewest by rank that have this share of what is left.
     */
    topP?: number | undefined;
    /**
     * In [0, 1]. Keeps those at least this many times as likely as the first.
     */
    minP?: number | undefined;
};
import type { TensorLike } from '../types.js';
import type { ReducedOf } from '../types.js';
import type { Seed } from './random.js';
import type { IntegerArray } from '../types.js';
import type { ResultOf } from '../types.js';
