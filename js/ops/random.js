import { Call } from '../bridge/call.js';

/** @import { DTypeOf, IntegerArray, Out, Promoted, RealDType, ResultOf, Tensor, TensorLike } from '../types.js' */

/**
 * Two signed 64-bit integers.
 * @typedef {readonly (number | bigint)[] | Exclude<TensorLike, number | bigint | readonly unknown[]>} Seed
 */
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

const UNIFORM_OPTIONS = ['minval', 'maxval', 'dtype', 'out'];
const NORMAL_OPTIONS = ['mean', 'stddev', 'dtype', 'out'];
const TRUNCATED_PARAMETERS = ['means', 'stddevs', 'minvals', 'maxvals'];
const TRUNCATED_OPTIONS = [...TRUNCATED_PARAMETERS, 'dtype', 'out'];
const TRUNCATED_GRAD_OPTIONS = [...TRUNCATED_PARAMETERS, 'out'];

/** @param {Call} call */
const truncatedNormalOf = (call) => [
  call.parameter('means', 0),
  call.parameter('stddevs', 1),
  call.parameter('minvals'),
  call.parameter('maxvals'),
];

/**
 * Uniform samples from `minval` (0) up to but not including `maxval` (1): those of
 * `tf.random.stateless_uniform`.
 * @template {{ minval?: TensorLike, maxval?: TensorLike } & SampleOptions} [Options={}]
 * @param {Dimensions} shape
 * @param {Seed} seed
 * @param {Options} [options]
 * @returns {Samples<Options>}
 */
export function statelessUniform(shape, seed, options) {
  const call = new Call('statelessUniform', options, UNIFORM_OPTIONS);
  return call.run(
    call.shape(shape),
    call.seed(seed),
    call.parameter('minval', 0),
    call.parameter('maxval', 1),
    call.result(),
  );
}

/**
 * Normal samples with `mean` (0) and `stddev` (1): those of `tf.random.stateless_normal`.
 * @template {{ mean?: TensorLike, stddev?: TensorLike } & SampleOptions} [Options={}]
 * @param {Dimensions} shape
 * @param {Seed} seed
 * @param {Options} [options]
 * @returns {Samples<Options>}
 */
export function statelessNormal(shape, seed, options) {
  const call = new Call('statelessNormal', options, NORMAL_OPTIONS);
  return call.run(
    call.shape(shape),
    call.seed(seed),
    call.parameter('mean', 0),
    call.parameter('stddev', 1),
    call.result(),
  );
}

/**
 * Normal samples with `means` (0) and `stddevs` (1), within inclusive bounds that may be infinite:
 * those of `tf.random.stateless_parameterized_truncated_normal` on one thread.
 * @template {TruncatedNormal & SampleOptions} Options
 * @param {Dimensions} shape It ends with the shape that the parameters broadcast to.
 * @param {Seed} seed
 * @param {Options} options
 * @returns {Samples<Options>}
 */
export function statelessParameterizedTruncatedNormal(shape, seed, options) {
  const call = new Call('statelessParameterizedTruncatedNormal', options, TRUNCATED_OPTIONS);
  return call.run(call.shape(shape), call.seed(seed), truncatedNormalOf(call), call.result());
}

/**
 * The gradients of truncated normal samples, each in its parameter's shape: how the samples move
 * while their quantiles stay.
 * @template {TensorLike} Dy
 * @template {TensorLike} S
 * @template {TruncatedNormal} P
 * @param {Dy} dy The gradient of the samples, in their shape or a scalar.
 * @param {S} samples
 * @param {P & { out?: Partial<Record<keyof TruncatedNormal, Out>> }} options The parameters
 *   that the samples were drawn with.
 * @returns {Record<keyof TruncatedNormal, ResultOf<Dy | S | Exclude<P[Exclude<keyof P, 'out'>], undefined>>>}
 */
export function statelessParameterizedTruncatedNormalGrad(dy, samples, options) {
  const call = new Call(
    'statelessParameterizedTruncatedNormalGrad',
    options,
    TRUNCATED_GRAD_OPTIONS,
  );
  return call.run(
    call.tensor('dy', dy),
    call.tensor('samples', samples),
    truncatedNormalOf(call),
    call.results(TRUNCATED_PARAMETERS),
  );
}
