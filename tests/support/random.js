import { sizeOf } from '../reference/shapes.js';
import { isComplex, tensorOf } from './dtypes.js';

const { floor, imul } = Math;

/** Repeatable test data: the same seed gives the same sequence on every engine. */
export function seededRandom(seed = 1) {
  const state = Int32Array.of(seed);

  // A Weyl sequence through MurmurHash3's finalizer.
  function word() {
    state[0] += 0x9e3779b9;
    let bits = imul(state[0] ^ (state[0] >>> 16), 0x85ebca6b);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /** A number in [low, high), with all 53 bits random. */
  const uniform = (low = 0, high = 1) =>
    low + (high - low) * (((word() >>> 11) * 2 ** 32 + word()) / 2 ** 53);

  /** An integer in [0, count). */
  const below = (count) => floor(uniform(0, count));

  /** A tensor that is uniform in [low, high] once rounded. */
  function tensor(shape, dtype = 'float32', low = -1, high = 1) {
    const values = new Float64Array(sizeOf(shape) * (isComplex(dtype) ? 2 : 1));
    for (let i = 0; i < values.length; i++) values[i] = uniform(low, high);
    return tensorOf(values, dtype, shape);
  }

  return { uniform, below, tensor };
}

/** Values of either sign whose magnitudes are spread evenly over the exponents in [low, high]. */
export function spread(count, low, high, seed) {
  const random = seededRandom(seed);
  const sign = () => (random.below(2) ? 1 : -1);
  return Float64Array.from({ length: count }, () => sign() * 2 ** random.uniform(low, high));
}

export const spreadTensor = (shape, low, high, seed) =>
  tensorOf(spread(sizeOf(shape), low, high, seed), 'float32', shape);
