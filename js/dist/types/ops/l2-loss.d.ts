import type { Out, RealDType, ResultOf, ResultOptions, TensorLike } from '../types.js';
/** sum(t²) / 2, not rounded to the dtype of `t`. @param {TensorLike} t @returns {number} */
export declare function l2Loss(t: TensorLike): number;
/**
 * The gradient of `l2Loss`: dy · t, for a scalar `dy`.
 * @type {<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, t: T, options?: ResultOptions<D, O>) => ResultOf<Dy | T, D, O>}
 */
export declare const l2LossGrad: <Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, t: T, options?: ResultOptions<D, O>) => ResultOf<Dy | T, D, O>;
