import { Call } from '../bridge/call.js';

/** @import { Out, RealDType, ReducedOf, ResultOf, ResultOptions, TensorLike } from '../types.js' */

/**
 * @typedef {object} SoftmaxOptions
 * @property {number} [axis] Negative counts from the end. The default is the last.
 * @property {number} [temperature] Divides the logits. The default is 1.
 */

const OPTIONS = ['axis', 'temperature', 'dtype', 'out'];

/**
 * Runs an op on one tensor or two, each given after its name.
 * @param {string} op @param {object | undefined} options @param {string} name @param {unknown} tensor
 * @param {string} [secondName] @param {unknown} [second]
 */
function alongAxis(op, options, name, tensor, secondName, second) {
  const call = new Call(op, options, OPTIONS);
  const axis = call.integer('axis', -1);
  const temperature = call.number('temperature', 1);
  const first = call.tensor(name, tensor);
  if (!secondName) return call.run(first, axis, temperature, call.result());
  return call.run(first, call.tensor(secondName, second), axis, temperature, call.result());
}

/**
 * The logarithm of the softmax along an axis.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<T, D, O>}
 */
export function logSoftmax(logits, options) {
  return alongAxis('logSoftmax', options, 'logits', logits);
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
  return alongAxis('softmax', options, 'logits', logits);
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
  return alongAxis('logSumExp', options, 'logits', logits);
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
  return alongAxis('entropy', options, 'logits', logits);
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
  return alongAxis('klDivergence', options, 'pLogits', pLogits, 'qLogits', qLogits);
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
  return alongAxis('logSoftmaxGrad', options, 'dy', dy, 'output', output);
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
  return alongAxis('softmaxGrad', options, 'dy', dy, 'output', output);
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
  return alongAxis('logSumExpGrad', options, 'dy', dy, 'logits', logits);
}
