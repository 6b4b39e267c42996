import type { ComplexResultOf, DType, Out, Outs, RealDType, ResultOf, ResultOptions, TensorLike } from '../types.js';
export type XlogGrad = <Dy extends TensorLike, X extends TensorLike, Y extends TensorLike>(dy: Dy, x: X, y: Y, options?: Outs<'x' | 'y'>) => Record<'x' | 'y', ResultOf<Dy | X | Y>>;
/** @import { ComplexResultOf, DType, Out, Outs, RealDType, ResultOf, ResultOptions, TensorLike } from '../types.js' */
/**
 * @typedef {<Dy extends TensorLike, X extends TensorLike, Y extends TensorLike>
 *   (dy: Dy, x: X, y: Y, options?: Outs<'x' | 'y'>) => Record<'x' | 'y', ResultOf<Dy | X | Y>>} XlogGrad
 */
/**
 * x · ln(1 + y), and +0 where x is 0. The operands broadcast, and may be complex.
 * @type {<X extends TensorLike, Y extends TensorLike, D extends DType = never, O extends Out = never>
 *   (x: X, y: Y, options?: ResultOptions<D, O>) => ComplexResultOf<X | Y, D, O>}
 */
export declare const xlog1py: <X extends TensorLike, Y extends TensorLike, D extends DType = never, O extends Out = never>(x: X, y: Y, options?: ResultOptions<D, O>) => ComplexResultOf<X | Y, D, O>;
/**
 * x · ln y, and +0 where x is 0. The operands broadcast.
 * @type {<X extends TensorLike, Y extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (x: X, y: Y, options?: ResultOptions<D, O>) => ResultOf<X | Y, D, O>}
 */
export declare const xlogy: <X extends TensorLike, Y extends TensorLike, D extends RealDType = never, O extends Out = never>(x: X, y: Y, options?: ResultOptions<D, O>) => ResultOf<X | Y, D, O>;
/** The gradients of `xlog1py`, each in its operand's shape. @type {XlogGrad} */
export declare const xlog1pyGrad: XlogGrad;
/** The gradients of `xlogy`, each in its operand's shape. @type {XlogGrad} */
export declare const xlogyGrad: XlogGrad;
