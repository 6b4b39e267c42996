// The exact truncated normal distribution, by quadrature, and the ops on it.
import { sumGradients } from './gradients.js';
import { broadcastShapes, expand } from './shapes.js';

const { abs, ceil, cos, exp, log, max, min, sqrt, PI } = Math;
const { isFinite } = Number;

const NODES = 12;

/** Legendre's polynomial of degree NODES, and its derivative. */
function legendre(x) {
  let [before, value] = [1, x];
  for (let n = 2; n <= NODES; n++) {
    [before, value] = [value, ((2 * n - 1) * x * value - (n - 1) * before) / n];
  }
  return { value, slope: (NODES * (x * value - before)) / (x * x - 1) };
}

// Gauss and Legendre's rule on [0, 1].
const RULE = Array.from({ length: NODES }, (_, k) => {
  let x = cos((PI * (k + 0.75)) / (NODES + 0.5));
  for (let step = 0; step < 6; step++) x -= legendre(x).value / legendre(x).slope;
  return { node: (1 + x) / 2, weight: 1 / ((1 - x * x) * legendre(x).slope ** 2) };
});

/**
 * Works in *offsets*: stddevs from the mode, where a far tail keeps its digits. Offsets and densities
 * are 0 and 1 at the mode.
 */
export function truncatedNormal({ means = 0, stddevs = 1, minvals, maxvals }) {
  const mode = min(max(means, minvals), maxvals);
  const between = (from, to) =>
    isFinite(to - from) ? (to - from) / stddevs : to / stddevs - from / stddevs;
  const standardMode = between(means, mode);
  const offsetOf = (x) => between(mode, x);
  const density = (offset) => exp(-offset * (offset / 2 + standardMode));
  const [low, high] = [offsetOf(minvals), offsetOf(maxvals)];

  // The density falls by a factor of e over about `scale`, and has no mass beyond `reach`.
  const scale = 1 / max(abs(standardMode), 1);
  const reach = min(14, 100 * scale);

  function integral(from, to, factor = () => 1) {
    [from, to] = [max(from, low, -reach), min(to, high, reach)];
    if (!(from < to)) return 0;
    const pieces = ceil((to - from) / scale);
    const width = (to - from) / pieces;
    let sum = 0;
    for (let piece = 0; piece < pieces; piece++) {
      for (const { node, weight } of RULE) {
        const offset = from + (piece + node) * width;
        sum += weight * density(offset) * factor(offset);
      }
    }
    return sum * width;
  }

  const mass = integral(low, high);
  const probability = (from, to) => integral(from, to) / mass;
  const expectation = (factor) => integral(low, high, factor) / mass;

  /** By the mean, the stddev and each bound, with the quantile of `x` held still. */
  function derivatives(x) {
    const offset = offsetOf(x);
    const byMin = isFinite(low) ? (probability(offset, high) * density(low)) / density(offset) : 0;
    const byMax = isFinite(high) ? (probability(low, offset) * density(high)) / density(offset) : 0;
    const term = (bound, by) => (by === 0 ? 0 : (bound + standardMode) * by);
    const byStddev = offset + standardMode - term(low, byMin) - term(high, byMax);
    return [1 - byMin - byMax, byStddev, byMin, byMax];
  }

  const isOutside = (x) => x < minvals || x > maxvals || abs(x) === Infinity;

  function logProb(x) {
    const offset = offsetOf(x);
    if (isOutside(x)) return -Infinity;
    return -offset * (offset / 2 + standardMode) - log(mass) - log(stddevs);
  }

  /** The stddev of the truncated distribution itself. */
  function spread() {
    const mean = expectation((offset) => offset);
    return stddevs * sqrt(expectation((offset) => (offset - mean) ** 2));
  }

  /** By x, the mean, the stddev and each bound. */
  function logProbDerivatives(x) {
    if (isOutside(x) || x !== x) return new Array(5).fill(x === x ? 0 : NaN);
    const offset = offsetOf(x);
    const byMean = expectation((other) => offset - other);
    const byStddev = expectation((other) => (offset - other) * (offset + other + 2 * standardMode));
    const atBound = (bound) => (isFinite(bound) ? density(bound) / mass : 0);
    const slopes = [-offset - standardMode, byMean, byStddev, atBound(low), -atBound(high)];
    return slopes.map((slope) => slope / stddevs);
  }

  /** Newton's method cannot overshoot from the mode. A u below 1e-30 is beyond `reach`. */
  function quantile(u) {
    if (!(u > 0 && u < 1)) return { 0: minvals, 1: maxvals }[u] ?? NaN;
    const isBelowMode = u < probability(low, 0);
    let offset = 0;
    for (
      let step = 0, change = Infinity;
      step < 200 && abs(change) > 1e-9 * min(scale, mass);
      step++
    ) {
      const missing = isBelowMode
        ? u - probability(low, offset)
        : probability(offset, high) - (1 - u);
      change = (missing * mass) / density(offset);
      offset += change;
    }
    return min(max(mode + offset * stddevs, minvals), maxvals);
  }

  return {
    ...{ mode, standardMode, low, high, offsetOf, probability, expectation, spread },
    ...{ derivatives, logProb, logProbDerivatives, quantile },
  };
}

const NAMES = ['means', 'stddevs', 'minvals', 'maxvals'];

/** Calls `visit(value, distribution, parameters)` for each element of the broadcast operands. */
function mapElements(points, parameters, visit) {
  const operands = [points, ...NAMES.map((name) => parameters[name])];
  const shape = broadcastShapes(...operands.map((operand) => operand.shape));
  const [values, ...columns] = operands.map((operand) => expand(operand, shape));
  const results = Array.from(values, (value, i) => {
    const own = Object.fromEntries(NAMES.map((name, k) => [name, columns[k][i]]));
    return visit(value, truncatedNormal(own), own);
  });
  return { results, shape };
}

export function truncatedNormalLogProb(x, parameters) {
  const { results, shape } = mapElements(x, parameters, (value, { logProb }) => logProb(value));
  return { data: Float64Array.from(results), shape };
}

/** `spreads` has each distribution's own stddev, which the error bound is relative to. */
export function truncatedNormalQuantile(u, parameters) {
  const { results, shape } = mapElements(u, parameters, (value, { quantile, spread }) => [
    quantile(value),
    spread(),
  ]);
  const [data, spreads] = [0, 1].map((k) => Float64Array.from(results, (pair) => pair[k]));
  return { data, spreads, shape };
}

const inOrder = ({ means, stddevs, minvals, maxvals }) => ({ means, stddevs, minvals, maxvals });

/** What the error of each of a sample's derivatives is relative to. */
export function sampleSizes(x, { means, stddevs }) {
  // In halves, since x less the mean may overflow.
  return [1, 1 + (abs(x / 2 - means / 2) / stddevs) * 2, 1, 1];
}

const sampleSlopes = (x, distribution, parameters) => ({
  derivatives: distribution.derivatives(x),
  sizes: sampleSizes(x, parameters),
});

export const statelessParameterizedTruncatedNormalGrad = (dy, samples, parameters) =>
  sumGradients(dy, inOrder(parameters), mapElements(samples, parameters, sampleSlopes));

export function truncatedNormalLogProbGrad(dy, x, parameters) {
  const slopes = mapElements(x, parameters, (value, distribution, { stddevs }) => {
    const derivatives = distribution.logProbDerivatives(value);
    const sizes = derivatives.map((derivative) => max(abs(derivative), 1 / stddevs));
    return { derivatives, sizes, isConstant: distribution.logProb(value) === -Infinity };
  });
  return sumGradients(dy, { x, ...inOrder(parameters) }, slopes);
}

export function truncatedNormalQuantileGrad(dy, u, parameters) {
  const slopes = mapElements(u, parameters, (value, distribution, own) => {
    const x = distribution.quantile(value);
    const byU = exp(-distribution.logProb(x));
    const { derivatives, sizes } = sampleSlopes(x, distribution, own);
    return {
      derivatives: [byU, ...derivatives.map((by) => (x === x ? by : NaN))],
      sizes: [byU, ...sizes],
    };
  });
  return sumGradients(dy, { u, ...inOrder(parameters) }, slopes);
}
