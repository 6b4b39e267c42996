// A gradient also returns `terms`: for each value, the sum of the magnitudes added to make it.
import { expand, forEachRow, sizeOf, withoutAxis } from './shapes.js';
import { sum } from './sum.js';

const { abs, exp, log1p, max } = Math;
const { isFinite, NEGATIVE_INFINITY, NaN: NOT_A_NUMBER } = Number;

/**
 * A row's maximum, and the logarithm of its sum of exp((x − maximum) / temperature). The maximum's
 * own term, 1, goes in through log1p so that it does not swamp the others.
 */
function rowTotals(data, at, length, temperature) {
  let maximum = NEGATIVE_INFINITY;
  for (let k = 0; k < length; k++) maximum = max(maximum, data[at(k)]);
  if (!isFinite(maximum)) return { maximum, logSum: NOT_A_NUMBER };

  let peak = 0;
  while (data[at(peak)] !== maximum) peak++;
  const others = sum(length, (k) => (k === peak ? 0 : exp((data[at(k)] - maximum) / temperature)));
  return { maximum, logSum: log1p(others) };
}

/** Applies `finish(shifted logit, logSum)` to each logit. */
function normalize({ data, shape }, { axis = -1, temperature = 1 } = {}, finish) {
  const result = data.slice();
  forEachRow(shape, axis, (at, length) => {
    const { maximum, logSum } = rowTotals(data, at, length, temperature);
    for (let k = 0; k < length; k++) {
      result[at(k)] = finish((data[at(k)] - maximum) / temperature, logSum);
    }
  });
  return { data: result, shape };
}

export const logSoftmax = (logits, options) =>
  normalize(logits, options, (shifted, logSum) => shifted - logSum);

export const softmax = (logits, options) =>
  normalize(logits, options, (shifted, logSum) => exp(shifted) / exp(logSum));

/** Also returns `logSums`, how far each result lies above its row's maximum, and `isTempered`. */
export function logSumExp(logits, { axis = -1, temperature = 1 } = {}) {
  const shape = withoutAxis(logits.shape, axis);
  const data = new Float64Array(sizeOf(shape));
  const logSums = data.slice();
  forEachRow(logits.shape, axis, (at, length, row) => {
    const { maximum, logSum } = rowTotals(logits.data, at, length, temperature);
    data[row] = isFinite(maximum) ? maximum / temperature + logSum : maximum;
    logSums[row] = logSum;
  });
  return { data, shape, logSums, isTempered: temperature !== 1 };
}

/** Calls `valueOf(at, length)` for each row, and gives the values without the axis. */
export function reduceRows(shape, axis, valueOf) {
  const rows = withoutAxis(shape, axis);
  const data = new Float64Array(sizeOf(rows));
  forEachRow(shape, axis, (at, length, row) => (data[row] = valueOf(at, length)));
  return { data, shape: rows };
}

export function entropy(logits, options = {}) {
  const logs = logSoftmax(logits, options).data;
  const term = (log) => (log === NEGATIVE_INFINITY ? 0 : -exp(log) * log);
  return reduceRows(logits.shape, options.axis ?? -1, (at, length) =>
    sum(length, (k) => term(logs[at(k)])),
  );
}

export function klDivergence(pLogits, qLogits, options = {}) {
  const { axis = -1, temperature = 1 } = options;
  return reduceRows(pLogits.shape, axis, (at, length) => {
    const [p, q] = [pLogits, qLogits].map(({ data }) => rowTotals(data, at, length, temperature));
    return sum(length, (k) => {
      const [x, y] = [pLogits.data[at(k)], qLogits.data[at(k)]];
      if (Number.isNaN(p.logSum + q.logSum)) return NOT_A_NUMBER;
      if (x === NEGATIVE_INFINITY) return 0;
      if (y === NEGATIVE_INFINITY) return Infinity;
      // In halves, since a logit less the maximum may overflow.
      const [pHalf, qHalf] = [x / 2 - p.maximum / 2, y / 2 - q.maximum / 2];
      const share = exp((pHalf / temperature) * 2 - p.logSum);
      return ((share * (pHalf - qHalf)) / temperature) * 2 + share * (q.logSum - p.logSum);
    });
  });
}

export function logSumExpGrad(dy, logits, { axis = -1, temperature = 1 } = {}) {
  const { data, shape } = softmax(logits, { axis, temperature });
  const upstream = expand(dy, withoutAxis(shape, axis));
  forEachRow(shape, axis, (at, length, row) => {
    const isMasked = sum(length, (k) => Number(logits.data[at(k)] !== NEGATIVE_INFINITY)) === 0;
    for (let k = 0; k < length; k++) {
      data[at(k)] = isMasked ? 0 : (data[at(k)] * upstream[row]) / temperature;
    }
  });
  return { data, shape };
}

export function logSoftmaxGrad(dy, { data: output, shape }, { axis = -1, temperature = 1 } = {}) {
  const upstream = expand(dy, shape);
  const [data, terms] = [output.slice(), output.slice()];
  forEachRow(shape, axis, (at, length) => {
    const total = sum(length, (k) => upstream[at(k)]);
    const magnitude = sum(length, (k) => abs(upstream[at(k)]));
    for (let k = 0; k < length; k++) {
      const i = at(k);
      data[i] = (upstream[i] - exp(output[i]) * total) / temperature;
      terms[i] = (abs(upstream[i]) + exp(output[i]) * magnitude) / temperature;
    }
  });
  return { data, shape, terms };
}

/** In the mean of `dy`, a probability above 3/4 counts as 1 less the others. */
export function softmaxGrad(dy, { data: output, shape }, { axis = -1, temperature = 1 } = {}) {
  const upstream = expand(dy, shape);
  const [data, terms] = [output.slice(), output.slice()];
  forEachRow(shape, axis, (at, length) => {
    const others = sum(length, (k) => (output[at(k)] > 0.75 ? 0 : output[at(k)]));
    const weight = (i) => (output[i] > 0.75 ? 1 - others : output[i]);
    const total = sum(length, (k) => upstream[at(k)] * weight(at(k)));
    const magnitude = sum(length, (k) => abs(upstream[at(k)] * output[at(k)]));
    for (let k = 0; k < length; k++) {
      const i = at(k);
      data[i] = (output[i] * (upstream[i] - total)) / temperature;
      terms[i] = (abs(output[i]) * (abs(upstream[i]) + magnitude)) / temperature;
    }
  });
  return { data, shape, terms };
}
