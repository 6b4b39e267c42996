// What a careful programmer would write with no library, for the benchmark. Nothing is validated.
import { sizeOf } from '../reference/shapes.js';

const { exp, log } = Math;

function maxOf(x, start, end) {
  let max = x[start];
  for (let i = start + 1; i < end; i++) if (x[i] > max) max = x[i];
  return max;
}

function logSumExpOf(x, start, end) {
  const max = maxOf(x, start, end);
  let sum = 0;
  for (let i = start; i < end; i++) sum += exp(x[i] - max);
  return max + log(sum);
}

/** Walks memory in order, with one running figure for each of the `width` rows side by side. */
function logSoftmaxAcross(x, length, width) {
  const out = new x.constructor(x.length);
  const [shift, sum] = [new Float64Array(width), new Float64Array(width)];
  for (let start = 0; start < x.length; start += length * width) {
    const end = start + length * width;
    shift.fill(-Infinity);
    sum.fill(0);
    for (let i = start; i < end; i += width) {
      for (let k = 0; k < width; k++) if (x[i + k] > shift[k]) shift[k] = x[i + k];
    }
    for (let i = start; i < end; i += width) {
      for (let k = 0; k < width; k++) sum[k] += exp(x[i + k] - shift[k]);
    }
    for (let k = 0; k < width; k++) shift[k] += log(sum[k]);
    for (let i = start; i < end; i += width) {
      for (let k = 0; k < width; k++) out[i + k] = x[i + k] - shift[k];
    }
  }
  return out;
}

export function logSoftmax({ logits: { data: x }, axis = -1 }, { shape }) {
  if (axis !== -1) return logSoftmaxAcross(x, shape[axis], sizeOf(shape.slice(axis + 1)));
  const length = shape[1];
  const out = new x.constructor(x.length);
  for (let start = 0, end = length; start < x.length; start = end, end += length) {
    const shift = logSumExpOf(x, start, end);
    for (let i = start; i < end; i++) out[i] = x[i] - shift;
  }
  return out;
}

function scaledSoftmax(x, length, factor) {
  const out = new x.constructor(x.length);
  for (let start = 0, end = length; start < x.length; start = end, end += length) {
    const max = maxOf(x, start, end);
    let sum = 0;
    for (let i = start; i < end; i++) sum += out[i] = exp(x[i] - max);
    const scale = factor / sum;
    for (let i = start; i < end; i++) out[i] *= scale;
  }
  return out;
}

export const softmax = ({ logits }, { shape }) => scaledSoftmax(logits.data, shape[1], 1);

/** The array of `valueOf(start, end)` for each row. */
function perRow(x, [rows, length], valueOf) {
  const out = new x.constructor(rows);
  for (let row = 0; row < rows; row++) out[row] = valueOf(row * length, (row + 1) * length);
  return out;
}

export const logSumExp = ({ logits: { data } }, { shape }) =>
  perRow(data, shape, (start, end) => logSumExpOf(data, start, end));

function entropyOf(x, start, end) {
  const max = maxOf(x, start, end);
  let total = 0,
    weighted = 0;
  for (let i = start; i < end; i++) {
    const z = x[i] - max;
    const term = exp(z);
    total += term;
    weighted += term * z;
  }
  return log(total) - weighted / total;
}

export const entropy = ({ logits: { data } }, { shape }) =>
  perRow(data, shape, (start, end) => entropyOf(data, start, end));

function divergenceOf(p, q, start, end) {
  const pMax = maxOf(p, start, end);
  const qMax = maxOf(q, start, end);
  let pTotal = 0,
    qTotal = 0,
    weighted = 0;
  for (let i = start; i < end; i++) {
    const pShifted = p[i] - pMax;
    const qShifted = q[i] - qMax;
    const term = exp(pShifted);
    pTotal += term;
    qTotal += exp(qShifted);
    weighted += term * (pShifted - qShifted);
  }
  return weighted / pTotal - log(pTotal / qTotal);
}

export const klDivergence = ({ pLogits: { data: p }, qLogits: { data: q } }, { shape }) =>
  perRow(p, shape, (start, end) => divergenceOf(p, q, start, end));

export const logSumExpGrad = ({ dy, logits }, { shape }) =>
  scaledSoftmax(logits.data, shape[1], dy);

export const softmaxCrossEntropy = ({ logits: { data: x }, labels: { data: labels } }, { shape }) =>
  perRow(x, shape, (start, end) => {
    const shift = logSumExpOf(x, start, end);
    let loss = 0;
    for (let i = start; i < end; i++) loss += labels[i] * (shift - x[i]);
    return loss;
  });

/** For labels that sum to 1. */
export function softmaxCrossEntropyGrad({ dy, logits, labels: { data: labels } }, { shape }) {
  const out = scaledSoftmax(logits.data, shape[1], dy);
  for (let i = 0; i < out.length; i++) out[i] -= dy * labels[i];
  return out;
}

export function sparseSoftmaxCrossEntropy(inputs, cell) {
  const { logits, labels } = inputs;
  const out = logSumExp(inputs, cell);
  for (let row = 0; row < out.length; row++) {
    out[row] -= logits.data[row * cell.shape[1] + labels.data[row]];
  }
  return out;
}

export function sparseSoftmaxCrossEntropyGrad({ dy, logits, labels }, { shape }) {
  const out = scaledSoftmax(logits.data, shape[1], dy);
  for (let row = 0; row < shape[0]; row++) out[row * shape[1] + labels.data[row]] -= dy;
  return out;
}

export function logSoftmaxGrad({ dy: { data: dy }, output: { data: y } }, { shape }) {
  const length = shape[1];
  const out = new y.constructor(y.length);
  for (let start = 0, end = length; start < y.length; start = end, end += length) {
    let sum = 0;
    for (let i = start; i < end; i++) sum += dy[i];
    for (let i = start; i < end; i++) out[i] = dy[i] - exp(y[i]) * sum;
  }
  return out;
}

export function softmaxGrad({ dy: { data: dy }, output: { data: y } }, { shape }) {
  const length = shape[1];
  const out = new y.constructor(y.length);
  for (let start = 0, end = length; start < y.length; start = end, end += length) {
    let even = 0,
      odd = 0,
      k = start;
    for (; k < end - 1; k += 2) {
      even += dy[k] * y[k];
      odd += dy[k + 1] * y[k + 1];
    }
    const dot = even + odd + (k < end ? dy[k] * y[k] : 0);
    for (let i = start; i < end; i++) out[i] = (dy[i] - dot) * y[i];
  }
  return out;
}
