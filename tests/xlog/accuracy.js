// Accuracy cases, and the ops in wide numbers: a reference in doubles cannot judge float64.
import * as w from '../accuracy/wide.js';
import { tensorOf } from '../support/dtypes.js';

const { add, divide, multiply, ONE, rowsOf, subtract, ZERO, zip } = w;
const { abs, cos, log, log1p, PI, sin } = Math;

export const xlogy = (xs, ys) => zip([xs, ys], (x, y) => multiply(x, w.ln(y)));
export const xlog1py = (xs, ys) => zip([xs, ys], (x, y) => multiply(x, w.ln1p(y)));

/** The gradient of x, and then that of y. */
const xlogGrad = (logarithm, offset) => (dys, xs, ys) =>
  zip([dys, ys], (dy, y) => multiply(dy, logarithm(y))).concat(
    zip([dys, xs, ys], (dy, x, y) => divide(multiply(dy, x), add(offset, y))),
  );

export const xlogyGrad = xlogGrad(w.ln, ZERO);
export const xlog1pyGrad = xlogGrad(w.ln1p, ONE);

export function complexXlog1py(x, y) {
  const [xs, ys] = [x, y].map(({ data }) => rowsOf({ data, shape: [2] }));
  return xs.flatMap(([p, q], i) => {
    const [real, imaginary] = w.complexLn1p(...ys[i]);
    return [
      subtract(multiply(p, real), multiply(q, imaginary)),
      add(multiply(p, imaginary), multiply(q, real)),
    ];
  });
}

// The arguments at which sweep.cc finds that a logarithm's error counts most in a product.
const WORST_Y = {
  xlogy: { float32: 0.0001826533261919394, float64: 3.407493276900217e-114 },
  xlog1py: { float32: -0.9998307824134827, float64: 2.894801433524838e113 },
};

export function cases(op, { dtype, least, most, uniform, signed, power, vector, usual, hard }) {
  const [logarithm, one] = op === 'xlogy' ? [log, 1] : [log1p, 0];
  const withAnyX = (y) => [vector(() => uniform(-3, 3)), vector(y)];
  // An error counts for the most ULPs in a product that is just below a power of two.
  function withWorstX(value) {
    const y = vector(value);
    return [vector((i) => (1 - power(-17, -3)) / abs(logarithm(y.data[i]) || 1)), y];
  }
  const tiny = [() => power(least, least + 8), () => one + uniform(1, 4)];
  return [
    usual('y up to 5', ...withAnyX(() => one + uniform(-0.99, 4))),
    hard('y of any size', ...withAnyX(() => power(least, most))),
    hard('a logarithm near 0', ...withAnyX(() => one + signed(power(-16, -1)))),
    hard('y near the pole', ...withAnyX(() => one - 1 + power(-7, -1))),
    hard('tiny x', ...tiny.map((value) => vector(value))),
    hard('the worst x', ...withWorstX(() => one + uniform(-0.27, -0.24))),
    hard('the worst x and y', ...withWorstX(() => WORST_Y[op][dtype])),
  ];
}

export function gradientCases(op, tools) {
  const { uniform, signed, power, vector, withArgs } = tools;
  const dy = (isHard) => vector(() => (isHard ? signed(power(-6, 6)) : uniform(-1, 1)));
  return withArgs(cases(op, tools), (x, y, { isHard }) => [dy(isHard), x, y]);
}

export function complexCases(tools) {
  const { dtype, size, least, most, uniform, signed, power, rows, usual, hard } = tools;
  function around(centre, radius) {
    const point = () => {
      const [r, angle] = [radius(), uniform(-PI, PI)];
      return (k) => (k === 0 ? centre + r * cos(angle) : r * sin(angle));
    };
    return tensorOf(rows(2, point, size).data, dtype);
  }
  const x = around(0, () => uniform(1, 3));
  const withY = (centre, radius) => [x, around(centre, radius)];
  return [
    usual('y up to 3', ...withY(0, () => uniform(0, 3))),
    hard('y of any size', ...withY(0, () => power(least + 8, most))),
    hard('y near -1', ...withY(-1, () => power(least + 8, 0))),
    hard('1 + y near the unit circle', ...withY(-1, () => 1 + signed(power(-8, -1)))),
  ];
}
