import { between, maskedLogits, realLogits, realLogitsFrom, zipfLogits } from '../bench/inputs.js';
import * as crossEntropy from '../reference/cross-entropy.js';
import * as reference from '../reference/softmax.js';
import * as accuracy from '../softmax/accuracy.js';
import * as bounds from '../softmax/bounds.js';
import * as loops from '../softmax/loops.js';
import { largest, smallest, tensorOf, valuesOf } from '../support/dtypes.js';
import * as kinds from './arguments.js';

const { anySpecial, axis, classes, EITHER, floats, out, refusing, temperature, value } = kinds;
const { log } = Math;

const logits = floats('logits', [-8, 8], { specials: anySpecial });
const labels = classes('labels');
const softLabels = floats('labels', ({ length }) => [0, 2 / (length + 1)], {
  specials: () => [NaN, 0, 1],
});
const dy = floats('dy', [-2, 2], { specials: () => [NaN, 0] });
const rowDy = floats('dy', [-2, 2], { per: 'row' });

// These do not sum to 1, so none may be above 3/4, which would count as 1 less the others.
const probabilities = floats('output', ({ length }) => [0, 1.5 / (length + 1)], {
  specials: (dtype) => [NaN, 0, 0.5, smallest(dtype)],
});
const logProbabilities = floats('output', ({ length }) => [-log(length) - 3, -log(length)], {
  specials: (dtype) => [NaN, -Infinity, -largest(dtype), 0],
});

const ignoreIndex = value('ignoreIndex', ({ random }) => random.below(5) - 1, [
  ...refusing([0.5, NaN], EITHER, /ignoreIndex/),
  ...refusing(['0', null], TypeError, /ignoreIndex/),
]);

const labelSmoothing = value('labelSmoothing', ({ random }) => random.below(5) / 4, [
  ...refusing([-0.1, 1.5, NaN], RangeError, /labelSmoothing must be from 0 to 1/),
  ...refusing(['0', null], TypeError, /labelSmoothing/),
]);

const options = [axis, temperature, kinds.dtype, out];
const onRows = { unit: 'row', options, golden: { file: 'softmax' } };
const onLabels = { ...onRows, options: [...options, ignoreIndex], minLength: 1 };
const onSoftLabels = { ...onRows, options: [...options, labelSmoothing] };

const MEDIUM = [257, 1000];
const real = { label: 'real', inputs: { logits: realLogits } };

const ONE_ROW = [1, 50257];
const BATCH = [128, 1000];

function oneHot({ random, shape: [rows, length], dtype }) {
  const values = new Float64Array(rows * length);
  for (let row = 0; row < rows; row++) values[row * length + random.below(length)] = 1;
  return tensorOf(values, dtype, [rows, length]);
}

/** The logits of `input` with noise, as a quantised copy of their model would give. */
const noisy = (input) => (cell) => {
  const noise = valuesOf(between(-0.5, 0.5)(cell));
  const values = Float64Array.from(valuesOf(input(cell)), (logit, i) => logit + noise[i]);
  return tensorOf(values, cell.dtype, cell.shape);
};

function composedLogSumExp(m, x, along = -1) {
  const max = m.max(x, along);
  return m.add(max, m.log(m.sum(m.exp(m.sub(x, max)), along)));
}

export const logSoftmax = {
  ...onRows,
  args: [logits],
  reference: reference.logSoftmax,
  bound: bounds.logSoftmax,
  accuracy: {
    cases: accuracy.temperatureCases,
    exact: accuracy.logSoftmax,
    tensorflow: 'tf.nn.log_softmax(logits / temperature)',
  },
  bench: {
    cells: [
      { shape: [1, 4] },
      { shape: [1, 100] },
      { shape: [1, 1001] },
      { shape: [1, 50257], ...real, native: true },
      { shape: [1000, 1003], native: true },
      { shape: [10001, 10], native: true },
      { shape: [1, 50257], dtype: 'float64', ...real, native: true },
      { shape: [21, 128, 128], label: 'axis 0', inputs: { axis: 0 } },
      { shape: [50257, 3], label: 'axis 0', inputs: { axis: 0 }, extra: true },
      { shape: [50001, 2], native: true, extra: true },
      { shape: [8, 128256], label: 'Zipf', inputs: { logits: zipfLogits }, extra: true },
      { shape: [4, 50257], label: 'masked', inputs: { logits: maskedLogits }, extra: true },
      { shape: [599, 50257], ...real, native: true, extra: true },
      { shape: MEDIUM, dtype: 'float16', extra: true },
    ],
    loops: { loop: loops.logSoftmax },
    formulas: {
      own: (m, { logits, axis = -1 }) => m.logSoftmax(logits, axis),
      composed: (m, { logits, axis }) => m.sub(logits, composedLogSumExp(m, logits, axis)),
    },
    native: {
      tensorflow: 'tf.raw_ops.LogSoftmax(logits=logits)',
      torch: 'torch.log_softmax(logits, -1)',
    },
  },
};

export const softmax = {
  ...onRows,
  args: [logits],
  reference: reference.softmax,
  bound: bounds.softmax,
  accuracy: {
    cases: accuracy.temperatureCases,
    exact: accuracy.softmax,
    tensorflow: 'tf.nn.softmax(logits / temperature)',
  },
  bench: {
    cells: [{ shape: MEDIUM }, { shape: [5001, 10], extra: true }],
    loops: { loop: loops.softmax },
    formulas: { own: (m, { logits }) => m.softmax(logits) },
  },
};

export const logSumExp = {
  ...onRows,
  args: [logits],
  results: 'widened',
  reference: reference.logSumExp,
  bound: bounds.logSumExp,
  accuracy: {
    cases: accuracy.temperatureCases,
    exact: accuracy.logSumExp,
    tensorflow: 'tf.reduce_logsumexp(logits / temperature, -1)',
  },
  bench: {
    cells: [{ shape: MEDIUM }],
    loops: { loop: loops.logSumExp },
    formulas: {
      own: (m, { logits }) => m.logSumExp(logits),
      composed: (m, { logits }) => composedLogSumExp(m, logits),
    },
  },
};

export const sparseSoftmaxCrossEntropy = {
  ...onLabels,
  args: [logits, labels],
  results: 'widened',
  reference: crossEntropy.sparseSoftmaxCrossEntropy,
  bound: bounds.logSoftmax,
  accuracy: {
    cases: accuracy.labelCases,
    exact: accuracy.sparseSoftmaxCrossEntropy,
    tensorflow: 'tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)',
  },
  bench: {
    cells: [{ shape: MEDIUM }, { shape: [5001, 10], extra: true }],
    loops: { loop: loops.sparseSoftmaxCrossEntropy },
    formulas: {
      own: (m, { logits, labels }) => m.crossEntropy?.(logits, labels),
      logSoftmax: (m, { logits, labels }) => m.mul(m.pick(m.logSoftmax(logits, -1), labels), -1),
      softmax: (m, { logits, labels }) => m.mul(m.log(m.pick(m.softmax(logits), labels)), -1),
      logSumExp: (m, { logits, labels }) => m.sub(m.logSumExp(logits), m.pick(logits, labels)),
    },
  },
};

export const logSoftmaxGrad = {
  ...onRows,
  args: [dy, logProbabilities],
  reference: reference.logSoftmaxGrad,
  bound: bounds.softmaxGradient,
  accuracy: {
    cases: accuracy.outputCases(reference.logSoftmax),
    exact: accuracy.logSoftmaxGrad,
    // A tape would compute the output again, so this is the formula that it applies.
    tensorflow: 'dy - tf.reduce_sum(dy, -1, True) * tf.exp(output)',
  },
  bench: {
    cells: [{ shape: MEDIUM }],
    loops: { loop: loops.logSoftmaxGrad },
    formulas: { composed: (m, { dy, output }) => m.sub(dy, m.mul(m.exp(output), m.sum(dy, -1))) },
  },
};

export const softmaxGrad = {
  ...onRows,
  args: [dy, probabilities],
  reference: reference.softmaxGrad,
  bound: bounds.softmaxGradient,
  accuracy: {
    cases: accuracy.outputCases(reference.softmax),
    exact: accuracy.softmaxGrad,
    tensorflow: '(dy - tf.reduce_sum(dy * output, -1, True)) * output',
  },
  bench: {
    cells: [{ shape: MEDIUM, copyBound: true }],
    loops: { loop: loops.softmaxGrad },
    formulas: {
      composed: (m, { dy, output }) => m.mul(m.sub(dy, m.sum(m.mul(dy, output), -1)), output),
    },
  },
};

export const sparseSoftmaxCrossEntropyGrad = {
  ...onLabels,
  args: [rowDy, logits, labels],
  reference: crossEntropy.sparseSoftmaxCrossEntropyGrad,
  bound: bounds.softmax,
  accuracy: {
    cases: accuracy.withRowDy(accuracy.labelCases),
    exact: accuracy.sparseSoftmaxCrossEntropyGrad,
    tensorflow:
      'gradient(lambda x: tf.nn.sparse_softmax_cross_entropy_with_logits(labels, x), dy, logits)',
  },
  bench: {
    cells: [{ shape: MEDIUM, inputs: { dy: 0.5 } }],
    loops: { loop: loops.sparseSoftmaxCrossEntropyGrad },
    formulas: {
      composed: (m, { dy, logits, labels }, { shape }) =>
        m.mul(m.subtractOneHot(m.softmax(logits), labels, shape), dy),
    },
  },
};

export const logSumExpGrad = {
  ...onRows,
  args: [rowDy, logits],
  reference: reference.logSumExpGrad,
  bound: bounds.softmax,
  accuracy: {
    cases: accuracy.withRowDy(accuracy.logitCases),
    exact: accuracy.logSumExpGrad,
    tensorflow: 'gradient(lambda x: tf.reduce_logsumexp(x, -1), dy, logits)',
  },
  bench: {
    cells: [{ shape: MEDIUM, inputs: { dy: 0.5 }, extra: true }],
    loops: { loop: loops.logSumExpGrad },
    formulas: { composed: (m, { dy, logits }) => m.mul(m.softmax(logits), dy) },
  },
};

export const entropy = {
  ...onRows,
  args: [logits],
  results: 'widened',
  reference: reference.entropy,
  bound: bounds.softmax,
  accuracy: {
    cases: accuracy.temperatureCases,
    exact: accuracy.entropy,
    tensorflow:
      '-tf.reduce_sum(tf.math.multiply_no_nan(tf.nn.log_softmax(logits / temperature), tf.nn.softmax(logits / temperature)), -1)',
  },
  bench: {
    cells: [
      { shape: ONE_ROW, ...real },
      { shape: [1, 151936], label: 'Zipf', inputs: { logits: zipfLogits } },
      { shape: [1, 32000], label: 'Zipf', inputs: { logits: zipfLogits }, extra: true },
      { shape: [1, 262144], label: 'Zipf', inputs: { logits: zipfLogits }, extra: true },
    ].map((cell) => ({ ...cell, target: { js: 5 } })),
    loops: { loop: loops.entropy },
    formulas: {
      composed(m, { logits }) {
        const logP = m.logSoftmax(logits);
        return m.mul(m.sum(m.mul(m.exp(logP), logP)), -1);
      },
      shifted(m, { logits }) {
        const z = m.sub(logits, m.max(logits));
        const terms = m.exp(z);
        const total = m.sum(terms);
        return m.sub(m.log(total), m.div(m.sum(m.mul(terms, z)), total));
      },
    },
  },
};

export const klDivergence = {
  ...onRows,
  args: ['pLogits', 'qLogits'].map((name) => floats(name, [-8, 8], { specials: anySpecial })),
  results: 'widened',
  reference: reference.klDivergence,
  bound: bounds.klDivergence,
  accuracy: {
    cases: accuracy.divergenceCases,
    exact: accuracy.klDivergence,
    tensorflow:
      'tf.reduce_sum(tf.math.multiply_no_nan(tf.nn.log_softmax(pLogits / temperature) - tf.nn.log_softmax(qLogits / temperature), tf.nn.softmax(pLogits / temperature)), -1)',
  },
  bench: {
    cells: [
      {
        shape: ONE_ROW,
        label: 'real',
        inputs: { pLogits: realLogits, qLogits: noisy(realLogits) },
      },
      { shape: [1, 151936], label: 'Zipf', inputs: { pLogits: zipfLogits, qLogits: zipfLogits } },
      {
        shape: ONE_ROW,
        label: 'flat against peaked',
        inputs: { pLogits: realLogitsFrom(5), qLogits: realLogits },
        extra: true,
      },
    ].map((cell) => ({ ...cell, target: { js: 5 } })),
    loops: { loop: loops.klDivergence },
    formulas: {
      composed(m, { pLogits, qLogits }) {
        const logP = m.logSoftmax(pLogits);
        return m.sum(m.mul(m.exp(logP), m.sub(logP, m.logSoftmax(qLogits))));
      },
    },
  },
};

export const softmaxCrossEntropy = {
  ...onSoftLabels,
  args: [logits, softLabels],
  results: 'widened',
  reference: crossEntropy.softmaxCrossEntropy,
  bound: bounds.ofTerms,
  accuracy: {
    cases: accuracy.softLabelCases,
    exact: accuracy.softmaxCrossEntropy,
    tensorflow: 'tf.nn.softmax_cross_entropy_with_logits(labels, logits)',
  },
  bench: {
    cells: [{ shape: BATCH, inputs: { labels: oneHot } }],
    loops: { loop: loops.softmaxCrossEntropy },
    formulas: {
      composed: (m, { logits, labels }) =>
        m.mul(m.sum(m.mul(m.logSoftmax(logits, -1), labels), -1), -1),
    },
  },
};

export const softmaxCrossEntropyGrad = {
  ...onSoftLabels,
  args: [rowDy, logits, softLabels],
  reference: crossEntropy.softmaxCrossEntropyGrad,
  bound: bounds.ofTerms,
  accuracy: {
    cases: accuracy.withRowDy(accuracy.softLabelCases),
    exact: accuracy.softmaxCrossEntropyGrad,
    // TensorFlow's fused op takes the labels to sum to 1.
    tensorflow:
      'gradient(lambda x: -tf.reduce_sum(tf.math.multiply_no_nan(tf.nn.log_softmax(x), labels), -1), dy, logits)',
  },
  bench: {
    cells: [{ shape: BATCH, inputs: { dy: 0.5, labels: oneHot } }],
    loops: { loop: loops.softmaxCrossEntropyGrad },
    formulas: {
      composed: (m, { dy, logits, labels }) => m.mul(m.sub(m.softmax(logits), labels), dy),
    },
  },
};
