// A Gibbs sampler for probit regression, whose work is one truncated normal draw an observation.
import { tensorOf } from '../support/dtypes.js';

const { exp, log, random, sqrt } = Math;

let spare = NaN;

/** Marsaglia's polar method. */
function normal() {
  if (spare === spare) {
    const z = spare;
    spare = NaN;
    return z;
  }
  for (;;) {
    const u = 2 * random() - 1;
    const v = 2 * random() - 1;
    const square = u * u + v * v;
    if (square >= 1 || square === 0) continue;
    const scale = sqrt((-2 * log(square)) / square);
    spare = v * scale;
    return u * scale;
  }
}

/** A standard normal within [a, b], where b ≥ 0: by plain rejection, or Robert's in the tail. */
function between(a, b) {
  if (a < 0.25) {
    for (;;) {
      const z = normal();
      if (z >= a && z <= b) return z;
    }
  }
  const rate = (a + sqrt(a * a + 4)) / 2;
  for (;;) {
    const z = a - log(random()) / rate;
    if (z <= b && random() <= exp((-(z - rate) * (z - rate)) / 2)) return z;
  }
}

/** The short rejection loop that one writes with no library. */
export function rejectionLoop({ means, stddevs, minvals, maxvals }, out) {
  const [centers, spreads, lows, highs] = [means.data, stddevs.data, minvals.data, maxvals.data];
  for (let i = 0; i < out.length; i++) {
    const spread = spreads === undefined ? stddevs : spreads[i];
    const a = (lows[i] - centers[i]) / spread;
    const b = (highs[i] - centers[i]) / spread;
    out[i] = centers[i] + spread * (b > -a ? between(a, b) : -between(-b, -a));
  }
  return out;
}

/** Means, and bounds that say on which side of 0 each observation fell, `width` wide at most. */
export function probitInputs(width = Infinity) {
  const column = (valueAt) => (cell) =>
    tensorOf(
      Float64Array.from({ length: cell.shape[0] }, (_, i) => valueAt(i)),
      cell.dtype,
    );
  // Two sequences that are spread evenly, and look random to a branch predictor.
  const noise = (i, salt) => (Math.sin(i * 12.9898 + salt) * 43758.5453 + 1e5) % 1;
  const mean = (i) => 4 * noise(i, 0) - 2;
  const isPositive = (i) => noise(i, 1) < 1 / (1 + exp(-1.7 * mean(i)));
  return {
    means: column(mean),
    stddevs: 1,
    minvals: column((i) => (isPositive(i) ? 0 : -width)),
    maxvals: column((i) => (isPositive(i) ? width : 0)),
  };
}

/**
 * One sweep for a model with a slope and an intercept, on the predictor `x`: the means, the latent
 * values from `draw(parameters, out)`, and new coefficients. It gives the latent values.
 */
export function sweeper({ means: { data: x }, minvals, maxvals }, draw) {
  const [means, latent] = [new Float64Array(x.length), new Float64Array(x.length)];
  const parameters = { means: { data: means, shape: [x.length] }, stddevs: 1, minvals, maxvals };
  const squares = x.reduce((sum, value) => sum + value * value, 0);
  const coefficients = Float64Array.of(1, 0);
  return () => {
    const [slope, intercept] = coefficients;
    for (let i = 0; i < x.length; i++) means[i] = slope * x[i] + intercept;
    draw(parameters, latent);
    let total = 0;
    let moment = 0;
    for (let i = 0; i < x.length; i++) {
      total += latent[i];
      moment += latent[i] * x[i];
    }
    // The predictor is centred, so the two are independent.
    coefficients[0] = moment / squares + normal() / sqrt(squares);
    coefficients[1] = total / x.length + normal() / sqrt(x.length);
    return latent;
  };
}
