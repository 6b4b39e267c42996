/**
 * x · ln(1 + y), and +0 where x is 0. The operands broadcast, and may be complex.
 * @template {TensorLike} X @template {TensorLike} Y
 * @template {DType} [D=never] @template {Out} [O=never]
 * @param {X} x
 * @param {Y} y
 * @param {ResultOptions<D, O>} [options]
 * @returns {ComplexResultOf<X | Y, D, O>}
 */
export function xlog1py<X extends TensorLike, Y extends TensorLike, D extends DType = never, O extends Out = never>(x: X, y: Y, options?: ResultOptions<D, O>): ComplexResultOf<X | Y, D, O>;
/**
 * x · ln y, and +0 where x is 0. The operands broadcast.
 * @template {TensorLike} X @template {TensorLike} Y
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {X} x
 * @param {Y} y
 * @param {ResultOptions<D, O>} [options]
 * @returns {ResultOf<X | Y, D, O>}
 */
export function xlogy<X extends TensorLike, Y extends TensorLike, D extends RealDType = never, O extends Out = never>(x: X, y: Y, options?: ResultOptions<D, O>): ResultOf<X | Y, D, O>;
/**
 * The gradients of `xlog1py`, each in its operand's shape.
 * @template {TensorLike} Dy @template {TensorLike} X @template {TensorLike} Y
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {X} x
 * @param {Y} y
 * @param {{ out?: { x?: Out, y?: Out } }} [options]
 * @returns {{ x: ResultOf<Dy | X | Y>, y: ResultOf<Dy | X | Y> }}
 */
export function xlog1pyGrad<Dy extends TensorLike, X extends TensorLike, Y extends TensorLike>(dy: Dy, x: X, y: Y, options?: {
    out?: {
        x?: Out;
        y?: Out;
    };
}): {
    x: ResultOf<Dy | X | Y>;
    y: ResultOf<Dy | X | Y>;
};
/**
 * The gradients of `xlogy`, each in its operand's shape.
 * @template {TensorLike} Dy @template {TensorLike} X @template {TensorLike} Y
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {X} x
 * @param {Y} y
 * @param {{ out?: { x?: Out, y?: Out } }} [options]
 * @returns {{ x: ResultOf<Dy | X | Y>, y: ResultOf<Dy | X | Y> }}
 */
export function xlogyGrad<Dy extends TensorLike, X extends TensorLike, Y extends TensorLike>(dy: Dy, x: X, y: Y, options?: {
    out?: {
        x?: Out;
        y?: Out;
    };
}): {
    x: ResultOf<Dy | X | Y>;
    y: ResultOf<Dy | X | Y>;
};
import type { TensorLike } from '../types.js';
import type { DType } from '../types.js';
import type { Out } from '../types.js';
import type { ResultOptions } from '../types.js';
import type { ComplexResultOf } from '../types.js';
import type { RealDType } from '../types.js';
import type { ResultOf } from '../types.js';
