// TensorFlow's sampling methods in double precision, as the benchmark's plain JavaScript.
import { DTYPES } from '../support/dtypes.js';

const { abs, cos, exp, log, max, sin, sqrt, PI, SQRT1_2 } = Math;

const words = new Int32Array(32);

/** Uniforms in [0, 1), a block at a time: four of float32 or two of float64. */
class Stream {
  constructor(generate, dtype) {
    this.generate = generate;
    this.width = dtype === 'float32' ? 4 : 2;
    this.block = 0;
  }

  /** Moves on a block, and returns its place for `uniform`. */
  next() {
    const at = (this.block << 2) & (words.length - 1);
    if (at === 0) this.generate(words, this.block);
    this.block++;
    return at;
  }

  uniform(at, k) {
    if (this.width === 4) return (words[at + k] & 0x7fffff) * 2 ** -23;
    return (words[at + 2 * k] & 0xfffff) * 2 ** -20 + (words[at + 2 * k + 1] >>> 0) * 2 ** -52;
  }
}

const candidates = new Float64Array(4);

// Each method leaves one block's accepted candidates in `candidates`, and returns their count.

function drawNormals(stream, a, b) {
  const at = stream.next();
  let count = 0;
  for (let k = 0; k < stream.width; k += 2) {
    const radius = sqrt(-2 * log(max(stream.uniform(at, k), 1e-7)));
    const angle = 2 * PI * stream.uniform(at, k + 1);
    const first = radius * sin(angle);
    const second = radius * cos(angle);
    if (first >= a && first <= b) candidates[count++] = first;
    if (second >= a && second <= b) candidates[count++] = second;
  }
  return count;
}

function drawUniforms(stream, a, b) {
  const first = stream.next();
  for (let k = 0; k < stream.width; k++) candidates[k] = stream.uniform(first, k) * (b - a) + a;
  const second = stream.next();
  const peak = a < 0 ? 0 : a * a;
  let count = 0;
  for (let k = 0; k < stream.width; k++) {
    const z = candidates[k];
    if (stream.uniform(second, k) <= exp((peak - z * z) / 2)) candidates[count++] = z;
  }
  return count;
}

function drawExponentials(stream, a, b) {
  const at = stream.next();
  const rate = (a + sqrt(a * a + 4)) / 2;
  let count = 0;
  for (let k = 0; k < stream.width; k += 2) {
    const z = a - log(stream.uniform(at, k)) / rate;
    const gap = rate - z;
    if (z < b && stream.uniform(at, k + 1) <= exp((-gap * gap) / 2)) candidates[count++] = z;
  }
  return count;
}

function chooseMethod(a, b) {
  if ((a < -1.3 && b >= 0) || (b > 1.3 && a <= 0)) return drawNormals;
  const q = sqrt(a * a + 4);
  return b - a < (2 * exp(0.5 + (a * (a - q)) / 4)) / (a + q) ? drawUniforms : drawExponentials;
}

export function statelessParameterizedTruncatedNormal(inputs, { size, dtype }, generate) {
  const { means, stddevs, minvals, maxvals } = inputs;
  const out = new DTYPES[dtype].Storage(size);
  const stream = new Stream(generate, dtype);
  const batched = typeof means !== 'number';
  const members = batched ? means.data.length : 1;
  for (let member = 0; member < members; member++) {
    const mean = batched ? means.data[member] : means;
    const stddev = batched ? stddevs.data[member] : stddevs;
    const a = (minvals - mean) / stddev;
    const b = (maxvals - mean) / stddev;
    const draw = chooseMethod(a, b);
    for (let i = member; i < size;) {
      const count = draw(stream, a, b);
      for (let k = 0; k < count && i < size; k++, i += members) {
        out[i] = candidates[k] * stddev + mean;
      }
    }
  }
  return out;
}

export function statelessUniform(_, { size, dtype }, generate) {
  const out = new DTYPES[dtype].Storage(size);
  const stream = new Stream(generate, dtype);
  for (let i = 0; i < size;) {
    const at = stream.next();
    for (let k = 0; k < stream.width && i < size; k++) out[i++] = stream.uniform(at, k);
  }
  return out;
}

export function statelessNormal(_, { size, dtype }, generate) {
  const out = new DTYPES[dtype].Storage(size);
  const stream = new Stream(generate, dtype);
  for (let i = 0; i < size;) {
    const count = drawNormals(stream, -Infinity, Infinity);
    for (let k = 0; k < count && i < size; k++) out[i++] = candidates[k];
  }
  return out;
}

/**
 * The normal distribution function, given `density` = exp(-z²/2): Abramowitz and Stegun 7.1.26.
 * It is good to 1e-7 only, which favours the loop in float64.
 */
function normalCdf(z, density) {
  const t = 1 / (1 + 0.3275911 * SQRT1_2 * abs(z));
  const series =
    t *
    (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))));
  const tail = (series * density) / 2;
  return z < 0 ? tail : 1 - tail;
}

export function statelessParameterizedTruncatedNormalGrad(inputs) {
  const { dy, samples, means, stddevs, minvals, maxvals } = inputs;
  const [a, b] = [(minvals - means) / stddevs, (maxvals - means) / stddevs];
  const [densityA, densityB] = [exp((-a * a) / 2), exp((-b * b) / 2)];
  const below = normalCdf(a, densityA);
  const scale = 1 / (normalCdf(b, densityB) - below);
  let total = 0,
    byZ = 0,
    byMin = 0,
    byMax = 0;
  for (let i = 0; i < dy.data.length; i++) {
    const z = (samples.data[i] - means) / stddevs;
    const density = exp((-z * z) / 2);
    const quantile = (normalCdf(z, density) - below) * scale;
    const weight = dy.data[i] / density;
    total += dy.data[i];
    byZ += dy.data[i] * z;
    byMin += weight * (1 - quantile) * densityA;
    byMax += weight * quantile * densityB;
  }
  return [total - byMin - byMax, byZ - a * byMin - b * byMax, byMin, byMax];
}
