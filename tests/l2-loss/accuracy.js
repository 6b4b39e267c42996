// Accuracy cases, and the ops in wide numbers: a reference in doubles cannot judge float64.
import * as w from '../accuracy/wide.js';
import { tensorOf } from '../support/dtypes.js';

const { add, multiply, wide, ZERO, zip } = w;

export function l2Loss({ data }) {
  let total = ZERO;
  for (let i = 0; i < data.length; i++) {
    total = add(total, multiply(wide(data[i]), wide(data[i] / 2)));
  }
  return [total];
}

export const l2LossGrad = (dy, t) => zip([t], (value) => multiply(wide(dy.data[0]), value));

function shortCases({ size, isDouble, uniform, vector, usual, hard, constantRow }) {
  const upTo = (limit) => vector(() => limit * uniform());
  return [
    ...Array.from({ length: Math.ceil(Math.sqrt(size) / 3) }, (_, i) => {
      const t = vector(() => uniform(-3, 3), 1 + i * i);
      return usual(`${t.data.length} elements`, t);
    }),
    hard('equal elements', vector(constantRow())),
    hard('huge elements', upTo(isDouble ? 1e145 : 1e30)),
    hard('tiny elements', upTo(isDouble ? 1e-140 : 1e-30)),
  ];
}

export function cases(tools) {
  const { dtype, size, uniform, vector, hard } = tools;
  const period = vector(() => uniform(-3, 3), size + 3).data;
  const data = new period.constructor(1000 * size);
  for (let i = 0; i < data.length; i += period.length) {
    data.set(period.subarray(0, data.length - i), i);
  }
  const long = { data, shape: [data.length], dtype };
  return [...shortCases(tools), hard(`${data.length.toExponential()} elements`, long)];
}

export const gradientCases = (tools) =>
  tools.withArgs(shortCases(tools), (t) => [tensorOf([tools.uniform(-1, 1)], tools.dtype, []), t]);
