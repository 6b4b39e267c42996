/** sum(t²) / 2, not rounded to the dtype of `t`. @param {TensorLike} t @returns {number} */
export function l2Loss(t: TensorLike, ...args: any[]): number;
/**
 * The gradient of `l2Loss`: dy · t, for a scalar `dy`.
 * @type {<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, t: T, options?: ResultOptions<D, O>) => ResultOf<Dy | T, D, O>}
 */
export const l2LossGrad: <Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, t: T, options?: ResultOptions<D, O>) => ResultOf<Dy | T, D, O>;
import type { TensorLike } from '../types.js';
import type { RealDType } from '../types.js';
import type { Out } from '../types.js';
import type { ResultOptions } from '../types.js';
import type { ResultOf } from '../types.js';
