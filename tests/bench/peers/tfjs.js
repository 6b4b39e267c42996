// TensorFlow.js, from typed arrays to typed arrays, in its production mode. It has no float64.
import * as wasm from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs';
import { mapValues, SEED } from '../inputs.js';
import { formulasOf } from './formulas.js';

const isLast = (x, axis) => axis === -1 || axis === x.rank - 1;

// What a formula may use. Functions take tensors or numbers, and reductions keep their axis.
const m = {
  ...tf,
  total: (x) => tf.sum(x),
  sum: (x, axis = -1) => tf.sum(x, axis, true),
  max: (x, axis = -1) => tf.max(x, axis, true),
  sumOfSquares: (x) => tf.sum(tf.square(x)),
  logSoftmax: (x, axis = -1) => (isLast(x, axis) ? tf.logSoftmax(x) : undefined),
  logSumExp: (x) => tf.logSumExp(x, -1, true),
  argMax: (x, axis = -1) => tf.argMax(x, axis),
  topK: (x, k, axis = -1) => (isLast(x, axis) ? Object.values(tf.topk(x, k)) : undefined),
  // The wasm back end gets a batched `gather` and a float32 `oneHot` wrong.
  pick(x, labels) {
    const places = tf.add(tf.range(0, x.size, x.shape[1], 'int32'), labels);
    return tf.expandDims(tf.gather(tf.reshape(x, [-1]), places), 1);
  },
  subtractOneHot: (x, labels, [, classes]) => tf.sub(x, tf.oneHot(labels, classes)),
  multinomial: (x, count) => tf.multinomial(x, count, SEED[0]),
  take: (x, places) => tf.gather(tf.reshape(x, [-1]), places),
  uniform: (shape) => tf.randomUniform(shape, 0, 1, 'float32', SEED[0]),
  normal: (shape) => tf.randomNormal(shape, 0, 1, 'float32', SEED[0]),
  twoSigmas: (shape) => tf.truncatedNormal(shape, 0, 1, 'float32', SEED[0]),
};

const toTensor = (input) => (input.data ? tf.tensor(input.data, input.shape) : input);

/** The formula's results as typed arrays, if it applies. */
export function evaluate(formula, inputs) {
  // Only tensors leave `tidy`, which would search a typed array element by element.
  const results = tf.tidy(() => formula(m, mapValues(inputs, toTensor)));
  const arrays = results?.map((result) => result.dataSync());
  tf.dispose(results);
  return arrays;
}

function prepare(cell, inputs, context) {
  if (cell.tfjs) return cell.tfjs(tf, inputs, context);
  return mapValues(
    formulasOf(cell),
    (formula) => evaluate(formula, inputs) && (() => evaluate(formula, inputs)),
  );
}

let isOpen = false;

export async function open({ backend, threads, browser }) {
  // Its settings are fixed once it has started.
  if (isOpen) return { prepare, tf };
  isOpen = true;
  tf.enableProdMode();
  if (browser) wasm.setWasmPaths('/tfjs/');
  if (threads === 1) tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  wasm.setThreadsCount(threads);
  if (!(await tf.setBackend(backend))) throw new Error(`the ${backend} back end did not start`);
  return { prepare, tf };
}
