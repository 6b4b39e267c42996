import { Call } from '../bridge/call.js';

/** @import { ComplexResultOf, DType, Out, RealDType, ResultOf, ResultOptions, TensorLike } from '../types.js' */

const OPTIONS = ['dtype', 'out'];
const GRAD_OPTIONS = ['out'];
const GRADIENTS = ['x', 'y'];

/**
 * x · ln(1 + y), and +0 where x is 0. The operands broadcast, and may be complex.
 * @template {TensorLike} X @template {TensorLike} Y
 * @template {DType} [D=never] @template {Out} [O=never]
 * @param {X} x
 * @param {Y} y
 * @param {ResultOptions<D, O>} [options]
 * @returns {ComplexResultOf<X | Y, D, O>}
 */
export function xlog1py(x, y, options) {
  const call = new Call('xlog1py', options, OPTIONS);
  return call.run(call.tensor('x', x), call.tensor('y', y), call.result());
}

/**
 * x · ln y, and +0 where x is 0. The operands broadcast.
 * @template {TensorLike} X @template {TensorLike} Y
 * @template {RealDType} [D=never] @template {Out} [O=never]
 * @param {X} x
 * @param {Y} y
 * @param {ResultOptions<D, O>} [options]
 * @returns {ResultOf<X | Y, D, O>}
 */
export function xlogy(x, y, options) {
  const call = new Call('xlogy', options, OPTIONS);
  return call.run(call.tensor('x', x), call.tensor('y', y), call.result());
}

/**
 * The gradients of `xlog1py`, each in its operand's shape.
 * @template {TensorLike} Dy @template {TensorLike} X @template {TensorLike} Y
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {X} x
 * @param {Y} y
 * @param {{ out?: { x?: Out, y?: Out } }} [options]
 * @returns {{ x: ResultOf<Dy | X | Y>, y: ResultOf<Dy | X | Y> }}
 */
export function xlog1pyGrad(dy, x, y, options) {
  const call = new Call('xlog1pyGrad', options, GRAD_OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.tensor('x', x),
    call.tensor('y', y),
    ...call.results(GRADIENTS),
  );
}

/**
 * The gradients of `xlogy`, each in its operand's shape.
 * @template {TensorLike} Dy @template {TensorLike} X @template {TensorLike} Y
 * @param {Dy} dy The gradient of the result, in its shape or a scalar.
 * @param {X} x
 * @param {Y} y
 * @param {{ out?: { x?: Out, y?: Out } }} [options]
 * @returns {{ x: ResultOf<Dy | X | Y>, y: ResultOf<Dy | X | Y> }}
 */
export function xlogyGrad(dy, x, y, options) {
  const call = new Call('xlogyGrad', options, GRAD_OPTIONS);
  return call.run(
    call.tensor('dy', dy),
    call.tensor('x', x),
    call.tensor('y', y),
    ...call.results(GRADIENTS),
  );
}
