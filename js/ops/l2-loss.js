import { Call } from '../bridge/call.js';

/** @import { Out, RealDType, ResultOf, ResultOptions, TensorLike } from '../types.js' */

const GRAD_OPTIONS = ['dtype', 'out'];

/**
 * sum(t²) / 2, not rounded to the dtype of `t`.
 * @param {TensorLike} t
 * @returns {number}
 */
export function l2Loss(t) {
  // An object here is meant as options; a number is the index from `rows.map(l2Loss)`.
  const call = new Call('l2Loss', typeof arguments[1] === 'object' ? arguments[1] : undefined);
  return call.run(call.tensor('t', t));
}

/**
 * The gradient of `l2Loss`: dy · t.
 * @template {TensorLike} Dy @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of the loss, a scalar.
 * @param {T} t
 * @param {ResultOptions<D, O>} [options]
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function l2LossGrad(dy, t, options) {
  const call = new Call('l2LossGrad', options, GRAD_OPTIONS);
  return call.run(call.tensor('dy', dy), call.tensor('t', t), call.result());
}
