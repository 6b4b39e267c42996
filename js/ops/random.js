import { seed, shape, tensor } from '../bridge/arguments.js';
import { toType } from '../bridge/dtypes.js';
import { defineGradients, defineOp } from '../bridge/op.js';

/** @import { Named } from '../bridge/op.js' */
/** @import { DTypeOf, IntegerArray, Out, Outs, Promoted, RealDType, ResultOf, ResultOptions, Seed, Tensor, TensorLike } from '../types.js' */

/** @typedef {ArrayLike<number> | ArrayLike<bigint>} Dimensions */
/** @typedef {{ dtype?: RealDType, out?: Out }} SampleOptions */
/** @typedef {{ means?: TensorLike, stddevs?: TensorLike, minvals: TensorLike, maxvals: TensorLike }} TruncatedNormal */

/**
 * The float dtypes of the operands in the union T.
 * @template T
 * @typedef {T extends IntegerArray | { data: IntegerArray, dtype?: undefined } | undefined ? never
 *   : Extract<DTypeOf<T>, RealDType>} FloatTypeOf
 */

/**
 * A sampler's result: in `dtype`, else `out`'s, else its float parameters', else float32.
 * @template Options
 * @typedef {Tensor<Options extends { dtype: infer D extends RealDType } ? D
 *   : 'dtype' extends keyof Options ? RealDType
 *   : Options extends { out: infer O }
 *     ? ([FloatTypeOf<O>] extends [never] ? 'float16' | 'bfloat16' : FloatTypeOf<O>)
 *   : [FloatTypeOf<Options[keyof Options]>] extends [never] ? 'float32'
 *   : Promoted<FloatTypeOf<Options[keyof Options]>>>} Samples
 */

/** @template P @typedef {Exclude<P[Exclude<keyof P, 'dtype' | 'out'>], undefined>} OperandsOf */
/** @template {string} Name @typedef {{ [N in Name]?: TensorLike } & { dtype?: RealDType }} ScaleOptions */

/**
 * @template {string} Name
 * @typedef {<Options extends ScaleOptions<Name> & SampleOptions = {}>
 *   (shape: Dimensions, seed: Seed, options?: Options) => Samples<Options>} Sampler
 */
/**
 * @template {string} Name
 * @typedef {<Options extends ScaleOptions<Name> = {}>
 *   (dy: TensorLike, shape: Dimensions, seed: Seed, options?: Options & Outs<Name>)
 *   => Record<Name, Samples<Omit<Options, 'out'>>>} SamplerGrad
 */

/** @param {string} at @param {unknown} value */
function bound(at, value) {
  if (value === undefined) throw new TypeError(`${at} is required; it may be infinite`);
  return tensor(at, value);
}

const [dy, samples, x, u] = [tensor, tensor, tensor, tensor];

/** @type {Named[]} */
const [UNIFORM, NORMAL, TRUNCATED, OF_SAMPLES] = [
  { minval: [tensor, 0], maxval: [tensor, 1] },
  { mean: [tensor, 0], stddev: [tensor, 1] },
  { means: [tensor, 0], stddevs: [tensor, 1], minvals: [bound], maxvals: [bound] },
  // Stands for a sampler's result, of which a gradient needs only the dtype.
  { dtype: [toType, null] },
];

/**
 * The samples of `tf.random.stateless_uniform`, from `minval` (0) up to but not including `maxval` (1).
 * @type {Sampler<'minval' | 'maxval'>}
 */
export const statelessUniform = defineOp('statelessUniform', { shape, seed }, UNIFORM);

/** The samples of `tf.random.stateless_normal`. @type {Sampler<'mean' | 'stddev'>} */
export const statelessNormal = defineOp('statelessNormal', { shape, seed }, NORMAL);

/**
 * The samples of `tf.random.stateless_parameterized_truncated_normal` on one thread, with `means` (0),
 * `stddevs` (1) and inclusive bounds. `shape` ends with the shape that those broadcast to.
 * @type {<Options extends TruncatedNormal & SampleOptions>
 *   (shape: Dimensions, seed: Seed, options: Options) => Samples<Options>}
 */
export const statelessParameterizedTruncatedNormal = defineOp(
  'statelessParameterizedTruncatedNormal',
  { shape, seed },
  TRUNCATED,
);

/**
 * A truncated normal's log-density, which is −∞ outside its bounds.
 * @type {<X extends TensorLike, P extends TruncatedNormal, D extends RealDType = never, O extends Out = never>
 *   (x: X, options: P & ResultOptions<D, O>) => ResultOf<X | OperandsOf<P>, D, O>}
 */
export const truncatedNormalLogProb = defineOp('truncatedNormalLogProb', { x }, TRUNCATED);

/**
 * The inverse of its distribution function, which is NaN outside [0, 1].
 * @type {<X extends TensorLike, P extends TruncatedNormal, D extends RealDType = never, O extends Out = never>
 *   (u: X, options: P & ResultOptions<D, O>) => ResultOf<X | OperandsOf<P>, D, O>}
 */
export const truncatedNormalQuantile = defineOp('truncatedNormalQuantile', { u }, TRUNCATED);

/** The gradients of `statelessUniform`. @type {SamplerGrad<'minval' | 'maxval'>} */
export const statelessUniformGrad = defineGradients(statelessUniform, OF_SAMPLES);

/** The gradients of `statelessNormal`. @type {SamplerGrad<'mean' | 'stddev'>} */
export const statelessNormalGrad = defineGradients(statelessNormal, OF_SAMPLES);

/**
 * How truncated normal samples move while their quantiles stay.
 * @type {<Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>
 *   (dy: Dy, samples: X, options: P & Outs<keyof TruncatedNormal>)
 *   => Record<keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>}
 */
export const statelessParameterizedTruncatedNormalGrad = defineOp(
  'statelessParameterizedTruncatedNormalGrad',
  { dy, samples },
  TRUNCATED,
  { names: Object.keys(TRUNCATED), options: ['out'] },
);

/**
 * The gradients of `truncatedNormalLogProb`.
 * @type {<Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>
 *   (dy: Dy, x: X, options: P & Outs<'x' | keyof TruncatedNormal>)
 *   => Record<'x' | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>}
 */
export const truncatedNormalLogProbGrad = defineGradients(truncatedNormalLogProb);

/**
 * The gradients of `truncatedNormalQuantile`.
 * @type {<Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>
 *   (dy: Dy, u: X, options: P & Outs<'u' | keyof TruncatedNormal>)
 *   => Record<'u' | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>}
 */
export const truncatedNormalQuantileGrad = defineGradients(truncatedNormalQuantile);
