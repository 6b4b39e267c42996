/**
 * −logSoftmax at each row's label, without building that matrix.
 * @template {TensorLike} T
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {TensorLike} labels An integer for each row.
 * @param {SoftmaxOptions & CrossEntropyOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<T, D, O>}
 */
export function sparseSoftmaxCrossEntropy<T extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, labels: TensorLike, options?: SoftmaxOptions & CrossEntropyOptions & ResultOptions<D, O>): ReducedOf<T, D, O>;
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
export function sparseSoftmaxCrossEntropyGrad<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, logits: T, labels: TensorLike, options?: SoftmaxOptions & CrossEntropyOptions & ResultOptions<D, O>): ResultOf<Dy | T, D, O>;
/**
 * −Σ labels · logSoftmax along an axis, which the result does not have.
 * @template {TensorLike} T @template {TensorLike} L
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {T} logits
 * @param {L} labels A weight for each class, such as a one-hot row, in the shape of `logits`.
 * @param {SoftmaxOptions & SmoothingOptions & ResultOptions<D, O>} [options]
 * @returns {ReducedOf<T | L, D, O>}
 */
export function softmaxCrossEntropy<T extends TensorLike, L extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, labels: L, options?: SoftmaxOptions & SmoothingOptions & ResultOptions<D, O>): ReducedOf<T | L, D, O>;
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
export function softmaxCrossEntropyGrad<Dy extends TensorLike, T extends TensorLike, L extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, logits: T, labels: L, options?: SoftmaxOptions & SmoothingOptions & ResultOptions<D, O>): ResultOf<Dy | T | L, D, O>;
export type CrossEntropyOptions = {
    /**
     * A row with this label has loss and gradient 0.
     */
    ignoreIndex?: number | bigint | undefined;
};
export type SmoothingOptions = {
    /**
     * s, from 0 to 1, makes a label (1 − s) · label + s / classes.
     */
    labelSmoothing?: number | undefined;
};
import type { TensorLike } from '../types.js';
import type { RealDType } from '../types.js';
import type { Out } from '../types.js';
import type { SoftmaxOptions } from './softmax.js';
import type { ResultOptions } from '../types.js';
import type { ReducedOf } from '../types.js';
import type { ResultOf } from '../types.js';
