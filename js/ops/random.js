import { Call } from '../bridge/call.js';
import { RESULT_TYPES, toType } from '../bridge/dtypes.js';
import { absentOperand } from '../bridge/operand.js';

/** @import { DTypeOf, IntegerArray, Out, Promoted, RealDType, ResultOf, ResultOptions, Tensor, TensorLike } from '../types.js' */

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

/**
 * The types of the tensors among some options.
 * @template P
 * @typedef {Exclude<P[Exclude<keyof P, 'dtype' | 'out'>], undefined>} OperandsOf
 */

/**
 * The option `out` of an op whose results have these names.
 * @template {string} Name
 * @typedef {{ out?: Partial<Record<Name, Out>> }} Outs
 */

const UNIFORM_PARAMETERS = ['minval', 'maxval'];
const UNIFORM_OPTIONS = [...UNIFORM_PARAMETERS, 'dtype', 'out'];
const NORMAL_PARAMETERS = ['mean', 'stddev'];
const NORMAL_OPTIONS = [...NORMAL_PARAMETERS, 'dtype', 'out'];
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

/** @param {string} op @param {unknown} dy @param {string} name @param {unknown} points @param {object} options */
function distributionGrad(op, dy, name, points, options) {
  const call = new Call(op, options, TRUNCATED_GRAD_OPTIONS);
  const inputs = [call.tensor('dy', dy), call.tensor(name, points), truncatedNormalOf(call)];
  const [byPoints, ...byParameters] = call.results([name, ...TRUNCATED_PARAMETERS]);
  return call.run(...inputs, byPoints, byParameters);
}

/** Stands for a sampler's result, of which a gradient needs only the dtype. @param {Call} call */
const samplesOf = ({ op, options: { dtype } }) =>
  absentOperand(dtype === undefined ? undefined : toType(op, 'dtype', dtype, RESULT_TYPES));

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
 * @param {P & Outs<keyof TruncatedNormal>} options The parameters
 *   that the samples were drawn with.
 * @returns {Record<keyof TruncatedNormal, ResultOf<Dy | S | OperandsOf<P>>>}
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

/**
 * The gradients of `statelessUniform`, each in its parameter's shape and the samples' dtype.
 * @template {{ minval?: TensorLike, maxval?: TensorLike, dtype?: RealDType }} [Options={}]
 * @param {TensorLike} dy The gradient of the samples, in their shape or a scalar.
 * @param {Dimensions} shape
 * @param {Seed} seed
 * @param {Options & Outs<'minval' | 'maxval'>} [options] The sampler's parameters and dtype.
 * @returns {Record<'minval' | 'maxval', Samples<Omit<Options, 'out'>>>}
 */
export function statelessUniformGrad(dy, shape, seed, options) {
  const call = new Call('statelessUniformGrad', options, UNIFORM_OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.shape(shape),
    call.seed(seed),
    call.parameter('minval', 0),
    call.parameter('maxval', 1),
    samplesOf(call),
    ...call.results(UNIFORM_PARAMETERS),
  );
}

/**
 * The gradients of `statelessNormal`, each in its parameter's shape and the samples' dtype.
 * @template {{ mean?: TensorLike, stddev?: TensorLike, dtype?: RealDType }} [Options={}]
 * @param {TensorLike} dy The gradient of the samples, in their shape or a scalar.
 * @param {Dimensions} shape
 * @param {Seed} seed
 * @param {Options & Outs<'mean' | 'stddev'>} [options] The sampler's parameters and dtype.
 * @returns {Record<'mean' | 'stddev', Samples<Omit<Options, 'out'>>>}
 */
export function statelessNormalGrad(dy, shape, seed, options) {
  const call = new Call('statelessNormalGrad', options, NORMAL_OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.shape(shape),
    call.seed(seed),
    call.parameter('mean', 0),
    call.parameter('stddev', 1),
    samplesOf(call),
    ...call.results(NORMAL_PARAMETERS),
  );
}

/**
 * The log-density of a truncated normal, which is −∞ outside its bounds.
 * @template {TensorLike} X @template {TruncatedNormal} P
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {X} x It broadcasts with the parameters.
 * @param {P & ResultOptions<D, O>} options
 * @returns {ResultOf<X | OperandsOf<P>, D, O>}
 */
export function truncatedNormalLogProb(x, options) {
  const call = new Call('truncatedNormalLogProb', options, TRUNCATED_OPTIONS);
  return call.run(call.tensor('x', x), truncatedNormalOf(call), call.result());
}

/**
 * The gradients of `truncatedNormalLogProb`, each in its operand's shape.
 * @template {TensorLike} Dy @template {TensorLike} X @template {TruncatedNormal} P
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {X} x
 * @param {P & Outs<'x' | keyof TruncatedNormal>} options
 * @returns {Record<'x' | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>}
 */
export function truncatedNormalLogProbGrad(dy, x, options) {
  return distributionGrad('truncatedNormalLogProbGrad', dy, 'x', x, options);
}

/**
 * The inverse of a truncated normal's distribution function, which is NaN outside [0, 1].
 * @template {TensorLike} U @template {TruncatedNormal} P
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {U} u It broadcasts with the parameters.
 * @param {P & ResultOptions<D, O>} options
 * @returns {ResultOf<U | OperandsOf<P>, D, O>}
 */
export function truncatedNormalQuantile(u, options) {
  const call = new Call('truncatedNormalQuantile', options, TRUNCATED_OPTIONS);
  return call.run(call.tensor('u', u), truncatedNormalOf(call), call.result());
}

/**
 * The gradients of `truncatedNormalQuantile`, each in its operand's shape.
 * @template {TensorLike} Dy @template {TensorLike} U @template {TruncatedNormal} P
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {U} u
 * @param {P & Outs<'u' | keyof TruncatedNormal>} options
 * @returns {Record<'u' | keyof TruncatedNormal, ResultOf<Dy | U | OperandsOf<P>>>}
 */
export function truncatedNormalQuantileGrad(dy, u, options) {
  return distributionGrad('truncatedNormalQuantileGrad', dy, 'u', u, options);
}
