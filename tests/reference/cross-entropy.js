import { expand, forEachRow, withoutAxis } from './shapes.js';
import { logSoftmax, reduceRows, softmax } from './softmax.js';
import { sum } from './sum.js';

const { abs, expm1 } = Math;

export function sparseSoftmaxCrossEntropy(logits, labels, options = {}) {
  const { axis = -1, ignoreIndex } = options;
  const logProbabilities = logSoftmax(logits, options).data;
  const data = labels.data.slice();
  forEachRow(logits.shape, axis, (at, _length, row) => {
    const label = labels.data[row];
    data[row] = label === ignoreIndex ? 0 : -logProbabilities[at(label)];
  });
  return { data, shape: withoutAxis(logits.shape, axis) };
}

export function sparseSoftmaxCrossEntropyGrad(dy, logits, labels, options = {}) {
  const { axis = -1, temperature = 1, ignoreIndex } = options;
  const { data, shape } = softmax(logits, options);
  const logProbabilities = logSoftmax(logits, options).data;
  const upstream = expand(dy, withoutAxis(shape, axis));
  forEachRow(shape, axis, (at, length, row) => {
    const label = labels.data[row];
    for (let k = 0; k < length; k++) {
      const slope = k === label ? expm1(logProbabilities[at(k)]) : data[at(k)];
      data[at(k)] = label === ignoreIndex ? 0 : (upstream[row] * slope) / temperature;
    }
  });
  return { data, shape };
}

const smoothed = (labels, shape, { axis = -1, labelSmoothing = 0 }) =>
  labels.data.map((label) => (1 - labelSmoothing) * label + labelSmoothing / shape.at(axis));

/** Also returns `terms`: for each loss, the sum of the magnitudes added to make it. */
export function softmaxCrossEntropy(logits, labels, options = {}) {
  const { data: logs, shape } = logSoftmax(logits, options);
  const weights = smoothed(labels, shape, options);
  const total = (change) =>
    reduceRows(shape, options.axis ?? -1, (at, length) =>
      sum(length, (k) => (weights[at(k)] === 0 ? 0 : change(-weights[at(k)] * logs[at(k)]))),
    );
  return { ...total((term) => term), terms: total(abs).data };
}

export function softmaxCrossEntropyGrad(dy, logits, labels, options = {}) {
  const { axis = -1, temperature = 1 } = options;
  const { data, shape } = softmax(logits, options);
  const weights = smoothed(labels, shape, options);
  const upstream = expand(dy, withoutAxis(shape, axis));
  const terms = data.slice();
  forEachRow(shape, axis, (at, length, row) => {
    const total = sum(length, (k) => weights[at(k)]);
    const magnitude = sum(length, (k) => abs(weights[at(k)]));
    const scale = upstream[row] / temperature;
    for (let k = 0; k < length; k++) {
      const i = at(k);
      const probability = total === 0 ? 0 : data[i];
      data[i] = scale * (probability * total - weights[i]);
      terms[i] = abs(scale) * (probability * magnitude + abs(weights[i]));
    }
  });
  return { data, shape, terms };
}
