// Rows that are hard for selection and for sampling.
import { seededRandom } from '../support/random.js';

const { cos, floor, log, sqrt, PI } = Math;
const MASKED = -Infinity;

const normal = ({ uniform }) => sqrt(-2 * log(1 - uniform())) * cos(2 * PI * uniform());

// Each gives element i of a row of n.
const KINDS = {
  normal: (random) => 3 * normal(random),
  flat: (random) => random.uniform(-0.01, 0.01),
  Zipf: (random, i, n) => -log(1 + random.below(n)),
  'far from 0': (random) => -1000 + 2 * normal(random),
  ascending: (random, i, n) => (8 * i) / n - 4,
  descending: (random, i, n) => 4 - (8 * i) / n,
  'all equal': () => 1.5,
  'three values': (random) => random.below(3) - 1,
  'zeros of both signs': (random) => (random.below(2) ? 0 : -0),
  'in steps': (random, i) => floor(i / 300) / 16,
  'with a period of 128': (random, i) => (i % 128 === 0 ? 5 : 0) + random.uniform(),
  'nearly certain': (random, i, n) => (i === n >> 1 ? 30 : normal(random)),
  'nearly all masked': (random, i, n) =>
    i === n - 1 || !random.below(200) ? normal(random) : MASKED,
  'one finite logit': (random, i, n) => (i === floor(0.7 * n) ? -3 : MASKED),
};

export const ROW_KINDS = Object.keys(KINDS);

/** The values of `count` rows of one kind. */
export function rowsOf(kind, length, count = 1) {
  const random = seededRandom(length);
  return new Float64Array(count * length).map((_, i) => KINDS[kind](random, i % length, length));
}
