// jax-js on its WebAssembly device, with each formula fused by `jit`. It picks its own threads.

import { defaultDevice, init, jit, lax, nn, numpy as np, random, scipySpecial } from '@jax-js/jax';

import { mapValues, SEED } from '../inputs.js';
import { formulasOf } from './formulas.js';

/** A jax-js function consumes its arguments, and a formula may use a value twice. */
const borrowing =
  (op) =>
  (...operands) =>
    op(...operands.map((x) => x?.ref ?? x));

const algebra = (key, dtype) =>
  mapValues(
    {
      add: np.add,
      sub: np.subtract,
      mul: np.multiply,
      div: np.trueDivide,
      exp: np.exp,
      log: np.log,
      log1p: np.log1p,
      erf: scipySpecial.erf,
      sqrt: np.sqrt,
      less: np.less,
      where: np.where,
      maximum: np.maximum,
      softmax: nn.softmax,
      logSoftmax: nn.logSoftmax,
      total: np.sum,
      sum: (x, axis = -1) => np.sum(x, axis, { keepdims: true }),
      max: (x, axis = -1) => np.max(x, axis, { keepdims: true }),
      sumOfSquares: (x) => np.sum(np.square(x)),
      logSumExp: (x) => nn.logsumexp(x, -1, { keepdims: true }),
      pick: (x, labels) => np.takeAlongAxis(x, np.expandDims(labels, 1), 1),
      subtractOneHot: (x, labels, [, classes]) => x.sub(nn.oneHot(labels, classes).astype(dtype)),
      argMax: (x, axis = -1) => np.argmax(x, axis),
      topK: lax.topK,
      uniform: (shape) => random.uniform(key.ref, shape),
      normal: (shape) => random.normal(key.ref, shape),
    },
    borrowing,
  );

function prepare(cell, inputs, { onRelease }) {
  // Its samplers draw float32 only.
  if (cell.isRandom && cell.dtype === 'float64') return {};
  const tensors = Object.fromEntries(Object.entries(inputs).filter(([, { data }]) => data));
  const toArray = ({ data, shape, dtype = 'int32' }) => np.array(data, { shape, dtype });
  const key = random.key(SEED[0]);
  onRelease(() => key.dispose());

  return mapValues(formulasOf(cell), (formula) => {
    const fused = jit(
      (key, arrays) => formula(algebra(key, cell.dtype), { ...inputs, ...arrays }) ?? [],
    );
    onRelease(() => fused.dispose());
    const run = () => fused(key.ref, mapValues(tensors, toArray));
    const first = run();
    first.forEach((result) => result.dispose());
    return first.length > 0 && (() => Promise.all(run().map((result) => result.data())));
  });
}

export async function open() {
  await init('wasm');
  defaultDevice('wasm');
  return { prepare };
}
