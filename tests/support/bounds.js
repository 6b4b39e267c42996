// What the bounds of docs/accuracy.md share. Each takes the dtype and the reference's result, and gives
// `tolerance(expected, index)`: the absolute error allowed before a half type's final rounding.
import { computeType, smallest } from './dtypes.js';

const { max } = Math;

const LIMITS = {
  float32: { sum: 5e-7, tight: 1e-6, exponential: 1e-5, underflow: 1e-30 },
  float64: { sum: 2e-15, tight: 2e-15, exponential: 2e-13, underflow: 1e-290 },
};

export const limitsOf = (dtype) => LIMITS[computeType(dtype)];

export function gradient(dtype, { terms }) {
  const [{ tight }, floor] = [limitsOf(dtype), smallest(computeType(dtype))];
  return (_expected, i) => max(tight * terms[i], floor);
}
