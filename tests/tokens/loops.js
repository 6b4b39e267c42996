// What a careful programmer would write with no library, for the benchmark. Nothing is validated,
// working arrays are kept from call to call, and no row is ever sorted.
import { sizeOf } from '../reference/shapes.js';
import { uniformsOf } from '../reference/tokens.js';

const { exp, log, min } = Math;

function argMaxOf(x, start, end) {
  let best = start;
  let max = x[start];
  for (let i = start + 1; i < end; i++) {
    if (x[i] > max) {
      max = x[i];
      best = i;
    }
  }
  return best;
}

/** Keeps the first k so far in order, from `at` on. Most elements fail the first comparison. */
function selectRow(x, start, length, k, values, indices, at) {
  if (k === 1) {
    indices[at] = argMaxOf(x, start, start + length) - start;
    values[at] = x[start + indices[at]];
    return;
  }
  values.fill(-Infinity, at, at + k);
  let floor = -Infinity;
  for (let i = 0; i < length; i++) {
    const value = x[start + i];
    if (value <= floor) continue;
    let place = at + k - 1;
    for (; place > at && values[place - 1] < value; place--) {
      values[place] = values[place - 1];
      indices[place] = indices[place - 1];
    }
    values[place] = value;
    indices[place] = i;
    floor = values[at + k - 1];
  }
}

/** Walks memory in order, with a running maximum for each column. */
function argMaxOfColumns(x, width) {
  const [values, indices] = [x.slice(0, width), new Int32Array(width)];
  for (let row = 1, start = width; start < x.length; row++, start += width) {
    for (let i = 0; i < width; i++) {
      if (x[start + i] > values[i]) {
        values[i] = x[start + i];
        indices[i] = row;
      }
    }
  }
  return { values, indices };
}

export function topK({ x: { data, shape }, k, axis = -1 }) {
  if (axis === 0) return argMaxOfColumns(data, sizeOf(shape.slice(1)));
  const length = shape.at(-1);
  const rows = data.length / length;
  const [values, indices] = [new data.constructor(rows * k), new Int32Array(rows * k)];
  for (let row = 0; row < rows; row++)
    selectRow(data, row * length, length, k, values, indices, row * k);
  return { values, indices };
}

export function topLogProbs({ logits, k }) {
  const { data, shape } = logits;
  const { values, indices } = topK({ x: logits, k });
  for (let at = 0, start = 0; at < values.length; at += k, start += shape.at(-1)) {
    const max = values[at];
    let sum = 0;
    for (let i = start, end = start + shape.at(-1); i < end; i++) sum += exp(data[i] - max);
    for (let i = at; i < at + k; i++) values[i] = values[i] - max - log(sum);
  }
  return { values, indices };
}

const LONGEST_ROW = 1 << 18;
const weights = new Float64Array(LONGEST_ROW);
const tokens = new Int32Array(LONGEST_ROW);
const BINS = 2048;
const BINS_PER_NAT = 64;
const [bins, binWeights] = [new Uint16Array(LONGEST_ROW), new Float64Array(BINS)];

/** Zeroes the weights outside the nucleus. Only the histogram's bin that it ends in is sorted. */
function keepNucleus(count, wanted) {
  binWeights.fill(0);
  for (let i = 0; i < count; i++) binWeights[bins[i]] += weights[i];
  let [last, sum] = [0, 0];
  while (last < BINS - 1 && sum + binWeights[last] < wanted) sum += binWeights[last++];
  const border = [];
  for (let i = 0; i < count; i++) {
    if (bins[i] === last) border.push(i);
    weights[i] *= +(bins[i] <= last);
  }
  for (const i of border.sort((a, b) => weights[b] - weights[a] || a - b)) {
    if (sum < wanted) sum += weights[i];
    else weights[i] = 0;
  }
}

/** Fills `tokens` and `weights` with what the filters keep, and returns how many there are. */
function weighRow(x, start, length, { temperature = 1, topK: k = 0, topP = 1, minP = 0 }) {
  let count = 0;
  if (k > 0) {
    selectRow(x, start, length, k, weights, tokens, 0);
    tokens.subarray(0, (count = k)).sort();
  }
  const max = k > 0 ? weights[0] : x[argMaxOf(x, start, start + length)];
  const floor = max + temperature * log(minP);
  if (k === 0 && minP > 0 && topP === 1) {
    for (let i = 0; i < length; i++) if (x[start + i] >= floor) tokens[count++] = i;
  }
  const isAll = count === 0;
  if (isAll) count = length;
  let total = 0;
  for (let i = 0; i < count; i++) {
    const exponent = (x[start + (isAll ? i : tokens[i])] - max) / temperature;
    total += weights[i] = exp(exponent);
    if (topP < 1) bins[i] = min(-exponent * BINS_PER_NAT, BINS - 1);
  }
  if (topP < 1) keepNucleus(count, topP * total);
  if (minP > 0) for (let i = 0; i < count; i++) if (weights[i] < minP) weights[i] = 0;
  return count;
}

export function statelessCategorical(inputs) {
  const { logits, numSamples, seed } = inputs;
  const length = logits.shape.at(-1);
  const samples = new Int32Array((logits.data.length / length) * numSamples);
  // One draw a call is the library's own, so that the two can be compared. More would cost time.
  const nextUniform = samples.length === 1 ? uniformsOf(seed) : Math.random;
  for (let at = 0, start = 0; at < samples.length; start += length) {
    const count = weighRow(logits.data, start, length, inputs);
    let total = 0;
    for (let i = 0; i < count; i++) weights[i] = total += weights[i];
    for (const end = at + numSamples; at < end; at++) {
      const target = nextUniform() * total;
      let low = 0;
      for (let high = count - 1; low < high;) {
        const middle = (low + high) >> 1;
        if (weights[middle] > target) high = middle;
        else low = middle + 1;
      }
      samples[at] = count === length ? low : tokens[low];
    }
  }
  return samples;
}
