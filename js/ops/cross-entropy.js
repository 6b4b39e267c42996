import { Call } from '../bridge/call.js';
import { badNumber } from '../bridge/errors.js';

/** @import { Out, RealDType, ResultOf, ResultOptions, TensorLike } from '../types.js' */

/**
 * @typedef {object} CrossEntropyOptions
 * @property {number | bigint} [ignoreIndex] A row with this label has loss and gradient 0.
 */

const OPTIONS = ['ignoreIndex', 'dtype', 'out'];

/** NaN, which no label equals, if there is none. @param {Call} call */
function ignoreIndexOf({ op, options: { ignoreIndex: given } }) {
  if (given === undefined) return NaN;
  const index = typeof given === 'bigint' ? Number(given) : given;
  if (Number.isSafeInteger(index)) return index;
  throw badNumber(op, 'ignoreIndex', 'a safe integer', index);
}

/**
 * −logSoftmax at each row's label, along the last axis, without building that matrix.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {TensorLike} labels An integer for each row.
 * @param {CrossEntropyOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<T, D, O>}
 */
export function sparseSoftmaxCrossEntropy(logits, labels, options) {
  const call = new Call('sparseSoftmaxCrossEntropy', options, OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.indices('labels', labels),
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
 * @param {CrossEntropyOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function sparseSoftmaxCrossEntropyGrad(dy, logits, labels, options) {
  const call = new Call('sparseSoftmaxCrossEntropyGrad', options, OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.tensor('logits', logits),
    call.indices('labels', labels),
    ignoreIndexOf(call),
    call.result(),
  );
}
