// The inputs that models really produce, and that naive formulas get wrong.
import { divide, exp, ln1p, multiply, subtract, wide } from '../accuracy/wide.js';
import * as bounds from './bounds.js';
import { logSoftmax, sparseSoftmaxCrossEntropy } from 'lanewise';
import { operandNames } from '../catalog/index.js';
import { expectRight, run } from '../ops/checks.js';
import { FULL_DTYPES, HALF_DTYPES, largest, tensorOf, valuesOf } from '../support/dtypes.js';
import { relative } from '../support/matchers.js';
import { seededRandom, spreadTensor } from '../support/random.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

const LOGIT_OPS = [
  'logSoftmax',
  'softmax',
  'logSumExp',
  'sparseSoftmaxCrossEntropy',
  'sparseSoftmaxCrossEntropyGrad',
];

function expectAllRight(values, dtype, ops = LOGIT_OPS) {
  const logits = tensorOf(values, dtype);
  const labels = { data: Int32Array.of(values.length >> 1), shape: [] };
  for (const op of ops) {
    expectRight({ op, args: operandNames(op).map((name) => ({ dy: 1, logits, labels })[name]) });
  }
}

describe.each(FULL_DTYPES)('%s logits', (dtype) => {
  const max = largest(dtype);

  // Each is made from a row of ordinary logits.
  const ROWS = {
    'near 1e8': (row) => row.map((value) => value + 1e8),
    'near -1e8': (row) => row.map((value) => value - 1e8),
    'of ±1e8': (row) => row.map((value) => (value < 0 ? -1e8 : 1e8)),
    'of ± the largest value': (row) => row.map((value) => (value < 0 ? -max : max)),
    'all at the lowest value': (row) => row.fill(-max),
    'with one dominant': (row) => row.fill(45, row.length >> 1, (row.length >> 1) + 1),
    'with a dominant last one': (row) => row.fill(30, -1),
    'with ties at the maximum': (row) => row.map((value) => (value > 6 ? 30 : value)),
    'that rise all along': (row) => row.map((_, i) => (100 * i) / row.length),
    'spread until they underflow': (row) =>
      row.map((value) => value * (dtype === 'float32' ? 8 : 50)),
  };

  test.each(Object.keys(ROWS))('%s', (name) => {
    for (const length of [3, 37, 20_011]) {
      expectAllRight(ROWS[name](valuesOf(seededRandom().tensor([length], dtype, -8, 8))), dtype);
    }
  });

  test.each([-Infinity, -max])('masked by %p over whole vectors, tiles and halves', (mask) => {
    const length = 70_001;
    const spans = [
      [0, 16],
      [0, 40_000],
      [30_000, length],
      [1, length - 1],
      [0, length - 1],
    ];
    for (const [start, end] of spans) {
      const row = valuesOf(seededRandom().tensor([length], dtype, -8, 8));
      expectAllRight(row.fill(mask, start, end), dtype, [
        'logSoftmax',
        'softmax',
        'sparseSoftmaxCrossEntropy',
      ]);
    }
  });

  test('in a row of a million, all equal but one', () => {
    expectAllRight(new Float64Array(1e6).fill(0.1).fill(17, 5e5, 5e5 + 1), dtype, [
      'logSoftmax',
      'softmax',
    ]);
  });
});

test.each(HALF_DTYPES)(
  '%s rows of equal values neither saturate nor overflow their sum',
  (dtype) => {
    for (const length of [5000, 70_000]) expectAllRight(new Float64Array(length).fill(11), dtype);
  },
);

describe.each(['logSoftmax', 'softmax'])('%s with a temperature', (op) => {
  const max = largest('float32');

  test.each([
    ['that brings an overflowing difference back in range', [max, -max, 0], 4],
    ['as large as the logits', [max, -max, 0], max],
    ['that takes the logits out of range', [1e30, 0, 1e30], 1e-20],
    ['whose reciprocal overflows', [0, 1e-44, 3e-44], 1e-44],
    ['on large, close logits', [1e6, 1e6 + 1, 1e6 + 2], 0.7],
  ])('%s', (_, logits, temperature) => {
    expectRight({ op, args: [tensorOf(logits)], options: { temperature } });
  });

  test.each([0.3, 0.7, 1.7])('of %p keeps its bound down to underflow', (temperature) => {
    const logits = seededRandom().tensor(
      [20_000, 2],
      'float32',
      -40 * temperature,
      40 * temperature,
    );
    expectRight({ op, args: [logits], options: { temperature } });
  });
});

describe('float32 gradients', () => {
  test.each(['logSoftmax', 'softmax'])('%sGrad keeps its bound on peaked rows', (op) => {
    for (const temperature of [1, 0.3]) {
      const options = { temperature };
      const [output] = run({
        op,
        args: [seededRandom().tensor([500, 37], 'float32', -40, 40)],
        options,
      });
      expectRight({ op: `${op}Grad`, args: [spreadTensor([500, 37], -20, 16), output], options });
    }
  });

  test.each(['logSoftmaxGrad', 'softmaxGrad'])(
    '%s keeps its bound over a million equal terms',
    (op) => {
      const output = tensorOf(
        new Float32Array(1e6).fill(op === 'softmaxGrad' ? 1e-6 : Math.log(1e-6)),
      );
      expectRight({ op, args: [0.1, output] });
    },
  );
});

// Where TensorFlow's answer is wrong: rows of docs/differences.md.

test('logSoftmax([0, -20]) starts with -2.06e-9, not 0', () => {
  expect(logSoftmax(Float32Array.of(0, -20))).toBeWithin([-2.0611536e-9, -20], relative(1e-5));
});

test('the cross-entropy of [0, -20] with label 0 is 2.06e-9, not 0', () => {
  expect(sparseSoftmaxCrossEntropy(Float32Array.of(0, -20), 0)).toBeWithin(
    2.0611536e-9,
    relative(1e-5),
  );
});

test('logSoftmax of 70,000 equal float16 logits is -11.16, not -Infinity', () => {
  const filled = (value) => new Float64Array(70_000).fill(value);
  expect(logSoftmax(tensorOf(filled(11), 'float16'))).toBeWithin(
    filled(-Math.log(70_000)),
    relative(1e-6),
  );
});

// Found by search: (filler − peak) / temperature rounds badly twice, and alike for every filler.
test.each([
  ['float32', 0.2821517288684845, -9.0005464553833, Math.fround(0.7)],
  ['float64', -0.8052601727413293, -16.805598234822483, 1.21],
])(
  '%s logSoftmax keeps its bound over a million equal logits',
  (dtype, peak, filler, temperature) => {
    const logits = tensorOf(new Float64Array(1e6).fill(filler).fill(peak, 0, 1), dtype);
    const z = divide(subtract(wide(filler), wide(peak)), wide(temperature));
    const logTotal = ln1p(multiply(wide(1e6 - 1), exp(z)));
    const [miss] = subtract(wide(-logSoftmax(logits, { temperature }).data[0]), logTotal);
    expect(Math.abs(miss)).toBeLessThan(bounds.logSoftmax(dtype)(logTotal[0]));
  },
);
