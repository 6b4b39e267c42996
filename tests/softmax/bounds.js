import { limitsOf } from '../support/bounds.js';
import { computeType, ulp } from '../support/dtypes.js';

const { abs, max } = Math;

export function softmax(dtype) {
  const { exponential, underflow } = limitsOf(dtype);
  return (expected) => max(exponential * abs(expected), underflow);
}

export function logSoftmax(dtype) {
  const { tight } = limitsOf(dtype);
  const nearZero = softmax(dtype);
  return (expected) => (abs(expected) >= 1 ? tight * abs(expected) : nearZero(expected));
}

/**
 * The result is the row's maximum less its `logSoftmax`, and the two may cancel. Dividing that
 * maximum by a temperature rounds once more.
 */
export function logSumExp(dtype, { logSums, isTempered }) {
  const [ofLogSum, type] = [logSoftmax(dtype), computeType(dtype)];
  return (expected, i) => ofLogSum(logSums[i]) + (isTempered ? 2 : 1) * ulp(expected, type);
}

/** As `gradient`, but an exponential in it may underflow as `softmax` does. */
export function softmaxGradient(dtype, { terms }) {
  const { tight, underflow } = limitsOf(dtype);
  return (_expected, i) => max(tight * terms[i], underflow);
}

/** The bound of `softmax`, on each of the terms that are added to make a result. */
export function ofTerms(dtype, { terms }) {
  const ofOne = softmax(dtype);
  return (_expected, i) => ofOne(terms[i]);
}

export function klDivergence(dtype) {
  const bound = computeType(dtype) === 'float32' ? 2e-6 : 1e-14;
  return (expected) => bound * max(1, expected);
}
