// The truncated normal in an array library's own ops, for the benchmark. Skipping the far tails
// favours the peers.

const horner = (m, x, coefficients) => coefficients.reduce((sum, c) => m.add(m.mul(sum, x), c));

// From Giles, "Approximating the erfinv function": single precision.
const ERFINV_CENTRE = [
  2.81022636e-8, 3.43273939e-7, -3.5233877e-6, -4.39150654e-6, 0.00021858087, -0.00125372503,
  -0.00417768164, 0.246640727, 1.50140941,
];
const ERFINV_TAILS = [
  -0.000200214257, 0.000100950558, 0.00134934322, -0.00367342844, 0.00573950773, -0.0076224613,
  0.00943887047, 1.00167406, 2.83297682,
];

function erfinv(m, x) {
  const w = m.mul(m.log(m.maximum(m.sub(1, m.mul(x, x)), 1e-7)), -1);
  const centre = horner(m, m.sub(w, 2.5), ERFINV_CENTRE);
  const tails = horner(m, m.sub(m.sqrt(w), 3), ERFINV_TAILS);
  return m.mul(x, m.where(m.less(w, 5), centre, tails));
}

const standardize = (m, x, { means, stddevs }) => m.div(m.sub(x, means), stddevs);
const erfOfSigmas = (m, z) => m.erf(m.mul(z, Math.SQRT1_2));

/** TensorFlow.js's own sampler knows only two sigmas each way. */
export const twoSigmas = (m, { shape, means, minvals }) =>
  means === 0 && minvals === -2 ? m.twoSigmas?.(shape) : undefined;

export function inverseCdf(m, inputs, { shape, dtype }) {
  // The inverse error function above is too coarse to stand in for a float64 sampler.
  if (dtype === 'float64') return undefined;
  const low = erfOfSigmas(m, standardize(m, inputs.minvals, inputs));
  const high = erfOfSigmas(m, standardize(m, inputs.maxvals, inputs));
  const z = erfinv(m, m.add(m.mul(m.uniform(shape), m.sub(high, low)), low));
  return m.add(m.mul(z, m.mul(inputs.stddevs, Math.SQRT2)), inputs.means);
}

export function samplerGrad(m, inputs) {
  const { dy, samples, minvals, maxvals } = inputs;
  const [z, a, b] = [samples, minvals, maxvals].map((x) => standardize(m, x, inputs));
  const [atZ, atA, atB] = [z, a, b].map((x) => erfOfSigmas(m, x));
  const weight = m.mul(dy, m.exp(m.mul(m.mul(z, z), 0.5)));
  const byBound = (bound, share) =>
    m.mul(
      m.total(m.mul(weight, share)),
      m.div(m.exp(m.mul(m.mul(bound, bound), -0.5)), m.sub(atB, atA)),
    );
  const [byMin, byMax] = [byBound(a, m.sub(atB, atZ)), byBound(b, m.sub(atZ, atA))];
  const byMean = m.sub(m.total(dy), m.add(byMin, byMax));
  const byStddev = m.sub(m.total(m.mul(dy, z)), m.add(m.mul(a, byMin), m.mul(b, byMax)));
  return [byMean, byStddev, byMin, byMax];
}
