import { indices, number, tensor } from '../bridge/arguments.js';
import { badNumber } from '../bridge/errors.js';
import { defineGradient, defineOp } from '../bridge/op.js';
import { axis, temperature } from './along-axis.js';

/** @import { Out, RealDType, ReducedOf, ResultOf, TensorLike } from '../types.js' */
/** @import { AxisOptions } from './softmax.js' */

/**
 * @typedef {object} CrossEntropyOptions
 * @property {number | bigint | undefined} [ignoreIndex] A row with this label has loss and gradient 0.
 */
/**
 * @typedef {object} SmoothingOptions
 * @property {number | undefined} [labelSmoothing] s, from 0 to 1, makes a label (1 − s) · label + s / classes.
 */

/** @param {string} at @param {unknown} given */
function label(at, given) {
  const index = typeof given === 'bigint' ? Number(given) : given;
  if (Number.isSafeInteger(index)) return index;
  throw badNumber(at, 'a safe integer', index);
}

/**
 * −logSoftmax at each row's integer label, without building that matrix.
 * @type {<T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (logits: T, labels: TensorLike, options?: AxisOptions<D, O> & CrossEntropyOptions) => ReducedOf<T, D, O>}
 */
export const sparseSoftmaxCrossEntropy = defineOp(
  'sparseSoftmaxCrossEntropy',
  { logits: tensor, labels: indices },
  { axis, temperature, ignoreIndex: [label, NaN] }, // No label equals NaN.
);

/**
 * The gradient of `sparseSoftmaxCrossEntropy` with respect to its logits.
 * @type {<Dy extends TensorLike, T extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, logits: T, labels: TensorLike, options?: AxisOptions<D, O> & CrossEntropyOptions) => ResultOf<Dy | T, D, O>}
 */
export const sparseSoftmaxCrossEntropyGrad = defineGradient(sparseSoftmaxCrossEntropy);

/**
 * −Σ labels · logSoftmax along an axis, which the result does not have. The operands have one shape.
 * @type {<T extends TensorLike, L extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (logits: T, labels: L, options?: AxisOptions<D, O> & SmoothingOptions) => ReducedOf<T | L, D, O>}
 */
export const softmaxCrossEntropy = defineOp(
  'softmaxCrossEntropy',
  { logits: tensor, labels: tensor },
  { axis, temperature, labelSmoothing: [number, 0] },
);

/**
 * The gradient of `softmaxCrossEntropy` with respect to its logits.
 * @type {<Dy extends TensorLike, T extends TensorLike, L extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (dy: Dy, logits: T, labels: L, options?: AxisOptions<D, O> & SmoothingOptions) => ResultOf<Dy | T | L, D, O>}
 */
export const softmaxCrossEntropyGrad = defineGradient(softmaxCrossEntropy);
