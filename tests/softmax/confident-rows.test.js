// Where one class has nearly all the probability, 1 − p must not be found by subtraction.
import * as lanewise from 'lanewise';
import { REAL_DTYPES, tensorOf, valuesOf } from '../support/dtypes.js';
import '../support/matchers.js';
import { useLanewise } from '../support/threads.js';
import * as bounds from './bounds.js';

useLanewise();

const { exp } = Math;

/** Rows of zeros but for a peak of `gap` at their last place, along the first or the last axis. */
function confident(dtype, { gap, length, rows = 2, axis = -1, temperature = 1 }) {
  const shape = axis === 0 ? [length, rows] : [rows, length];
  const isPeak = (i) => (axis === 0 ? i >= (length - 1) * rows : i % length === length - 1);
  const filled = (atPeak, elsewhere) =>
    new Float64Array(rows * length).map((_, i) => (isPeak(i) ? atPeak : elsewhere));
  const other = 1 / (exp(gap / temperature) + (length - 1));
  return {
    logits: tensorOf(filled(gap, 0), dtype, shape),
    oneHot: tensorOf(filled(1, 0), dtype, shape),
    labels: new Int32Array(rows).fill(length - 1),
    options: { axis, temperature },
    peak: exp(gap / temperature) * other,
    /** The gradient of the peak's log-probability, times `factor`. */
    slopes: (factor) => filled(length - 1, -1).map((n) => (n * other * factor) / temperature),
  };
}

const ROWS = [
  ...[1, 1.25, 3, 8, 15, 20, 60].map((gap) => ({ gap, length: 2 })),
  { gap: 20, length: 33, temperature: 0.5 },
  { gap: 20, length: 67, rows: 5, axis: 0 },
  { gap: 12, length: 5000 },
  { gap: 30, length: 20011, rows: 3, axis: 0 },
  // In segments, and then too long to hold between passes.
  { gap: 30, length: 150_001, rows: 1 },
  { gap: 35, length: 1_900_001, rows: 1 },
];

describe.each(['float32', 'float64'])('in %s', (dtype) => {
  test.each(ROWS)('every component of each gradient is relatively right for %j', (row) => {
    const { logits, oneHot, labels, options, peak, slopes } = confident(dtype, row);
    const expectSlopes = (result, factor) =>
      expect(valuesOf(result)).toBeWithin(slopes(factor), bounds.softmax(dtype));
    const backward = (op) => lanewise[`${op}Grad`](oneHot, lanewise[op](logits, options), options);

    expectSlopes(backward('logSoftmax'), 1);
    expectSlopes(backward('softmax'), peak);
    expectSlopes(lanewise.sparseSoftmaxCrossEntropyGrad(1, logits, labels, options), -1);
    expectSlopes(lanewise.softmaxCrossEntropyGrad(1, logits, oneHot, options), -1);
  });
});

test.each(REAL_DTYPES)('a %s output that has rounded to 1 still has its gradient', (dtype) => {
  const output = tensorOf([1, 2 ** -14], dtype);
  const gradient = lanewise.softmaxGrad(tensorOf([1, 0], dtype), output);
  expect(valuesOf(gradient)[0]).toBe(2 ** -14);
});

test('the gradient of logSoftmax keeps the sign of an infinite dy', () => {
  const output = lanewise.logSoftmax([0, 1, 2]);
  const { data } = lanewise.logSoftmaxGrad([Infinity, 0, 0], output);
  expect([...data]).toEqual([NaN, -Infinity, -Infinity]);
});

test('half logits give a float32 logSumExp, which tells 99.2% from certainty', () => {
  const { data, dtype } = lanewise.logSumExp(tensorOf([25, 20, 18], 'float16'));
  expect(dtype).toBe('float32');
  expect(exp(25 - data[0])).toBeCloseTo(1 / (1 + exp(-5) + exp(-7)), 5);
});
