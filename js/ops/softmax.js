import { Call } from '../bridge/call.js';

/** @import { Out, RealDType, ResultOf, ResultOptions, TensorLike } from '../types.js' */

/**
 * @typedef {object} SoftmaxOptions
 * @property {number} [axis] Negative counts from the end. The default is the last.
 * @property {number} [temperature] Divides the logits. The default is 1.
 */

const OPTIONS = ['axis', 'temperature', 'dtype', 'out'];
const LOG_SUM_EXP_OPTIONS = ['axis', 'dtype', 'out'];

/**
 * The logarithm of the softmax along an axis.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<T, D, O>}
 */
export function logSoftmax(logits, options) {
  const call = new Call('logSoftmax', options, OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.result(),
  );
}

/**
 * exp(logits), scaled to sum to 1 along an axis.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<T, D, O>}
 */
export function softmax(logits, options) {
  const call = new Call('softmax', options, OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.result(),
  );
}

/**
 * ln(sum(exp(logits))) along an axis, which the result does not have.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {Omit<SoftmaxOptions, 'temperature'> & ResultOptions<D, O>} [options]
 * @returns {ResultOf<T, D, O>}
 */
export function logSumExp(logits, options) {
  const call = new Call('logSumExp', options, LOG_SUM_EXP_OPTIONS);
  return call.run(call.tensor('logits', logits), call.integer('axis', -1), call.result());
}

/**
 * The gradient of `logSoftmax` with respect to its logits.
 * @template {TensorLike} Dy @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of `output`, in its shape or a scalar.
 * @param {T} output What `logSoftmax` returned.
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options] With the axis and temperature of that call.
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function logSoftmaxGrad(dy, output, options) {
  const call = new Call('logSoftmaxGrad', options, OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.tensor('output', output),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.result(),
  );
}

/**
 * The gradient of `softmax` with respect to its logits.
 * @template {TensorLike} Dy @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of `output`, in its shape or a scalar.
 * @param {T} output What `softmax` returned.
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options] With the axis and temperature of that call.
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function softmaxGrad(dy, output, options) {
  const call = new Call('softmaxGrad', options, OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.tensor('output', output),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.result(),
  );
}
