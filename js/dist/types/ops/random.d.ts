import type { DTypeOf, IntegerArray, Out, Outs, Promoted, RealDType, ResultOf, ResultOptions, Seed, Tensor, TensorLike } from '../types.js';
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
export type FloatTypeOf<T> = T extends IntegerArray | {
    data: IntegerArray;
    dtype?: undefined;
} | undefined ? never : Extract<DTypeOf<T>, RealDType>;
export type Samples<Options> = Tensor<Options extends {
    dtype: infer D extends RealDType;
} ? D : 'dtype' extends keyof Options ? RealDType : Options extends {
    out: infer O;
} ? ([FloatTypeOf<O>] extends [never] ? 'float16' | 'bfloat16' : FloatTypeOf<O>) : [FloatTypeOf<Options[keyof Options]>] extends [never] ? 'float32' : Promoted<FloatTypeOf<Options[keyof Options]>>>;
export type OperandsOf<P> = Exclude<P[Exclude<keyof P, 'dtype' | 'out'>], undefined>;
export type ScaleOptions<Name extends string> = {
    [N in Name]?: TensorLike;
} & {
    dtype?: RealDType;
};
export type Sampler<Name extends string> = <Options extends ScaleOptions<Name> & SampleOptions = {}>(shape: Dimensions, seed: Seed, options?: Options) => Samples<Options>;
export type SamplerGrad<Name extends string> = <Options extends ScaleOptions<Name> = {}>(dy: TensorLike, shape: Dimensions, seed: Seed, options?: Options & Outs<Name>) => Record<Name, Samples<Omit<Options, 'out'>>>;
/**
 * The samples of `tf.random.stateless_uniform`, from `minval` (0) up to but not including `maxval` (1).
 * @type {Sampler<'minval' | 'maxval'>}
 */
export declare const statelessUniform: Sampler<'minval' | 'maxval'>;
/** The samples of `tf.random.stateless_normal`. @type {Sampler<'mean' | 'stddev'>} */
export declare const statelessNormal: Sampler<'mean' | 'stddev'>;
/**
 * The samples of `tf.random.stateless_parameterized_truncated_normal` on one thread, with `means` (0),
 * `stddevs` (1) and inclusive bounds. `shape` ends with the shape that those broadcast to.
 * @type {<Options extends TruncatedNormal & SampleOptions>
 *   (shape: Dimensions, seed: Seed, options: Options) => Samples<Options>}
 */
export declare const statelessParameterizedTruncatedNormal: <Options extends TruncatedNormal & SampleOptions>(shape: Dimensions, seed: Seed, options: Options) => Samples<Options>;
/**
 * A truncated normal's log-density, which is −∞ outside its bounds.
 * @type {<X extends TensorLike, P extends TruncatedNormal, D extends RealDType = never, O extends Out = never>
 *   (x: X, options: P & ResultOptions<D, O>) => ResultOf<X | OperandsOf<P>, D, O>}
 */
export declare const truncatedNormalLogProb: <X extends TensorLike, P extends TruncatedNormal, D extends RealDType = never, O extends Out = never>(x: X, options: P & ResultOptions<D, O>) => ResultOf<X | OperandsOf<P>, D, O>;
/**
 * The inverse of its distribution function, which is NaN outside [0, 1].
 * @type {<X extends TensorLike, P extends TruncatedNormal, D extends RealDType = never, O extends Out = never>
 *   (u: X, options: P & ResultOptions<D, O>) => ResultOf<X | OperandsOf<P>, D, O>}
 */
export declare const truncatedNormalQuantile: <X extends TensorLike, P extends TruncatedNormal, D extends RealDType = never, O extends Out = never>(u: X, options: P & ResultOptions<D, O>) => ResultOf<X | OperandsOf<P>, D, O>;
/** The gradients of `statelessUniform`. @type {SamplerGrad<'minval' | 'maxval'>} */
export declare const statelessUniformGrad: SamplerGrad<'minval' | 'maxval'>;
/** The gradients of `statelessNormal`. @type {SamplerGrad<'mean' | 'stddev'>} */
export declare const statelessNormalGrad: SamplerGrad<'mean' | 'stddev'>;
/**
 * How truncated normal samples move while their quantiles stay.
 * @type {<Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>
 *   (dy: Dy, samples: X, options: P & Outs<keyof TruncatedNormal>)
 *   => Record<keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>}
 */
export declare const statelessParameterizedTruncatedNormalGrad: <Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>(dy: Dy, samples: X, options: P & Outs<keyof TruncatedNormal>) => Record<keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>;
/**
 * The gradients of `truncatedNormalLogProb`.
 * @type {<Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>
 *   (dy: Dy, x: X, options: P & Outs<'x' | keyof TruncatedNormal>)
 *   => Record<'x' | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>}
 */
export declare const truncatedNormalLogProbGrad: <Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>(dy: Dy, x: X, options: P & Outs<'x' | keyof TruncatedNormal>) => Record<'x' | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>;
/**
 * The gradients of `truncatedNormalQuantile`.
 * @type {<Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>
 *   (dy: Dy, u: X, options: P & Outs<'u' | keyof TruncatedNormal>)
 *   => Record<'u' | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>}
 */
export declare const truncatedNormalQuantileGrad: <Dy extends TensorLike, X extends TensorLike, P extends TruncatedNormal>(dy: Dy, u: X, options: P & Outs<'u' | keyof TruncatedNormal>) => Record<'u' | keyof TruncatedNormal, ResultOf<Dy | X | OperandsOf<P>>>;
