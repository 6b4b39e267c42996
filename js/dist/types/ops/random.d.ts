/**
 * Uniform samples from `minval` (0) up to but not including `maxval` (1): those of
 * `tf.random.stateless_uniform`.
 * @template {{ minval?: TensorLike, maxval?: TensorLike } & SampleOptions} [Options={}]
 * @param {Dimensions} shape
 * @param {Seed} seed
 * @param {Options} [options]
 * @returns {Samples<Options>}
 */
export function statelessUniform<Options extends {
    minval?: TensorLike;
    maxval?: TensorLike;
} & SampleOptions = {}>(shape: Dimensions, seed: Seed, options?: Options): Samples<Options>;
/**
 * Normal samples with `mean` (0) and `stddev` (1): those of `tf.random.stateless_normal`.
 * @template {{ mean?: TensorLike, stddev?: TensorLike } & SampleOptions} [Options={}]
 * @param {Dimensions} shape
 * @param {Seed} seed
 * @param {Options} [options]
 * @returns {Samples<Options>}
 */
export function statelessNormal<Options extends {
    mean?: TensorLike;
    stddev?: TensorLike;
} & SampleOptions = {}>(shape: Dimensions, seed: Seed, options?: Options): Samples<Options>;
/**
 * Normal samples with `means` (0) and `stddevs` (1), within inclusive bounds that may be infinite:
 * those of `tf.random.stateless_parameterized_truncated_normal` on one thread.
 * @template {TruncatedNormal & SampleOptions} Options
 * @param {Dimensions} shape It ends with the shape that the parameters broadcast to.
 * @param {Seed} seed
 * @param {Options} options
 * @returns {Samples<Options>}
 */
export function statelessParameterizedTruncatedNormal<Options extends TruncatedNormal & SampleOptions>(shape: Dimensions, seed: Seed, options: Options): Samples<Options>;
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
export function statelessParameterizedTruncatedNormalGrad<Dy extends TensorLike, S extends TensorLike, P extends TruncatedNormal>(dy: Dy, samples: S, options: P & Outs<keyof TruncatedNormal>): Record<keyof TruncatedNormal, ResultOf<Dy | S | OperandsOf<P>>>;
/**
 * The gradients of `statelessUniform`, each in its parameter's shape and the samples' dtype.
 * @template {{ minval?: TensorLike, maxval?: TensorLike, dtype?: RealDType }} [Options={}]
 * @param {TensorLike} dy The gradient of the samples, in their shape or a scalar.
 * @param {Dimensions} shape
 * @param {Seed} seed
 * @param {Options & Outs<'minval' | 'maxval'>} [options] The sampler's parameters and dtype.
 * @returns {Record<'minval' | 'maxval', Samples<Omit<Options, 'out'>>>}
 */
export function statelessUniformGrad<Options extends {
    minval?: TensorLike;
    maxval?: TensorLike;
    dtype?: RealDType;
} = {}>(dy: TensorLike, shape: Dimensions, seed: Seed, options?: Options & Outs<"minval" | "maxval">): Record<"minval" | "maxval", Samples<Omit<Options, "out">>>;
/**
 * The gradients of `statelessNormal`, each in its parameter's shape and the samples' dtype.
 * @template {{ mean?: TensorLike, stddev?: TensorLike, dtype?: RealDType }} [Options={}]
 * @param {TensorLike} dy The gradient of the samples, in their shape or a scalar.
 * @param {Dimensions} shape
 * @param {Seed} seed
 * @param {Options & Outs<'mean' | 'stddev'>} [options] The sampler's parameters and dtype.
 * @returns {Record<'mean' | 'stddev', Samples<Omit<Options, 'out'>>>}
 */
export function statelessNormalGrad<Options extends {
    mean?: TensorLike;
    stddev?: TensorLike;
    dtype?: RealDType;
} = {}>(dy: TensorLike, shape: Dimensions, seed: Seed, options?: Options & Outs<"mean" | "stddev">): Record<"mean" | "stddev", Samples<Omit<Options, "out">>>;
/**
 * The log-density of a truncated normal, which is −∞ outside its bounds.
 * @template {TensorLike} X @template {TruncatedNormal} P
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {X} x It broadcasts with the parameters.
 * @param {P & ResultOptions<D, O>} options
 * @returns {ResultOf<X | OperandsOf<P>, D, O>}
 */
export function truncatedNormalLogProb<X extends TensorLike, P extends TruncatedNormal, D extends RealDType = never, O extends Out = never>(x: X, options: P & ResultOptions<D, O>): ResultOf<X | OperandsOf<P>, D, O>;
/**
 * The gradients of `truncatedNormalLogProb`, each in its operand's shape.
 * @template {TensorLike} Dy @template {TensorLike} X @template {TruncatedNormal} P
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {X} x
 * @param {P & Outs<'x' | keyof TruncatedNormal>} options
 * @returns {Record<'x' | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>}
 */
export function truncatedNormalLogProbGrad<Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>(dy: Dy, x: X, options: P & Outs<"x" | keyof TruncatedNormal>): Record<"x" | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>;
/**
 * The inverse of a truncated normal's distribution function, which is NaN outside [0, 1].
 * @template {TensorLike} U @template {TruncatedNormal} P
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {U} u It broadcasts with the parameters.
 * @param {P & ResultOptions<D, O>} options
 * @returns {ResultOf<U | OperandsOf<P>, D, O>}
 */
export function truncatedNormalQuantile<U extends TensorLike, P extends TruncatedNormal, D extends RealDType = never, O extends Out = never>(u: U, options: P & ResultOptions<D, O>): ResultOf<U | OperandsOf<P>, D, O>;
/**
 * The gradients of `truncatedNormalQuantile`, each in its operand's shape.
 * @template {TensorLike} Dy @template {TensorLike} U @template {TruncatedNormal} P
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {U} u
 * @param {P & Outs<'u' | keyof TruncatedNormal>} options
 * @returns {Record<'u' | keyof TruncatedNormal, ResultOf<Dy | U | OperandsOf<P>>>}
 */
export function truncatedNormalQuantileGrad<Dy extends TensorLike, U extends TensorLike, P extends TruncatedNormal>(dy: Dy, u: U, options: P & Outs<"u" | keyof TruncatedNormal>): Record<"u" | keyof TruncatedNormal, ResultOf<Dy | U | OperandsOf<P>>>;
/**
 * Two signed 64-bit integers.
 */
export type Seed = readonly (number | bigint)[] | Exclude<TensorLike, number | bigint | readonly unknown[]>;
export type Dimensions = ArrayLike<number> | ArrayLike<bigint>;
export type SampleOptions = {
    dtype?: RealDType;
    out?: Out;
};
export type TruncatedNormal = {
    means?: TensorLike;
    stddevs?: TensorLike;
    minvals: TensorLike;
    maxvals: TensorLike;
};
/**
 * The float dtypes of the operands in the union T.
 */
export type FloatTypeOf<T> = T extends IntegerArray | {
    data: IntegerArray;
    dtype?: undefined;
} | undefined ? never : Extract<DTypeOf<T>, RealDType>;
/**
 * A sampler's result: in `dtype`, else `out`'s, else its float parameters', else float32.
 */
export type Samples<Options> = Tensor<Options extends {
    dtype: infer D extends RealDType;
} ? D : "dtype" extends keyof Options ? RealDType : Options extends {
    out: infer O;
} ? ([FloatTypeOf<O>] extends [never] ? "float16" | "bfloat16" : FloatTypeOf<O>) : [FloatTypeOf<Options[keyof Options]>] extends [never] ? "float32" : Promoted<FloatTypeOf<Options[keyof Options]>>>;
/**
 * The types of the tensors among some options.
 */
export type OperandsOf<P> = Exclude<P[Exclude<keyof P, "dtype" | "out">], undefined>;
/**
 * The option `out` of an op whose results have these names.
 */
export type Outs<Name extends string> = {
    out?: Partial<Record<Name, Out>>;
};
import type { TensorLike } from '../types.js';
import type { ResultOf } from '../types.js';
import type { RealDType } from '../types.js';
import type { Out } from '../types.js';
import type { ResultOptions } from '../types.js';
import type { IntegerArray } from '../types.js';
import type { DTypeOf } from '../types.js';
import type { Promoted } from '../types.js';
import type { Tensor } from '../types.js';
