// Selection and sampling as they are defined, in plain float64.

import { streamOf } from './philox.js';
import { forEachRow, sizeOf } from './shapes.js';
import { logSoftmax } from './softmax.js';

const { exp } = Math;

/** A row's indices, largest value first: NaN before all, and equal values by lower index. */
export function byRank(row) {
  const isBefore = (a, b) => a > b || (a !== a && b === b);
  return Array.from(row.keys()).sort((i, j) =>
    isBefore(row[i], row[j]) ? -1 : isBefore(row[j], row[i]) ? 1 : i - j,
  );
}

/** The first k by rank in `x`, with the elements of `source` there. */
function pickFirst(x, k, axis, source) {
  const shape = x.shape.with(axis, k);
  const [values, indices] = [new Float64Array(sizeOf(shape)), new Int32Array(sizeOf(shape))];
  const targets = [];
  forEachRow(shape, axis, (at) => targets.push(at));
  forEachRow(x.shape, axis, (at, length, row) => {
    const order = byRank(new Float64Array(length).map((_, i) => x.data[at(i)]));
    for (let rank = 0; rank < k; rank++) {
      indices[targets[row](rank)] = order[rank];
      values[targets[row](rank)] = source.data[at(order[rank])];
    }
  });
  return { values: { data: values, shape }, indices: { data: indices, shape } };
}

export const topK = (x, k, { axis = -1 } = {}) => pickFirst(x, k, axis, x);

export const topLogProbs = (logits, k, options = {}) =>
  pickFirst(logits, k, options.axis ?? -1, logSoftmax(logits, options));

/** exp((logit - max) / temperature) for each logit that the filters keep, and 0 for the others. */
export function keptWeights(row, { temperature = 1, topK = 0, topP = 1, minP = 0 } = {}) {
  if (temperature === 0) return keptWeights(row, { topK: 1 });
  const max = row.reduce((a, b) => (a > b ? a : b));
  const weights = row.map((logit) => exp((logit - max) / temperature));
  if (topK > 0 || topP < 1) {
    const order = byRank(row);
    let kept = topK > 0 && topK < row.length ? topK : row.length;
    if (topP < 1) {
      const total = order.slice(0, kept).reduce((sum, index) => sum + weights[index], 0);
      kept = 0;
      for (let sum = 0; sum < topP * total; kept++) sum += weights[order[kept]];
    }
    for (const index of order.slice(kept)) weights[index] = 0;
  }
  return weights.map((weight) => (weight >= minP ? weight : 0));
}

/** Gives a seed's next float64 uniform at each call. */
export function uniformsOf(seed) {
  const nextBlock = streamOf(seed);
  let words = [];
  return () => {
    if (words.length === 0) words = nextBlock();
    return ((words.shift() & 0xfffff) * 2 ** 32 + words.shift()) / 2 ** 52;
  };
}

/** A function from a uniform to the first index whose running total exceeds that share of all. */
export function drawerOf(weights) {
  let total = 0;
  const totals = weights.map((weight) => (total += weight));
  return (uniform) => {
    let [low, high] = [0, totals.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (totals[middle] > uniform * total) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

export function statelessCategorical(logits, numSamples, seed, options) {
  const length = logits.shape.at(-1);
  const shape = logits.shape.with(-1, numSamples);
  const data = new Int32Array(sizeOf(shape));
  const nextUniform = uniformsOf(seed);
  for (let row = 0; row * numSamples < data.length; row++) {
    const draw = drawerOf(
      keptWeights(logits.data.subarray(row * length, (row + 1) * length), options),
    );
    for (let i = 0; i < numSamples; i++) data[row * numSamples + i] = draw(nextUniform());
  }
  return { data, shape };
}
