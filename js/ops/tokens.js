import { int32, number, seed, tensor } from '../bridge/arguments.js';
import { defineOp } from '../bridge/op.js';
import { axis, temperature } from './along-axis.js';

/** @import { IntegerArray, ReducedOf, ResultOf, Seed, SoftmaxOptions, TensorLike } from '../types.js' */

/** @typedef {{ data: Int32Array, shape: number[], dtype: 'int32' }} Indices */

/**
 * Some elements of a tensor of type T, in its own dtype.
 * @template T
 * @typedef {(T extends { data: infer Data } ? Data : T) extends infer A extends IntegerArray
 *   ? (A extends Uint16Array ? { data: Uint16Array, shape: number[], dtype: string }
 *     : { data: A, shape: number[], dtype: string })
 *   : ResultOf<T>} ElementsOf
 */

/**
 * Applied to each row in this order.
 * @typedef {object} CategoricalOptions
 * @property {number | undefined} [temperature] Divides the logits. At 0 the result is the first by rank.
 * @property {number | undefined} [topK] Keeps the first so many by rank. The default, 0, keeps all.
 * @property {number | undefined} [topP] In (0, 1]. Keeps the fewest by rank that have this share of what is left.
 * @property {number | undefined} [minP] In [0, 1]. Keeps those at least this many times as likely as the first.
 */

const PICKS = { names: ['values', 'indices'], options: [] };

/**
 * The k largest elements along an axis, by default the last, largest first. Of equal ones the lower
 * index comes first, and NaN comes before all. k = 1 is arg-max.
 * @type {<T extends TensorLike>(x: T, k: number, options?: { axis?: number })
 *   => { values: ElementsOf<T>, indices: Indices }}
 */
export const topK = defineOp('topK', { x: tensor, k: int32 }, { axis }, PICKS);

/**
 * The k likeliest indices along an axis, as `topK` orders them, with their values of `logSoftmax`.
 * @type {<T extends TensorLike>(logits: T, k: number, options?: SoftmaxOptions)
 *   => { values: ReducedOf<T>, indices: Indices }}
 */
export const topLogProbs = defineOp(
  'topLogProbs',
  { logits: tensor, k: int32 },
  { axis, temperature },
  PICKS,
);

/**
 * Draws `numSamples` indices from each row, with the softmax of the logits that the options keep.
 * Without options, these are the samples of `tf.random.stateless_categorical`.
 * @type {(logits: TensorLike, numSamples: number, seed: Seed, options?: CategoricalOptions) => Indices}
 */
export const statelessCategorical = defineOp(
  'statelessCategorical',
  { logits: tensor, numSamples: int32, seed },
  { temperature, topK: [int32, 0], topP: [number, 1], minP: [number, 0] },
  { options: [] },
);
