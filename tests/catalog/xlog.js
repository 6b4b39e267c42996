import { between } from '../bench/inputs.js';
import * as reference from '../reference/xlog.js';
import { gradient } from '../support/bounds.js';
import * as dtypes from '../support/dtypes.js';
import * as accuracy from '../xlog/accuracy.js';
import * as loops from '../xlog/loops.js';
import { anySpecial, dtype, floats, NOT_FINITE, out } from './arguments.js';

const { COMPLEX_DTYPES, computeType, epsilon, isComplex, smallest, ulp } = dtypes;
const { hypot, max } = Math;

const [ABOVE_MINUS_ONE, ABOVE_ZERO] = [-0.99, 0.01].map((low) => [low, 4]);
const golden = { file: 'xlog' };

const operands = (range) => [
  floats('x', [-3, 3], { broadcasts: true, specials: anySpecial }),
  floats('y', range, { broadcasts: true, specials: anySpecial }),
];

const gradientOf = (range) => ({
  unit: 'element',
  args: [
    floats('dy', [-2, 2], { specials: () => [NaN, 0] }),
    floats('x', [-3, 3], { broadcasts: true, specials: () => [NaN, 0, -0] }),
    floats('y', range, { broadcasts: true, specials: () => [...NOT_FINITE, 0, 1, -1, -2] }),
  ],
  options: [out],
  results: { x: 'same', y: 'same' },
  bound: gradient,
  golden,
});

function realBound(dtype) {
  const type = computeType(dtype);
  return (expected) => 3 * ulp(expected, type);
}

/** Normwise, so each part is judged against the modulus of the whole. */
function complexBound(dtype, { data }) {
  const [factor, floor] = [8 * epsilon(dtype), smallest(dtype)];
  return (_expected, i) => max(factor * hypot(data[i], data[i ^ 1]), floor);
}

const MEDIUM = [257, 1000];

export const xlog1py = {
  unit: 'element',
  args: operands(ABOVE_MINUS_ONE),
  options: [dtype, out],
  dtypes: [...dtypes.REAL_DTYPES, ...COMPLEX_DTYPES],
  reference: (x, y, { dtype }) => reference[isComplex(dtype) ? 'complexXlog1py' : 'xlog1py'](x, y),
  bound: (dtype, expected) => (isComplex(dtype) ? complexBound : realBound)(dtype, expected),
  golden,
  accuracy: {
    dtypes: [...dtypes.FULL_DTYPES, ...COMPLEX_DTYPES],
    cases: (tools) =>
      isComplex(tools.dtype) ? accuracy.complexCases(tools) : accuracy.cases('xlog1py', tools),
    exact: (x, y) => (isComplex(x.dtype) ? accuracy.complexXlog1py : accuracy.xlog1py)(x, y),
    tensorflow: 'tf.math.xlog1py(x, y)',
  },
  bench: {
    cells: [
      { shape: [4] },
      { shape: [100] },
      { shape: [1001] },
      { shape: [50257], native: true },
      { shape: [1000, 1003], native: true },
      { shape: [50257], dtype: 'float64', native: true },
      { shape: [50257], dtype: 'complex64' },
      { shape: [50257], dtype: 'complex128', extra: true },
      { shape: MEDIUM, dtype: 'float16', extra: true },
      { shape: MEDIUM, label: 'scalar x', inputs: { x: 0.75 }, extra: true },
      { shape: MEDIUM, label: 'column x', inputs: { x: between(-3, 3, [257, 1]) }, extra: true },
      // With y broadcast, the logarithms are few and one product an element remains.
      { shape: MEDIUM, label: 'row y', inputs: { y: between(0, 4, [1000]) }, copyBound: true },
      { shape: MEDIUM, label: 'scalar y', inputs: { y: 0.75 }, copyBound: true, extra: true },
    ],
    loops: { loop: loops.xlog1py },
    formulas: { composed: (m, { x, y }) => m.mul(x, m.log1p(y)) },
    native: {
      tensorflow: 'tf.raw_ops.Xlog1py(x=x, y=y)',
      // Vectorized, unlike torch.special.xlog1py.
      torch: 'torch.log1p(y).mul_(x)',
    },
  },
};

export const xlogy = {
  unit: 'element',
  args: operands(ABOVE_ZERO),
  options: [dtype, out],
  reference: reference.xlogy,
  bound: realBound,
  golden,
  accuracy: {
    cases: (tools) => accuracy.cases('xlogy', tools),
    exact: accuracy.xlogy,
    tensorflow: 'tf.math.xlogy(x, y)',
  },
  bench: {
    cells: [{ shape: MEDIUM }],
    loops: { loop: loops.xlogy },
    formulas: { composed: (m, { x, y }) => m.mul(x, m.log(y)) },
  },
};

export const xlog1pyGrad = {
  ...gradientOf(ABOVE_MINUS_ONE),
  reference: reference.xlog1pyGrad,
  accuracy: {
    cases: (tools) => accuracy.gradientCases('xlog1py', tools),
    exact: accuracy.xlog1pyGrad,
    tensorflow: 'gradient(tf.math.xlog1py, dy, x, y)',
  },
  bench: {
    cells: [{ shape: MEDIUM }],
    loops: { loop: loops.xlog1pyGrad },
    formulas: {
      composed: (m, { dy, x, y }) => [m.mul(dy, m.log1p(y)), m.div(m.mul(dy, x), m.add(y, 1))],
    },
  },
};

export const xlogyGrad = {
  ...gradientOf(ABOVE_ZERO),
  reference: reference.xlogyGrad,
  accuracy: {
    cases: (tools) => accuracy.gradientCases('xlogy', tools),
    exact: accuracy.xlogyGrad,
    tensorflow: 'gradient(tf.math.xlogy, dy, x, y)',
  },
  bench: {
    cells: [{ shape: MEDIUM, extra: true }],
    loops: { loop: loops.xlogyGrad },
    formulas: { composed: (m, { dy, x, y }) => [m.mul(dy, m.log(y)), m.div(m.mul(dy, x), y)] },
  },
};
