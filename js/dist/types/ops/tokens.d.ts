import type { IntegerArray, ReducedOf, ResultOf, Seed, SoftmaxOptions, TensorLike } from '../types.js';
export type Indices = {
    data: Int32Array;
    shape: number[];
    dtype: 'int32';
};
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
/**
 * The k largest elements along an axis, by default the last, largest first. Of equal ones the lower
 * index comes first, and NaN comes before all. k = 1 is arg-max.
 * @type {<T extends TensorLike>(x: T, k: number, options?: { axis?: number })
 *   => { values: ElementsOf<T>, indices: Indices }}
 */
export declare const topK: <T extends TensorLike>(x: T, k: number, options?: {
    axis?: number;
}) => {
    values: ElementsOf<T>;
    indices: Indices;
};
/**
 * The k likeliest indices along an axis, as `topK` orders them, with their values of `logSoftmax`.
 * @type {<T extends TensorLike>(logits: T, k: number, options?: SoftmaxOptions)
 *   => { values: ReducedOf<T>, indices: Indices }}
 */
export declare const topLogProbs: <T extends TensorLike>(logits: T, k: number, options?: SoftmaxOptions) => {
    values: ReducedOf<T>;
    indices: Indices;
};
/**
 * Draws `numSamples` indices from each row, with the softmax of the logits that the options keep.
 * Without options, these are the samples of `tf.random.stateless_categorical`.
 * @type {(logits: TensorLike, numSamples: number, seed: Seed, options?: CategoricalOptions) => Indices}
 */
export declare const statelessCategorical: (logits: TensorLike, numSamples: number, seed: Seed, options?: CategoricalOptions) => Indices;
