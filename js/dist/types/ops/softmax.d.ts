/**
 * The logarithm of the softmax along an axis.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<T, D, O>}
 */
export function logSoftmax<T extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, options?: SoftmaxOptions & ResultOptions<D, O>): ResultOf<T, D, O>;
/**
 * exp(logits), scaled to sum to 1 along an axis.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<T, D, O>}
 */
export function softmax<T extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, options?: SoftmaxOptions & ResultOptions<D, O>): ResultOf<T, D, O>;
/**
 * ln(sum(exp(logits / temperature))) along an axis, which the result does not have.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<T, D, O>}
 */
export function logSumExp<T extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, options?: SoftmaxOptions & ResultOptions<D, O>): ReducedOf<T, D, O>;
/**
 * The entropy of the softmax along an axis, in nats. The result does not have that axis.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<T, D, O>}
 */
export function entropy<T extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, options?: SoftmaxOptions & ResultOptions<D, O>): ReducedOf<T, D, O>;
/**
 * Σ p (ln p − ln q) along an axis, which the result does not have, for two softmaxes p and q.
 * @template {TensorLike} P @template {TensorLike} Q
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {P} pLogits
 * @param {Q} qLogits In the shape of `pLogits`.
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<P | Q, D, O>}
 */
export function klDivergence<P extends TensorLike, Q extends TensorLike, D extends RealDType = never, O extends Out = never>(pLogits: P, qLogits: Q, options?: SoftmaxOptions & ResultOptions<D, O>): ReducedOf<P | Q, D, O>;
/**
 * The gradient of `logSoftmax` with respect to its logits.
 * @template {TensorLike} Dy @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of `output`, in its shape or a scalar.
 * @param {T} output What `logSoftmax` returned.
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options] With the axis and temperature of that call.
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function logSoftmaxGrad<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, output: T, options?: SoftmaxOptions & ResultOptions<D, O>): ResultOf<Dy | T, D, O>;
/**
 * The gradient of `softmax` with respect to its logits.
 * @template {TensorLike} Dy @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of `output`, in its shape or a scalar.
 * @param {T} output What `softmax` returned.
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options] With the axis and temperature of that call.
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function softmaxGrad<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, output: T, options?: SoftmaxOptions & ResultOptions<D, O>): ResultOf<Dy | T, D, O>;
/**
 * The gradient of `logSumExp` with respect to its logits.
 * @template {TensorLike} Dy @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {T} logits
 * @param {SoftmaxOptions & ResultOptions<D, O>} [options]
 * @returns {ResultOf<Dy | T, D, O>}
 */
export function logSumExpGrad<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, logits: T, options?: SoftmaxOptions & ResultOptions<D, O>): ResultOf<Dy | T, D, O>;
export type SoftmaxOptions = {
    /**
     * Negative counts from the end. The default is the last.
     */
    axis?: number | undefined;
    /**
     * Divides the logits. The default is 1.
     */
    temperature?: number | undefined;
};
import type { TensorLike } from '../types.js';
import type { RealDType } from '../types.js';
import type { Out } from '../types.js';
import type { ResultOptions } from '../types.js';
import type { ResultOf } from '../types.js';
import type { ReducedOf } from '../types.js';
