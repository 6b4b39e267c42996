// Numbers of about 30 digits, each the unevaluated sum `[high, low]` of two doubles. The functions
// are good to 19 digits or more, for magnitudes from 1e-290 to 1e290.

const { abs, log, log1p, log2, max, round, sqrt } = Math;
const { isFinite } = Number;

export const wide = (number) => [number, 0];

export const ZERO = wide(0);
export const ONE = wide(1);
const LN2 = [Math.LN2, 2.3190468138462996e-17];
const PI = [Math.PI, 1.2246467991473532e-16];

function normalize(high, low) {
  const total = high + low;
  return isFinite(total) ? [total, low - (total - high)] : wide(high);
}

export const scale = (a, powerOfTwo) => [a[0] * powerOfTwo, a[1] * powerOfTwo];
export const negate = (a) => scale(a, -1);

export function add(a, b) {
  const high = a[0] + b[0];
  const fromB = high - a[0];
  return normalize(high, a[0] - (high - fromB) + (b[0] - fromB) + (a[1] + b[1]));
}

export const subtract = (a, b) => add(a, negate(b));
export const sum = (terms) => terms.reduce(add, ZERO);

/** The first 26 bits of a double: products of such halves are exact. */
function upperHalf(number) {
  const spread = number * 134217729;
  return spread - (spread - number);
}

export function multiply(a, b) {
  const high = a[0] * b[0];
  const p = upperHalf(a[0]);
  const q = upperHalf(b[0]);
  const lost = p * q - high + p * (b[0] - q) + (a[0] - p) * q + (a[0] - p) * (b[0] - q);
  return normalize(high, lost + (a[0] * b[1] + a[1] * b[0]));
}

export function divide(a, b) {
  const guess = a[0] / b[0];
  return normalize(guess, subtract(a, multiply(wide(guess), b))[0] / b[0]);
}

const square = (a) => multiply(a, a);

function squareRoot(a) {
  const guess = sqrt(a[0]);
  return normalize(guess, subtract(a, square(wide(guess)))[0] / (2 * guess));
}

/** e^a − 1 for |a| < 1/2: the series at a / 16, then four doublings. */
function expm1(a) {
  const r = scale(a, 1 / 16);
  let tail = 1;
  for (let n = 11; n > 3; n--) tail = 1 + (tail * r[0]) / n;
  let result = add(add(r, scale(square(r), 0.5)), wide((r[0] * r[0] * r[0] * tail) / 6));
  for (let i = 0; i < 4; i++) result = add(scale(result, 2), square(result));
  return result;
}

export function exp(a) {
  if (a[0] < -745) return ZERO;
  const k = round(a[0] / LN2[0]);
  return scale(add(ONE, expm1(subtract(a, multiply(wide(k), LN2)))), 2 ** k);
}

// Each logarithm corrects the engine's by one step of Newton's method.

export function ln(a) {
  if (abs(a[0] - 1) < 0.25) return ln1p(subtract(a, ONE));
  const guess = log(a[0]);
  return normalize(guess, subtract(a, exp(wide(guess)))[0] / a[0]);
}

export function ln1p(a) {
  if (abs(a[0]) > 0.3) return ln(add(ONE, a));
  const guess = log1p(a[0]);
  return normalize(guess, subtract(a, expm1(wide(guess)))[0] / (1 + a[0]));
}

/** The angle of (x, y): five bisections bring it within reach of a short series. */
function angle(x, y) {
  if (x[0] < 0) return subtract(scale(PI, y[0] < 0 ? -1 : 1), angle(negate(x), y));
  for (let i = 0; i < 5; i++) x = add(x, squareRoot(add(square(x), square(y))));
  const tangent = divide(y, x);
  const z = tangent[0] * tangent[0];
  let tail = 0;
  for (let n = 17; n > 1; n -= 2) tail = z * (1 / n - tail);
  return scale(subtract(tangent, wide(tangent[0] * tail)), 32);
}

/** The real and imaginary parts of ln(1 + a + ib). */
export function complexLn1p(a, b) {
  const u = add(ONE, a);
  const k = round(log2(max(abs(u[0]), abs(b[0]))));
  const [x, y] = [scale(u, 2 ** -k), scale(b, 2 ** -k)];
  const lnOfSquare =
    max(abs(a[0]), abs(b[0])) < 0.25
      ? ln1p(sum([scale(a, 2), square(a), square(b)]))
      : add(ln(add(square(x), square(y))), multiply(wide(2 * k), LN2));
  return [scale(lnOfSquare, 0.5), angle(x, y)];
}

/** A tensor's rows along its last axis. */
export function rowsOf({ data, shape }) {
  const [values, length] = [Array.from(data, wide), shape.at(-1)];
  return Array.from({ length: values.length / length }, (_, row) =>
    values.slice(row * length, (row + 1) * length),
  );
}

/** `formula` of the tensors' elements at each place. They do not broadcast. */
export const zip = (tensors, formula) =>
  Array.from(tensors[0].data, (_, i) => formula(...tensors.map(({ data }) => wide(data[i]))));
