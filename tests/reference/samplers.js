// TensorFlow's samplers, one candidate at a time. Every operation is rounded to the type that `dtype`
// computes in, since one decision that differs shifts all later samples.
//
// Parameters are numbers or plain tensors. Samples are neither rounded to a half type nor clamped.

import { sumGradients } from './gradients.js';
import { streamOf } from './philox.js';
import { broadcastShapes, expand, sizeOf } from './shapes.js';

const { abs, cos, exp, fround, log, max, sin, sqrt, PI } = Math;
const { isFinite, NEGATIVE_INFINITY } = Number;

const roundingOf = (dtype) => (dtype === 'float64' ? (x) => x : fround);
const asTensor = (value) => (typeof value === 'number' ? { data: [value], shape: [] } : value);

/** Gives a block of uniforms or of normals at each call. */
function variatesOf(seed, dtype) {
  const nextWords = streamOf(seed);
  const round = roundingOf(dtype);

  function uniforms() {
    const words = nextWords();
    if (dtype !== 'float64') return words.map((word) => (word & 0x7fffff) / 2 ** 23);
    return [0, 2].map((i) => ((words[i] & 0xfffff) * 2 ** 32 + words[i + 1]) / 2 ** 52);
  }

  function normals() {
    const block = uniforms();
    return block.map((_, i) => {
      const radius = round(sqrt(-2 * round(log(max(block[i & ~1], round(1e-7))))));
      const angle = round(2 * PI * block[i | 1]);
      return round(radius * round(i % 2 === 0 ? sin(angle) : cos(angle)));
    });
  }

  return { uniforms, normals };
}

function scaled(kind, shape, seed, dtype, parameters, formula) {
  const [nextBlock, round] = [variatesOf(seed, dtype)[kind], roundingOf(dtype)];
  const [first, second] = parameters.map((value) => expand(asTensor(value), shape).map(round));
  let block = [];
  const data = first.map((_, i) => {
    if (block.length === 0) block = nextBlock();
    return formula(block.shift(), first[i], second[i], round);
  });
  return { data, shape };
}

export function statelessUniform(shape, seed, { minval = 0, maxval = 1, dtype } = {}) {
  const formula = (u, low, high, round) => round(round(u * round(high - low)) + low);
  return scaled('uniforms', shape, seed, dtype, [minval, maxval], formula);
}

export function statelessNormal(shape, seed, { mean = 0, stddev = 1, dtype } = {}) {
  const formula = (z, center, spread, round) => round(round(z * spread) + center);
  return scaled('normals', shape, seed, dtype, [mean, stddev], formula);
}

export function statelessUniformGrad(dy, shape, seed, { minval, maxval, dtype }) {
  const { data } = statelessUniform(shape, seed, { dtype });
  const results = Array.from(data, (u) => ({ derivatives: [1 - u, u], sizes: [1, 1] }));
  return sumGradients(dy, { minval, maxval }, { results, shape });
}

export function statelessNormalGrad(dy, shape, seed, { mean, stddev, dtype }) {
  const { data } = statelessNormal(shape, seed, { dtype });
  const results = Array.from(data, (z) => ({ derivatives: [1, z], sizes: [1, 1 + abs(z)] }));
  return sumGradients(dy, { mean, stddev }, { results, shape });
}

/** A function that gives the accepted candidates of one more block, or pair of blocks. */
function methodFor(a, b, { uniforms, normals }, round) {
  const reach = round(1.3);
  if ((a < -reach && b >= 0) || (b > reach && a <= 0)) {
    return () => normals().filter((z) => a <= z && z <= b);
  }

  const q = round(sqrt(round(round(a * a) + 4)));
  const width = round(b - a);
  const cutoff = (2 * round(exp(round(0.5 + round(a * round(a - q)) / 4)))) / round(a + q);
  if (width < round(cutoff)) {
    // Each product below is fused with the sum that follows it.
    const peak = a < 0 ? 0 : round(a * a);
    return () => {
      const candidates = uniforms().map((u) => round(u * width + a));
      const tests = uniforms();
      return candidates.filter((z, i) => tests[i] <= round(exp(round(peak - z * z) / 2)));
    };
  }

  const rate = round(a + q) / 2;
  return () => {
    const block = uniforms();
    const accepted = [];
    for (let i = 0; i < block.length; i += 2) {
      const z = round(round(-round(log(block[i])) / rate) + a);
      const gap = round(rate - z);
      if (block[i + 1] <= round(exp(-round(gap * gap) / 2)) && z < b) accepted.push(z);
    }
    return accepted;
  };
}

/** The end of `shape` that the parameters span. */
function batchOf(shape, parameters) {
  const own = broadcastShapes(...parameters.map((parameter) => parameter.shape));
  const first = own.findIndex((length) => length !== 1);
  return first < 0 ? [] : shape.slice(first - own.length);
}

export function statelessParameterizedTruncatedNormal(shape, seed, options) {
  const { minvals, maxvals, dtype } = options;
  const [variates, round] = [variatesOf(seed, dtype), roundingOf(dtype)];
  const parameters = [options.means ?? 0, options.stddevs ?? 1, minvals, maxvals].map(asTensor);
  const batch = batchOf(shape, parameters);
  const [means, ...others] = parameters.map((parameter) => expand(parameter, batch).map(round));

  const data = new Float64Array(sizeOf(shape));
  const members = sizeOf(batch);
  for (let member = 0; member < members; member++) {
    const mean = means[member];
    let [stddev, low, high] = others.map((column) => column[member]);
    if ((low === NEGATIVE_INFINITY && isFinite(high)) || high < mean) {
      [low, high, stddev] = [high, low, -stddev];
    }
    const [a, b] = [low, high].map((bound) => round(round(bound - mean) / stddev));
    const draw = methodFor(a, b, variates, round);
    for (let i = member; i < data.length;) {
      for (const z of draw()) {
        if (i < data.length) data[i] = round(round(z * stddev) + mean);
        i += members;
      }
    }
  }
  return { data, shape };
}

/** How far a sample may be from TensorFlow's, as a tolerance for `toBeWithin`. */
export function sampleTolerance(shape, dtype, ...scales) {
  const columns = scales.map((scale) => expand(asTensor(scale), shape));
  const factor = dtype === 'float64' ? 1e-14 : 2e-6;
  return (expected, i) =>
    factor * columns.reduce((most, column) => max(most, abs(column[i])), abs(expected));
}
