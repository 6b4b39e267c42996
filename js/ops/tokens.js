import { Call } from '../bridge/call.js';

/** @import {  IntegerArray, ReducedOf, ResultOf, TensorLike } from '../types.js' */
/** @import { Seed } from './random.js' */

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
 * @property {number} [temperature] Divides the logits. At 0 the result is the first by rank.
 * @property {number} [topK] Keeps the first so many by rank. The default, 0, keeps all.
 * @property {number} [topP] In (0, 1]. Keeps the fewest by rank that have this share of what is left.
 * @property {number} [minP] In [0, 1]. Keeps those at least this many times as likely as the first.
 */

const TOP_K_OPTIONS = ['axis'];
const TOP_LOG_PROBS_OPTIONS = ['axis', 'temperature'];
const CATEGORICAL_OPTIONS = ['temperature', 'topK', 'topP', 'minP'];
const RESULTS = ['values', 'indices'];

/**
 * The k largest elements along an axis, largest first. Of equal ones the lower index comes first,
 * and NaN comes before all. k = 1 is arg-max.
 * @template {TensorLike} T
 * @param {T} x
 * @param {number} k From 0 to the length of the axis.
 * @param {{ axis?: number }} [options] The default axis is the last.
 * @returns {{ values: ElementsOf<T>, indices: Indices }}
 */
export function topK(x, k, options) {
  const call = new Call('topK', options, TOP_K_OPTIONS);
  return call.run(
    call.tensor('x', x),
    call.toInteger('k', k),
    call.integer('axis', -1),
    ...call.results(RESULTS),
  );
}

/**
 * The k likeliest indices along an axis, as `topK` orders them, with their values of `logSoftmax`.
 * @template {TensorLike} T
 * @param {T} logits
 * @param {number} k From 0 to the length of the axis.
 * @param {{ axis?: number, temperature?: number }} [options]
 * @returns {{ values: ReducedOf<T>, indices: Indices }}
 */
export function topLogProbs(logits, k, options) {
  const call = new Call('topLogProbs', options, TOP_LOG_PROBS_OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.toInteger('k', k),
    call.integer('axis', -1),
    call.number('temperature', 1),
    ...call.results(RESULTS),
  );
}

/**
 * Draws indices along the last axis, each with the softmax of the logits that the options keep.
 * Without options, these are the samples of `tf.random.stateless_categorical`.
 * @param {TensorLike} logits
 * @param {number} numSamples For each row. It is the length of the result's last axis.
 * @param {Seed} seed
 * @param {CategoricalOptions} [options]
 * @returns {Indices}
 */
export function statelessCategorical(logits, numSamples, seed, options) {
  const call = new Call('statelessCategorical', options, CATEGORICAL_OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.toInteger('numSamples', numSamples),
    call.seed(seed),
    call.number('temperature', 1),
    call.integer('topK', 0),
    call.number('topP', 1),
    call.number('minP', 0),
    call.result(),
  );
}
