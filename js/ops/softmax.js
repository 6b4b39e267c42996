import { Call } from '../bridge/call.js';

/** @import { Out, RealDType, ReducedOf, ResultOf, ResultOptions, TensorLike } from '../types.js' */

/**
 * @typedef {object} SoftmaxOptions
 * @property {number} [axis] Negative counts from the end. The default is the last.
 * @property {number} [temperature] Divides the logits. The default is 1.
 */

const OPTIONS = ['axis', 'temperature', 'dtype', 'out'];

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
 * ln(sum(exp(logits / temperature))) along an axis, which the result does not have.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<T, D, O>}
 */
export function logSumExp(logits, options) {
  const call = new Call('logSumExp', options, OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.result(),
  );
}

/**
 * The entropy of the softmax along an axis, in nats. The result does not have that axis.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<T, D, O>}
 */
export function entropy(logits, options) {
  const call = new Call('entropy', options, OPTIONS);
  return call.run(
    call.tensor('logits', logits),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.result(),
  );
}

/**
 * Σ p (ln p − ln q) along an axis, which the result does not have, for two softmaxes p and q.
 * @template {TensorLike} P @template {TensorLike} Q
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {P} pLogits
 * @param {Q} qLogits In the shape of `pLogits`.
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<P | Q, D, O>}
 */
export function klDivergence(pLogits, qLogits, options) {
  const call = new Call('klDivergence', options, OPTIONS);
  return call.run(
    call.tensor('pLogits', pLogits),
    call.tensor('qLogits', qLogits),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.result(),
  );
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

/**
 * The gradient of `logSumExp` with respect to its logits.
 * @template {TensorLike} Dy @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function logSumExpGrad(dy, logits, options) {
  const call = new Call('logSumExpGrad', options, OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.tensor('logits', logits),
    call.integer('axis', -1),
    call.number('temperature', 1),
    call.result(),
  );
}
