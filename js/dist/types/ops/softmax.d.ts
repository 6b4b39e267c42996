import type { Out, RealDType, ReducedOf, ResultOf, ResultOptions, SoftmaxOptions, TensorLike } from '../types.js';
export type AxisOptions<D, O> = SoftmaxOptions & ResultOptions<D, O>;
export type Normalization = <T extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, options?: AxisOptions<D, O>) => ResultOf<T, D, O>;
export type AxisReduction = <T extends TensorLike, D extends RealDType = never, O extends Out = never>(logits: T, options?: AxisOptions<D, O>) => ReducedOf<T, D, O>;
export type NormalizationGrad = <Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, output: T, options?: AxisOptions<D, O>) => ResultOf<Dy | T, D, O>;
/** The logarithm of the softmax along an axis. @type {Normalization} */
export declare const logSoftmax: Normalization;
/** exp(logits), scaled to sum to 1 along an axis. @type {Normalization} */
export declare const softmax: Normalization;
/** ln Σ exp(logits / temperature) along an axis, which the result does not have. @type {AxisReduction} */
export declare const logSumExp: AxisReduction;
/** The softmax's entropy in nats along an axis, which the result does not have. @type {AxisReduction} */
export declare const entropy: AxisReduction;
/**
 * Σ p (ln p − ln q) along an axis, which the result does not have, for two softmaxes of one shape.
 * @type {<P extends TensorLike, Q extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (pLogits: P, qLogits: Q, options?: AxisOptions<D, O>) => ReducedOf<P | Q, D, O>}
 */
export declare const klDivergence: <P extends TensorLike, Q extends TensorLike, D extends RealDType = never, O extends Out = never>(pLogits: P, qLogits: Q, options?: AxisOptions<D, O>) => ReducedOf<P | Q, D, O>;
/** The gradient of `logSoftmax`, from its `output` and with its options. @type {NormalizationGrad} */
export declare const logSoftmaxGrad: NormalizationGrad;
/** The gradient of `softmax`, from its `output` and with its options. @type {NormalizationGrad} */
export declare const softmaxGrad: NormalizationGrad;
/**
 * The gradient of `logSumExp` with respect to its logits.
 * @type {<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, logits: T, options?: AxisOptions<D, O>) => ResultOf<Dy | T, D, O>}
 */
export declare const logSumExpGrad: <Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>(dy: Dy, logits: T, options?: AxisOptions<D, O>) => ResultOf<Dy | T, D, O>;
