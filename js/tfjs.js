import * as api from './api.js';
import { input } from './bridge/arguments.js';
import { copyOf } from './bridge/strided.js';

/** @typedef {import('@tensorflow/tfjs-core').Tensor} TfTensor */
/**
 * The part of TensorFlow.js that is used, which `@tensorflow/tfjs` and `tfjs-core` both have.
 * @typedef {Pick<typeof import('@tensorflow/tfjs-core'), 'Tensor' | 'backend_util' | 'complex'
 *   | 'customGrad' | 'expandDims' | 'mul' | 'reshape' | 'sub' | 'sum' | 'tensor'
 *   | 'zeros'>} Tfjs
 */
/** @typedef {Exclude<keyof typeof api, 'allocate' | 'scalarSummary'>} OpName */
/**
 * The ops with their usual arguments, and `tf.Tensor`s for results.
 * @typedef {{ [Op in OpName]: (...args: Parameters<(typeof api)[Op]>) =>
 *   ReturnType<(typeof api)[Op]> extends number | { data: unknown } ? TfTensor
 *   : Record<keyof ReturnType<(typeof api)[Op]>, TfTensor> }} TfjsOps
 */
/** @typedef {Record<string, any>} Call a call's arguments and options, by name */
/**
 * @typedef {object} Rule
 * @property {string[]} names of the arguments that come before the options
 * @property {(dy: TfTensor, call: Call, output: TfTensor) => Record<string, TfTensor>} [backward]
 *   the gradients, by operand; one that is left out is zero
 */

/**
 * Each op's arguments, and how to differentiate it.
 * @param {Tfjs} tf
 * @param {TfjsOps} ops
 * @returns {Record<OpName, Rule>}
 */
const rulesFor = (tf, ops) => ({
  l2Loss: { names: ['t'], backward: (dy, { t }) => ({ t: ops.l2LossGrad(dy, t) }) },
  logSoftmax: {
    names: ['logits'],
    backward: (dy, { axis, temperature }, output) => ({
      logits: ops.logSoftmaxGrad(dy, output, { axis, temperature }),
    }),
  },
  softmax: {
    names: ['logits'],
    backward: (dy, { axis, temperature }, output) => ({
      logits: ops.softmaxGrad(dy, output, { axis, temperature }),
    }),
  },
  logSumExp: {
    names: ['logits'],
    backward: (dy, { logits, axis = -1 }) => ({
      logits: tf.mul(tf.expandDims(dy, axis), ops.softmax(logits, { axis })),
    }),
  },
  sparseSoftmaxCrossEntropy: {
    names: ['logits', 'labels'],
    backward: (dy, { logits, labels, ignoreIndex }) => ({
      logits: ops.sparseSoftmaxCrossEntropyGrad(dy, logits, labels, { ignoreIndex }),
    }),
  },
  xlog1py: { names: ['x', 'y'], backward: (dy, { x, y }) => ops.xlog1pyGrad(dy, x, y) },
  xlogy: { names: ['x', 'y'], backward: (dy, { x, y }) => ops.xlogyGrad(dy, x, y) },
  statelessUniform: {
    names: ['shape', 'seed'],
    backward(dy, { shape, seed }) {
      const maxval = tf.mul(dy, ops.statelessUniform(shape, seed));
      return { minval: tf.sub(dy, maxval), maxval };
    },
  },
  statelessNormal: {
    names: ['shape', 'seed'],
    backward: (dy, { shape, seed }) => ({
      mean: dy,
      stddev: tf.mul(dy, ops.statelessNormal(shape, seed)),
    }),
  },
  statelessParameterizedTruncatedNormal: {
    names: ['shape', 'seed'],
    backward: (dy, { means, stddevs, minvals, maxvals }, samples) =>
      ops.statelessParameterizedTruncatedNormalGrad(dy, samples, {
        means,
        stddevs,
        minvals,
        maxvals,
      }),
  },
  l2LossGrad: { names: ['dy', 't'] },
  logSoftmaxGrad: { names: ['dy', 'output'] },
  softmaxGrad: { names: ['dy', 'output'] },
  sparseSoftmaxCrossEntropyGrad: { names: ['dy', 'logits', 'labels'] },
  xlog1pyGrad: { names: ['dy', 'x', 'y'] },
  xlogyGrad: { names: ['dy', 'x', 'y'] },
  statelessParameterizedTruncatedNormalGrad: { names: ['dy', 'samples'] },
});

/**
 * @template From, To
 * @param {Record<string, From>} record
 * @param {(value: From, key: string) => To} change
 */
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/**
 * A result as TensorFlow.js holds it: in float32 or complex64.
 * @param {Tfjs} tf
 * @param {string} op
 * @param {{ data: Float32Array | Float64Array, shape: number[], dtype: string }} result
 */
function toTfTensor(tf, op, { data, shape, dtype }) {
  if (dtype.endsWith('float16'))
    throw new TypeError(`${op}: TensorFlow.js has no ${dtype} tensors`);
  const values = dtype === 'float32' ? data : new Float32Array(data);
  if (!dtype.startsWith('complex')) return tf.tensor(values, shape);
  const [real, imaginary] = [0, 1].map((part) => values.filter((_, i) => i % 2 === part));
  return tf.complex(tf.tensor(real, shape), tf.tensor(imaginary, shape));
}

/**
 * A gradient summed over the axes along which its operand was broadcast.
 * @param {Tfjs} tf
 * @param {TfTensor | undefined} gradient
 * @param {number[]} shape the operand's
 */
function fitTo(tf, gradient, shape) {
  if (!gradient) return tf.zeros(shape);
  const axes = tf.backend_util.getReductionAxes(shape, gradient.shape);
  return tf.reshape(axes.length > 0 ? tf.sum(gradient, axes) : gradient, shape);
}

/**
 * An argument as it is now. The caller may refill an array of labels, or advance a seed, before the
 * gradient is taken.
 * @param {Tfjs} tf
 * @param {string} op
 * @param {any} value
 * @returns {unknown}
 */
function snapshot(tf, op, value) {
  if (typeof value !== 'object' || value instanceof tf.Tensor) return value;
  if (Array.isArray(value)) return value.map((item) => snapshot(tf, op, item));
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  if (Array.isArray(value.data)) return { ...value, data: snapshot(tf, op, value.data) };
  return copyOf(input(op, 'an argument', value, true));
}

/**
 * Makes a result into a `tf.Tensor` that the tape knows to depend on the call's tensors.
 * @param {Tfjs} tf
 * @param {string} op
 * @param {Call} call
 * @param {Rule['backward']} backward
 * @param {Parameters<typeof toTfTensor>[2]} result
 */
function record(tf, op, call, backward, result) {
  const names = Object.keys(call).filter((name) => call[name] instanceof tf.Tensor);
  const inputs = names.map((name) => call[name]);
  const kept = backward && inputs.length > 0 && mapValues(call, (arg) => snapshot(tf, op, arg));

  /** @param {TfTensor} dy @param {TfTensor[]} saved */
  function gradFunc(dy, [output, ...saved]) {
    // Taking a gradient as constant would give a wrong second derivative without a word.
    if (!backward) throw new TypeError(`${op}: second derivatives are not supported`);
    const operands = Object.fromEntries(names.map((name, i) => [name, saved[i]]));
    const gradients = backward(dy, { ...kept, ...operands }, output);
    return names.map((name, i) => fitTo(tf, gradients[name], saved[i].shape));
  }

  return tf.customGrad((...args) => {
    const save = /** @type {(tensors: TfTensor[]) => void} */ (args.at(-1));
    const value = toTfTensor(tf, op, result);
    save([value, ...inputs]);
    return { value, gradFunc };
  })(...inputs);
}

/**
 * @param {Tfjs} tf
 * @param {OpName} op
 * @param {Rule} rule
 * @returns {(...args: any[]) => TfTensor | Record<string, TfTensor>}
 */
const bind =
  (tf, op, { names, backward }) =>
  (...args) => {
    const options = args[names.length];
    if (options?.out !== undefined) {
      throw new TypeError(
        `${op}: out is not an option here, because a tf.Tensor cannot be written to`,
      );
    }
    const result = /** @type {(...args: unknown[]) => any} */ (api[op])(...args);
    // Rounding samples afterwards could take them out of their bounds.
    if (names.includes('seed') && result.dtype !== 'float32') {
      throw new TypeError(`${op}: dtype is ${result.dtype}, but a tf.Tensor needs float32`);
    }
    const call = { ...options, ...Object.fromEntries(names.map((name, i) => [name, args[i]])) };
    /** @param {any} tensor */
    const recordOne = (tensor) => record(tf, op, call, backward, tensor);
    if (typeof result === 'number')
      return recordOne({ data: [result], shape: [], dtype: 'float64' });
    return result.data ? recordOne(result) : mapValues(result, recordOne);
  };

/**
 * The numeric ops on `tf.Tensor`s, differentiable by `tf.grad` and the optimizers.
 * @param {Tfjs} tf your own TensorFlow.js, as from `import * as tf from '@tensorflow/tfjs'`
 * @returns {TfjsOps}
 */
export function bindTfjs(tf) {
  if (typeof tf?.customGrad !== 'function') {
    throw new TypeError(
      "bindTfjs: pass TensorFlow.js itself, as from import * as tf from '@tensorflow/tfjs'",
    );
  }
  const ops = /** @type {TfjsOps} */ ({});
  const bound = mapValues(rulesFor(tf, ops), (rule, op) =>
    bind(tf, /** @type {OpName} */ (op), rule),
  );
  return Object.assign(ops, bound);
}
