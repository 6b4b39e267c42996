import { tensor } from '../bridge/arguments.js';
import { defineGradient, defineOp } from '../bridge/op.js';

/** @import { Out, RealDType, ResultOf, ResultOptions, TensorLike } from '../types.js' */

const loss = defineOp('l2Loss', { t: tensor }, {}, { names: [], options: [] });

/** sum(t²) / 2, not rounded to the dtype of `t`. @param {TensorLike} t @returns {number} */
export function l2Loss(t) {
  // An object here is meant as options; a number is the index from `rows.map(l2Loss)`.
  return loss(t, typeof arguments[1] === 'object' ? arguments[1] : undefined);
}

/**
 * The gradient of `l2Loss`: dy · t, for a scalar `dy`.
 * @type {<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, t: T, options?: ResultOptions<D, O>) => ResultOf<Dy | T, D, O>}
 */
export const l2LossGrad = defineGradient(loss);
