// Accuracy cases, and the ops in wide numbers: a reference in doubles cannot judge float64.
import * as w from '../accuracy/wide.js';
import { largest, roundTo, tensorOf } from '../support/dtypes.js';

const { add, divide, exp, multiply, negate, ONE, rowsOf, subtract, sum, wide, ZERO } = w;

function analyse(row, temperature = 1) {
  const peak = row.reduce((best, value, k) => (value[0] > row[best][0] ? k : best), 0);
  const shifted = row.map((value) => divide(subtract(value, row[peak]), wide(temperature)));
  const terms = shifted.map(exp);
  const others = sum(terms.with(peak, ZERO));
  const [total, logTotal] = [add(ONE, others), w.ln1p(others)];
  return {
    logSumExp: add(row[peak], logTotal),
    logSoftmax: (k) => subtract(shifted[k], logTotal),
    softmax: (k) => divide(terms[k], total),
  };
}

const normalize = (name) => (logits, options) =>
  rowsOf(logits).flatMap((row) => {
    const at = analyse(row, options?.temperature)[name];
    return row.map((_, k) => at(k));
  });

export const logSoftmax = normalize('logSoftmax');
export const softmax = normalize('softmax');
export const logSumExp = (logits) => rowsOf(logits).map((row) => analyse(row).logSumExp);

export const sparseSoftmaxCrossEntropy = (logits, labels) =>
  rowsOf(logits).map((row, i) => negate(analyse(row).logSoftmax(labels.data[i])));

export const sparseSoftmaxCrossEntropyGrad = (dy, logits, labels) =>
  rowsOf(logits).flatMap((row, i) => {
    const at = analyse(row).softmax;
    const target = (k) => (k === labels.data[i] ? ONE : ZERO);
    return row.map((_, k) => multiply(wide(dy.data[i]), subtract(at(k), target(k))));
  });

export function logSoftmaxGrad(dy, output) {
  const outputs = rowsOf(output);
  return rowsOf(dy).flatMap((row, i) => {
    const total = sum(row);
    return row.map((value, k) => subtract(value, multiply(exp(outputs[i][k]), total)));
  });
}

export function softmaxGrad(dy, output) {
  const outputs = rowsOf(output);
  return rowsOf(dy).flatMap((row, i) => {
    const total = sum(row.map((value, k) => multiply(value, outputs[i][k])));
    return row.map((value, k) => multiply(outputs[i][k], subtract(value, total)));
  });
}

// A peak, the filler beside it and a temperature that round badly together, found by search.
const WORST_ROW = {
  float32: [-0.035251956433057785, -12.446374893188477, Math.fround(1.21)],
  float64: [0.7331567384304263, -9.529658635461658, 1],
};

/** How far below the peak a logit's probability underflows. */
const UNDERFLOW = { float32: 69, float64: 660 };

const onePeak = ({ rows, uniform }, length, low, high, reach = 1) =>
  rows(length, () => {
    const [peak, gap] = [uniform(-reach, reach), uniform(low, high)];
    return (k) => (k === 0 ? peak : peak - gap);
  });

export function logitCases(tools) {
  const { dtype, size, uniform, below, signed, rows, usual, hard } = tools;
  const scattered = (length, value) => rows(length, () => value);
  const between = (length, low, high) => scattered(length, () => uniform(low, high));
  const masked = (mask) => scattered(9000, (k) => (k % 4500 < 4200 ? mask : uniform(-8, 8)));
  const [tied, extreme] = [() => below(3) / 3, () => signed(largest(dtype))];
  return [
    usual('rows of 10', between(10, -4, 4)),
    usual('rows of 50,257', between(Math.min(size, 50257), -8, 8)),
    hard('one dominant logit', onePeak(tools, 2, 0, UNDERFLOW[dtype])),
    hard('a peak over equal logits', onePeak(tools, 250, 0, 9)),
    hard('a large peak over equal logits', onePeak(tools, 250, 4.9, 5, 300)),
    hard('a wide spread', between(100, -UNDERFLOW[dtype], 1)),
    hard('ties at the maximum', scattered(7, tied)),
    hard('logits near 1e8', between(100, 1e8 - 40, 1e8 + 40)),
    hard('the largest logits', scattered(9, extreme)),
    hard('masks of -Infinity', masked(-Infinity)),
    hard('masks of the lowest value', masked(-largest(dtype))),
    hard('one long row', between(10 * size, -8, 8)),
  ];
}

export function temperatureCases(tools) {
  const { dtype, size, rows, hard } = tools;
  const [peak, filler, worst] = WORST_ROW[dtype];
  const row = rows(Math.min(size, 50257), () => (k) => (k === 0 ? peak : filler));
  return [
    ...logitCases(tools),
    { ...hard('the worst peak over equal logits', row), options: { temperature: worst } },
    ...[0.7, 3].map((temperature) => ({
      ...hard(`temperature ${temperature}`, onePeak(tools, 2, 0, UNDERFLOW[dtype] * temperature)),
      options: { temperature: roundTo(temperature, dtype) },
    })),
  ];
}

export function labelCases(tools) {
  const { below, withArgs } = tools;
  return withArgs(logitCases(tools), (logits) => {
    const [count, length] = logits.shape;
    const data = Int32Array.from({ length: count }, () => (below(2) ? below(length) : 0));
    return [logits, { data, shape: [count] }];
  });
}

export function labelGradientCases(tools) {
  const dy = (count) => tools.vector(() => tools.uniform(-1, 1), count);
  return tools.withArgs(labelCases(tools), (x, labels) => [dy(x.shape[0]), x, labels]);
}

/** For a gradient that takes `dy` and the result of `forward`. */
export const outputCases = (forward) => (tools) => {
  const { dtype, uniform, rows, withArgs, constantRow } = tools;
  return withArgs(logitCases(tools), ({ data, shape }, { isHard }) => [
    rows(shape[1], isHard ? constantRow : () => () => uniform(-1, 1)),
    tensorOf(forward({ data: new Float64Array(data), shape }).data, dtype, shape),
  ]);
};
