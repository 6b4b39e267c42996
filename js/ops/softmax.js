import { tensor } from '../bridge/arguments.js';
import { defineGradient, defineOp } from '../bridge/op.js';
import { axis, temperature } from './along-axis.js';

/** @import { Out, RealDType, ReducedOf, ResultOf, ResultOptions, SoftmaxOptions, TensorLike } from '../types.js' */

/** @template D, O @typedef {SoftmaxOptions & ResultOptions<D, O>} AxisOptions */
/**
 * @typedef {<T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (logits: T, options?: AxisOptions<D, O>) => ResultOf<T, D, O>} Normalization
 * @typedef {<T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (logits: T, options?: AxisOptions<D, O>) => ReducedOf<T, D, O>} AxisReduction
 * @typedef {<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, output: T, options?: AxisOptions<D, O>) => ResultOf<Dy | T, D, O>} NormalizationGrad
 */

const [dy, logits, output, pLogits, qLogits] = [tensor, tensor, tensor, tensor, tensor];

/** The logarithm of the softmax along an axis. @type {Normalization} */
export const logSoftmax = defineOp('logSoftmax', { logits }, { axis, temperature });

/** exp(logits), scaled to sum to 1 along an axis. @type {Normalization} */
export const softmax = defineOp('softmax', { logits }, { axis, temperature });

/** ln Σ exp(logits / temperature) along an axis, which the result does not have. @type {AxisReduction} */
export const logSumExp = defineOp('logSumExp', { logits }, { axis, temperature });

/** The softmax's entropy in nats along an axis, which the result does not have. @type {AxisReduction} */
export const entropy = defineOp('entropy', { logits }, { axis, temperature });

/**
 * Σ p (ln p − ln q) along an axis, which the result does not have, for two softmaxes of one shape.
 * @type {<P extends TensorLike, Q extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (pLogits: P, qLogits: Q, options?: AxisOptions<D, O>) => ReducedOf<P | Q, D, O>}
 */
export const klDivergence = defineOp('klDivergence', { pLogits, qLogits }, { axis, temperature });

/** The gradient of `logSoftmax`, from its `output` and with its options. @type {NormalizationGrad} */
export const logSoftmaxGrad = defineOp('logSoftmaxGrad', { dy, output }, { axis, temperature });

/** The gradient of `softmax`, from its `output` and with its options. @type {NormalizationGrad} */
export const softmaxGrad = defineOp('softmaxGrad', { dy, output }, { axis, temperature });

/**
 * The gradient of `logSumExp` with respect to its logits.
 * @type {<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, logits: T, options?: AxisOptions<D, O>) => ResultOf<Dy | T, D, O>}
 */
export const logSumExpGrad = defineGradient(logSumExp);
