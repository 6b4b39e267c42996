import * as accuracy from '../l2-loss/accuracy.js';
import * as loops from '../l2-loss/loops.js';
import * as reference from '../reference/l2-loss.js';
import { gradient, limitsOf } from '../support/bounds.js';
import { anySpecial, dtype, floats, out } from './arguments.js';

const t = floats('t', [-3, 3], { specials: anySpecial });
const golden = { file: 'l2_loss' };
const copyBound = (cells) => cells.map((cell) => ({ ...cell, copyBound: true }));

export const l2Loss = {
  unit: 'all',
  args: [t],
  results: 'number',
  reference: reference.l2Loss,
  bound: (dtype) => (expected) => limitsOf(dtype).sum * expected,
  golden,
  accuracy: { cases: accuracy.cases, exact: accuracy.l2Loss, tensorflow: 'tf.nn.l2_loss(t)' },
  bench: {
    cells: copyBound([
      { shape: [4] },
      { shape: [100] },
      { shape: [1001] },
      { shape: [50257], native: true },
      { shape: [1000, 1003], native: true },
      { shape: [1000, 1003], dtype: 'float64', native: true, extra: true },
      { shape: [257, 1000], dtype: 'float16', extra: true },
      { shape: [257, 1000], dtype: 'bfloat16', extra: true },
      { shape: [599, 50257], native: true, extra: true },
    ]),
    loops: { loop: loops.l2Loss },
    formulas: { own: (m, { t }) => m.mul(m.sumOfSquares(t), 0.5) },
    native: {
      tensorflow: 'tf.raw_ops.L2Loss(t=t)',
      torch: 'torch.dot(t.view(-1), t.view(-1)) / 2',
    },
  },
};

export const l2LossGrad = {
  unit: 'element',
  args: [floats('dy', [-2, 2], { per: 'call' }), t],
  options: [dtype, out],
  reference: reference.l2LossGrad,
  bound: gradient,
  golden,
  accuracy: {
    cases: accuracy.gradientCases,
    exact: accuracy.l2LossGrad,
    tensorflow: 'gradient(tf.nn.l2_loss, dy, t)',
  },
  bench: {
    cells: copyBound([{ shape: [257, 1000], inputs: { dy: 0.5 } }]),
    loops: { loop: loops.l2LossGrad },
    formulas: { composed: (m, { dy, t }) => m.mul(t, dy) },
  },
};
