/**
 * x · ln(1 + y), and +0 where x is 0. The operands broadcast, and may be complex.
 * @type {<X extends TensorLike, Y extends TensorLike, D extends DType = never, O extends Out = never>
 *   (x: X, y: Y, options?: ResultOptions<D, O>) => ComplexResultOf<X | Y, D, O>}
 */
export const xlog1py: <X extends TensorLike, Y extends TensorLike, D extends DType = never, O extends Out = never>(x: X, y: Y, options?: ResultOptions<D, O>) => ComplexResultOf<X | Y, D, O>;
/**
 * x · ln y, and +0 where x is 0. The operands broadcast.
 * @type {<X extends TensorLike, Y extends TensorLike, D extends RealDType = never, O extends Out = never>
 *   (x: X, y: Y, options?: ResultOptions<D, O>) => ResultOf<X | Y, D, O>}
 */
export const xlogy: <X extends TensorLike, Y extends TensorLike, D extends RealDType = never, O extends Out = never>(x: X, y: Y, options?: ResultOptions<D, O>) => ResultOf<X | Y, D, O>;
/** The gradients of `xlog1py`, each in its operand's shape. @type {XlogGrad} */
export const xlog1pyGrad: XlogGrad;
/** The gradients of `xlogy`, each in its operand's shape. @type {XlogGrad} */
export const xlogyGrad: XlogGrad;
export type XlogGrad = <Dy extends TensorLike, X extends TensorLike, Y extends TensorLike>(dy: Dy, x: X, y: Y, options?: Outs<"x" | "y">) => Record<"x" | "y", ResultOf<Dy | X | Y>>;
import type { TensorLike } from '../types.js';
import type { DType } from '../types.js';
import type { Out } from '../types.js';
import type { ResultOptions } from '../types.js';
import type { ComplexResultOf } from '../types.js';
import type { RealDType } from '../types.js';
import type { ResultOf } from '../types.js';
import type { Outs } from '../types.js';
