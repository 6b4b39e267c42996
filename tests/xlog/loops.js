// What a careful programmer would write with no library, for the benchmark. Nothing is validated.
import { l2LossGrad } from '../l2-loss/loops.js';

const { atan2, log, log1p } = Math;

function scaleColumns(x, factors) {
  const out = new x.constructor(x.length);
  for (let start = 0; start < x.length; start += factors.length) {
    for (let k = 0; k < factors.length; k++) out[start + k] = x[start + k] * factors[k];
  }
  return out;
}

function scaleLogsOfRows(factors, y) {
  const out = new y.constructor(y.length);
  const length = y.length / factors.length;
  for (let row = 0, i = 0; row < factors.length; row++) {
    const factor = factors[row];
    for (const end = i + length; i < end; i++) out[i] = factor === 0 ? 0 : factor * log1p(y[i]);
  }
  return out;
}

function xlog1pyOfPairs(x, y) {
  const out = new x.constructor(x.length);
  for (let i = 0; i < x.length; i++) out[i] = x[i] === 0 ? 0 : x[i] * log1p(y[i]);
  return out;
}

function complexXlog1py(x, y) {
  const out = new x.constructor(x.length);
  for (let i = 0; i < x.length; i += 2) {
    if (x[i] === 0 && x[i + 1] === 0) continue;
    const real = log1p(y[i] * (2 + y[i]) + y[i + 1] * y[i + 1]) / 2;
    const imaginary = atan2(y[i + 1], 1 + y[i]);
    out[i] = x[i] * real - x[i + 1] * imaginary;
    out[i + 1] = x[i] * imaginary + x[i + 1] * real;
  }
  return out;
}

export function xlog1py({ x, y }, { size }) {
  if (typeof y === 'number') return l2LossGrad({ dy: log1p(y), t: x });
  if (y.data.length > size) return complexXlog1py(x.data, y.data); // Two numbers an element.
  if (y.data.length < size) return scaleColumns(x.data, y.data.map(log1p));
  if (typeof x === 'number') return scaleLogsOfRows(y.data.constructor.of(x), y.data);
  if (x.data.length < size) return scaleLogsOfRows(x.data, y.data);
  return xlog1pyOfPairs(x.data, y.data);
}

export function xlogy({ x: { data: x }, y: { data: y } }) {
  const out = new x.constructor(x.length);
  for (let i = 0; i < x.length; i++) out[i] = x[i] === 0 ? 0 : x[i] * log(y[i]);
  return out;
}

export function xlog1pyGrad({ dy: { data: dy }, x: { data: x }, y: { data: y } }) {
  const byX = new x.constructor(x.length);
  const byY = new x.constructor(x.length);
  for (let i = 0; i < x.length; i++) {
    byX[i] = dy[i] * log1p(y[i]);
    byY[i] = x[i] === 0 ? 0 : (dy[i] * x[i]) / (1 + y[i]);
  }
  return { x: byX, y: byY };
}

export function xlogyGrad({ dy: { data: dy }, x: { data: x }, y: { data: y } }) {
  const byX = new x.constructor(x.length);
  const byY = new x.constructor(x.length);
  for (let i = 0; i < x.length; i++) {
    byX[i] = dy[i] * log(y[i]);
    byY[i] = x[i] === 0 ? 0 : (dy[i] * x[i]) / y[i];
  }
  return { x: byX, y: byY };
}
