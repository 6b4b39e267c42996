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
    logSumExp: add(divide(row[peak], wide(temperature)), logTotal),
    /** softmax − 1, without cancellation. */
    lessOne: (k) =>
      k === peak ? negate(divide(others, total)) : subtract(divide(terms[k], total), ONE),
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
const analyseRows = (logits, options) =>
  rowsOf(logits).map((row) => ({ ...analyse(row, options?.temperature), row }));

export const logSumExp = (logits, options) =>
  analyseRows(logits, options).map((each) => each.logSumExp);

/** Σ weight · value(k), where a weight of 0 adds 0. */
const weightedSum = (weights, value) =>
  sum(weights.map((weight, k) => (weight[0] === 0 ? ZERO : multiply(weight, value(k)))));

const expectation = (p, value) =>
  weightedSum(
    p.row.map((_, k) => p.softmax(k)),
    value,
  );

export const entropy = (logits, options) =>
  analyseRows(logits, options).map((p) => negate(expectation(p, p.logSoftmax)));

export function klDivergence(pLogits, qLogits, options) {
  const q = analyseRows(qLogits, options);
  return analyseRows(pLogits, options).map((p, i) =>
    expectation(p, (k) => subtract(p.logSoftmax(k), q[i].logSoftmax(k))),
  );
}

/** dy times `slope(row, i, k)`, for element k of row i. */
const perRowGradient = (dy, logits, slope) =>
  analyseRows(logits).flatMap((p, i) =>
    p.row.map((_, k) => multiply(wide(dy.data[i]), slope(p, i, k))),
  );

export const logSumExpGrad = (dy, logits) => perRowGradient(dy, logits, (p, _, k) => p.softmax(k));

export const sparseSoftmaxCrossEntropy = (logits, labels) =>
  analyseRows(logits).map((p, i) => negate(p.logSoftmax(labels.data[i])));

export const sparseSoftmaxCrossEntropyGrad = (dy, logits, labels) =>
  perRowGradient(dy, logits, (p, i, k) => (k === labels.data[i] ? p.lessOne(k) : p.softmax(k)));

export function softmaxCrossEntropy(logits, labels) {
  const weights = rowsOf(labels);
  return analyseRows(logits).map((p, i) => negate(weightedSum(weights[i], p.logSoftmax)));
}

export function softmaxCrossEntropyGrad(dy, logits, labels) {
  const weights = rowsOf(labels);
  const totals = weights.map(sum);
  return perRowGradient(dy, logits, (p, i, k) =>
    subtract(multiply(p.softmax(k), totals[i]), weights[i][k]),
  );
}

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

/** Labels that sum to 1 in each row that has any. Masked and extreme classes have none. */
export function softLabelCases(tools) {
  const { dtype, uniform, withArgs } = tools;
  return withArgs(logitCases(tools), (logits) => {
    const labels = rowsOf(logits).flatMap((row) => {
      const weights = row.map(([logit]) => (Math.abs(logit) < 1e30 ? uniform(0, 1) : 0));
      const total = weights.reduce((a, b) => a + b) || 1;
      return weights.map((weight) => weight / total);
    });
    return [logits, tensorOf(labels, dtype, logits.shape)];
  });
}

/** The cases of an op with a result for each row, with a `dy` put first. */
export const withRowDy = (makeCases) => (tools) => {
  const dy = (count) => tools.vector(() => tools.uniform(-1, 1), count);
  return tools.withArgs(makeCases(tools), (x, ...others) => [
    dy(x.shape[0]),
    x,
    ...others.slice(0, -1),
  ]);
};

export function divergenceCases(tools) {
  const { dtype, size, uniform, rows, withArgs, usual, hard } = tools;
  const changed = ({ data, shape }, change) =>
    tensorOf(Float64Array.from(data, change), dtype, shape);
  const between = (length, low, high) => rows(length, () => () => uniform(low, high));
  const long = Math.min(size, 50257);
  const peaks = (length, low, high) => onePeak(tools, length, low, high);
  const pair = (make) => [make(), make()];
  const hidden = (value, i) => (i % 2 ? -1e30 : value);
  const dominated = peaks(2, 0, 69);
  return [
    ...withArgs(logitCases(tools), (p) => [p, changed(p, (value) => value + uniform(-1, 1))]),
    usual('unrelated rows', ...pair(() => between(100, -8, 8))),
    hard('two peaks over equal logits', ...pair(() => peaks(250, 3, 8))),
    hard('two peaks over a short row', ...pair(() => peaks(32, 1, 7))),
    hard('a flat row against a peak', peaks(long, 0, 0), peaks(long, 9, 12)),
    hard('a peak against a flat row', peaks(long, 7, 11), peaks(long, 0, 0)),
    hard('rows far apart', between(100, 1e6, 1e6 + 4), between(100, -2, 2)),
    hard('a finite mask in q alone', dominated, changed(dominated, hidden)),
    ...[0.7, 3].map((temperature) => ({
      ...hard(
        `temperature ${temperature}`,
        ...pair(() => peaks(2500, 6 * temperature, 10 * temperature)),
      ),
      options: { temperature: roundTo(temperature, dtype) },
    })),
  ];
}

/** For a gradient that takes `dy` and the result of `forward`. */
export const outputCases = (forward) => (tools) => {
  const { dtype, uniform, rows, withArgs, constantRow } = tools;
  return withArgs(logitCases(tools), ({ data, shape }, { isHard }) => [
    rows(shape[1], isHard ? constantRow : () => () => uniform(-1, 1)),
    tensorOf(forward({ data: new Float64Array(data), shape }).data, dtype, shape),
  ]);
};
