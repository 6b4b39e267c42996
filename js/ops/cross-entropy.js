import { Call } from '../bridge/call.js';
import { badNumber } from '../bridge/errors.js';

/** @import { Out, RealDType, ReducedOf, ResultOf, ResultOptions, TensorLike } from '../types.js' */
/** @import { SoftmaxOptions } from './softmax.js' */

/**
 * @typedef {object} CrossEntropyOptions
 * @property {number | bigint} [ignoreIndex] A row with this label has loss and gradient 0.
 */

/**
 * @typedef {object} SmoothingOptions
 * @property {number} [labelSmoothing] s, from 0 to 1, makes a label (1 − s) · label + s / classes.
 */

const SPARSE_OPTIONS = ['axis', 'temperature', 'ignoreIndex', 'dtype', 'out'];
const OPTIONS = ['axis', 'temperature', 'labelSmoothing', 'dtype', 'out'];

/** NaN, which no label equals, if there is none. @param {Call} call */
function ignoreIndexOf({ op, options: { ignoreIndex: given } }) {
  if (given === undefined) return NaN;
  const index = typeof given === 'bigint' ? Number(given) : given;
  if (Number.isSafeInteger(index)) return index;
  throw badNumber(op, 'ignoreIndex', 'a safe integer', index);
}

/**
 * −logSoftmax at each row's label, without building that matrix.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {TensorLike} labels An integer for each row.
 * @param {SoftmaxOptions & CrossEntropyOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<T, D, O>}
 */
export function sparseSoftmaxCrossEntropy(logits, labels, options) {
  const call = new Call('sparseSoftmaxCrossEntropy', options, SPARSE_OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.indices('labels', labels),
    call.integer('axis', -1),
    call.number('temperature', 1),
    ignoreIndexOf(call),
    call.result(),
  );
}

/**
 * The gradient of `sparseSoftmaxCrossEntropy` with respect to its logits.
 * @template {TensorLike} Dy @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of the losses, in their shape or a scalar.
 * @param {T} logits
 * @param {TensorLike} labels
 * @param {SoftmaxOptions & CrossEntropyOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function sparseSoftmaxCrossEntropyGrad(dy, logits, labels, options) {
  const call = new Call('sparseSoftmaxCrossEntropyGrad', options, SPARSE_OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.tensor('logits', logits),
    call.indices('labels', labels),
    call.integer('axis', -1),
    call.number('temperature', 1),
    ignoreIndexOf(call),
    call.result(),
  );
}

/**
 * −Σ labels · logSoftmax along an axis, which the result does not have.
 * @template {TensorLike} T @template {TensorLike} L
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {L} labels A weight for each class, such as a one-hot row, in the shape of `logits`.
 * @param {SoftmaxOptions & SmoothingOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<T | L, D, O>}
 */
export function softmaxCrossEntropy(logits, labels, options) {
  const call = new Call('softmaxCrossEntropy', options, OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.tensor('labels', labels),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.number('labelSmoothing', 0),
    call.result(),
  );
}

/**
 * The gradient of `softmaxCrossEntropy` with respect to its logits.
 * @template {TensorLike} Dy @template {TensorLike} T @template {TensorLike} L
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of the losses, in their shape or a scalar.
 * @param {T} logits
 * @param {L} labels
 * @param {SoftmaxOptions & SmoothingOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<Dy | T | L, D, O>}
 */
export function softmaxCrossEntropyGrad(dy, logits, labels, options) {
  const call = new Call('softmaxCrossEntropyGrad', options, OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.tensor('logits', logits),
    call.tensor('labels', labels),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.number('labelSmoothing', 0),
    call.result(),
  );
}
