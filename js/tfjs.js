// The ops on tf.Tensors. Each gradient is one call to the op's own …Grad op.

import * as api from './api.js';
import { indices, tensor } from './bridge/arguments.js';
import { describe } from './bridge/errors.js';
import { invoke } from './bridge/module.js';
import { signatures } from './bridge/op.js';

/** @import { Rank, Scalar, Tensor as TfTensor } from '@tensorflow/tfjs-core' */
/** @import { TensorLike } from './types.js' */

/**
 * The part of TensorFlow.js that is used, which `@tensorflow/tfjs` and `tfjs-core` both have.
 * @typedef {Pick<typeof import('@tensorflow/tfjs-core'),
 *   'Tensor' | 'complex' | 'customGrad' | 'tensor' | 'tidy' | 'zeros'>} Tfjs
 */
/** @typedef {Exclude<keyof typeof api, 'allocate' | 'foldIn' | 'scalarSummary' | 'splitSeed'>} OpName */
/** @template {OpName} Op @typedef {Parameters<(typeof api)[Op]>} ArgumentsOf */
/** @template {OpName} Op @typedef {ReturnType<(typeof api)[Op]>} ResultOf */
/**
 * An op with `tf.Tensor`s for results. A rank that does not follow from an argument's is inferred
 * from the result's use, as that of `tf.sum` is, or left open if there are several results.
 * @template {OpName} Op
 * @typedef {Op extends 'l2Loss' ? (...args: ArgumentsOf<Op>) => Scalar
 *   : Op extends 'softmax' | 'logSoftmax'
 *     ? <R extends Rank = Rank>(logits: TfTensor<R> | TensorLike, options?: ArgumentsOf<Op>[1]) => TfTensor<R>
 *   : ResultOf<Op> extends { data: unknown }
 *     ? <T extends TfTensor = TfTensor>(...args: ArgumentsOf<Op>) => T
 *   : (...args: ArgumentsOf<Op>) => Record<keyof ResultOf<Op>, TfTensor<any>>
 * } TfjsOp
 */
/** @typedef {{ [Op in OpName]: TfjsOp<Op> }} TfjsOps */
/** @typedef {Record<string, (...args: any[]) => any>} Functions */

const FUNCTIONS = /** @type {Functions} */ (api);

const NO_LABEL_GRADIENT =
  'labels have no gradient, but these depend on what is being trained. ' +
  'The order is (logits, labels); labels.arraySync() makes them constants';

/**
 * @template From, To
 * @param {Record<string, From>} record
 * @param {(value: From, key: string) => To} change
 */
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** @param {Tfjs} tf @param {unknown} value */
const isOptions = (tf, value) => describe(value) === 'an object' && !(value instanceof tf.Tensor);

/** @param {object} [options] */
const withoutDtype = (options) =>
  Object.fromEntries(Object.entries(options ?? {}).filter(([name]) => name !== 'dtype'));

/**
 * A result as TensorFlow.js holds it: in float32, complex64 or int32.
 * @param {Tfjs} tf @param {string} op
 * @param {{ data: Float32Array | Float64Array | Int32Array, shape: number[], dtype: string }} result
 */
function toTfTensor(tf, op, { data, shape, dtype }) {
  if (dtype.endsWith('float16')) {
    throw new TypeError(`${op}: TensorFlow.js has no ${dtype} tensors`);
  }
  if (dtype === 'int32') return tf.tensor(data, shape, dtype);
  const values = dtype === 'float32' ? data : new Float32Array(data);
  if (!dtype.startsWith('complex')) return tf.tensor(values, shape);
  const [real, imaginary] = [0, 1].map((part) => values.filter((_, i) => i % 2 === part));
  return tf.complex(tf.tensor(real, shape), tf.tensor(imaginary, shape));
}

/**
 * A float32 `tf.Tensor`'s values; anything else as it is. Most back ends copy to give these, so they
 * are read once for the op and its gradient.
 * @param {Tfjs} tf @param {unknown} value
 */
const download = (tf, value) =>
  value instanceof tf.Tensor && value.dtype === 'float32' && !value.isDisposed
    ? { data: value.dataSync(), shape: value.shape }
    : value;

/**
 * An argument as it is now. The caller may refill an array of labels, or advance a seed, before the
 * gradient is taken.
 * @param {string} op @param {any} value
 * @returns {unknown}
 */
function snapshot(op, value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => snapshot(op, item));
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  if (Array.isArray(value.data)) return { ...value, data: snapshot(op, value.data) };
  return invoke(op, 'copy', [indices(`${op}: an argument`, value), null]);
}

/**
 * Records `make()` as depending on `inputs`, with a gradient that throws. Taking it as a constant
 * would give a wrong gradient without a word.
 * @param {Tfjs} tf @param {TfTensor[]} inputs @param {string} message @param {() => TfTensor} make
 */
function withoutGradient(tf, inputs, message, make) {
  const gradFunc = () => {
    throw new TypeError(message);
  };
  return tf.customGrad(() => ({ value: make(), gradFunc }))(...inputs);
}

/**
 * Calls an op that has no gradient. Its float results are recorded as depending on `inputs`.
 * @param {Tfjs} tf @param {string} op @param {unknown[]} args @param {TfTensor[]} inputs
 * @returns {any}
 */
function callWithoutGradient(tf, op, args, inputs) {
  const reason = op.endsWith('Grad')
    ? 'second derivatives are not supported'
    : 'this op has no gradient';
  /** @param {any} result */
  function record(result) {
    const make = () => toTfTensor(tf, op, result);
    return result.dtype === 'int32'
      ? make()
      : withoutGradient(tf, inputs, `${op}: ${reason}`, make);
  }
  const results = FUNCTIONS[op](...args);
  return results.data ? record(results) : mapValues(results, record);
}

/**
 * Calls an op, and records its …Grad op as its gradient. That takes `dy`, and then the op's
 * arguments or its result. It gives gradients by name, or just that of the first argument. Classes
 * and seeds are whole numbers, so theirs are zero.
 * @param {Tfjs} tf @param {string} op @param {any[]} args
 */
function callWithGradient(tf, op, args) {
  const names = Object.keys(signatures[op].positional);
  const options = args[names.length];
  const hasOptions = isOptions(tf, options);
  const given = {
    ...(hasOptions && options),
    ...Object.fromEntries(names.map((name, i) => [name, args[i]])),
  };
  const values = mapValues(given, (value) => download(tf, value));
  const leading = () => names.map((name) => values[name]);
  const settings = () => (hasOptions ? mapValues(options, (_, name) => values[name]) : options);

  const returned = FUNCTIONS[op](...leading(), settings());
  const result =
    typeof returned === 'number' ? { data: [returned], shape: [], dtype: 'float64' } : returned;
  // Rounding samples afterwards could take them out of their bounds.
  if (names.includes('seed') && result.dtype !== 'float32') {
    throw new TypeError(`${op}: dtype is ${result.dtype}, but a tf.Tensor needs float32`);
  }
  const operands = Object.keys(given).filter((name) => given[name] instanceof tf.Tensor);
  if (operands.length === 0) return toTfTensor(tf, op, result);
  for (const name in given) {
    const isDownloaded = values[name] !== given[name];
    if (!isDownloaded) values[name] = snapshot(op, given[name]);
  }

  // The tape visits this stand-in only if the labels depend on what is being differentiated.
  const inputs = operands.map((name) =>
    name === 'labels' && signatures[op].positional.labels === tensor
      ? withoutGradient(tf, [given.labels], `${op}: ${NO_LABEL_GRADIENT}`, () => tf.zeros([]))
      : given[name],
  );

  /** @param {TfTensor} dy */
  function gradFunc(dy) {
    const rest =
      names[0] in signatures[`${op}Grad`].positional
        ? [...leading(), settings()]
        : [result, withoutDtype(settings())];
    const found = callWithoutGradient(tf, `${op}Grad`, [dy, ...rest], [dy, ...inputs]);
    const gradients = found instanceof tf.Tensor ? { [names[0]]: found } : found;
    return operands.map((name, i) => gradients[name] ?? tf.zeros(inputs[i].shape));
  }
  return tf.customGrad(() => ({ value: toTfTensor(tf, op, result), gradFunc }))(...inputs);
}

/** @param {Tfjs} tf @param {string} op @param {any[]} args */
function callOp(tf, op, args) {
  if (args.some((arg) => arg?.out !== undefined)) {
    throw new TypeError(
      `${op}: out is not an option here, because a tf.Tensor cannot be written to`,
    );
  }
  if (`${op}Grad` in signatures) return callWithGradient(tf, op, args);
  const inputs = args
    .flatMap((arg) => (isOptions(tf, arg) ? Object.values(arg) : [arg]))
    .filter((arg) => arg instanceof tf.Tensor);
  return callWithoutGradient(tf, op, args, inputs);
}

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
  /** @type {Functions} */
  const ops = {};
  for (const op in signatures) {
    ops[op] = (...args) => tf.tidy(() => callOp(tf, op, args));
  }
  return /** @type {TfjsOps} */ (ops);
}
