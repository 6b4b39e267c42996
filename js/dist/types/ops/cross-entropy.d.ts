import type { Out, RealDType, ReducedOf, ResultOf, TensorLike } from '../types.js';
import type { AxisOptions } from './softmax.js';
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
/**
 * −logSoftmax at each row's integer label, without building that matrix.
 * @type {<T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (logits: T, labels: TensorLike, options?: AxisOptions<D, O> & CrossEntropyOptions) => ReducedOf<T, D, O>}
 */
export declare const sparseSoftmaxCrossEntropy: <T extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, labels: TensorLike, options?: AxisOptions<D, O> & CrossEntropyOptions) => ReducedOf<T, D, O>;
/**
 * The gradient of `sparseSoftmaxCrossEntropy` with respect to its logits.
 * @type {<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, logits: T, labels: TensorLike, options?: AxisOptions<D, O> & CrossEntropyOptions) => ResultOf<Dy | T, D, O>}
 */
export declare const sparseSoftmaxCrossEntropyGrad: <Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, logits: T, labels: TensorLike, options?: AxisOptions<D, O> & CrossEntropyOptions) => ResultOf<Dy | T, D, O>;
/**
 * −Σ labels · logSoftmax along an axis, which the result does not have. The operands have one shape.
 * @type {<T extends TensorLike, L extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (logits: T, labels: L, options?: AxisOptions<D, O> & SmoothingOptions) => ReducedOf<T | L, D, O>}
 */
export declare const softmaxCrossEntropy: <T extends TensorLike, L extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, labels: L, options?: AxisOptions<D, O> & SmoothingOptions) => ReducedOf<T | L, D, O>;
/**
 * The gradient of `softmaxCrossEntropy` with respect to its logits.
 * @type {<Dy extends TensorLike, T extends TensorLike, L extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, logits: T, labels: L, options?: AxisOptions<D, O> & SmoothingOptions) => ResultOf<Dy | T | L, D, O>}
 */
export declare const softmaxCrossEntropyGrad: <Dy extends TensorLike, T extends TensorLike, L extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, logits: T, labels: L, options?: AxisOptions<D, O> & SmoothingOptions) => ResultOf<Dy | T | L, D, O>;
