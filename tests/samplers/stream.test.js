// The samples that a seed stands for.
import { createHash } from 'node:crypto';
import * as lanewise from 'lanewise';
import { philox } from '../reference/philox.js';
import * as reference from '../reference/samplers.js';
import { sizeOf } from '../reference/shapes.js';
import {
  bytesOf,
  FULL_DTYPES,
  largest,
  REAL_DTYPES,
  roundTo,
  ulp,
  valuesOf,
} from '../support/dtypes.js';
import { goldenCases } from '../support/golden.js';
import { seededRandom } from '../support/random.js';
import { useLanewise } from '../support/threads.js';
import {
  exactly,
  expectReference,
  member,
  METHODS,
  randomParameters,
  SEED,
  toleranceOf,
  TRUNCATED,
} from './draws.js';

useLanewise();

const EXCERPT = 8;
const GOLDEN = goldenCases('samplers').map(
  ({ op, inputs: { shape, seed, ...options }, result }) => [
    op,
    options.dtype,
    shape,
    seed,
    options,
    result,
  ],
);

/** Long draws are recorded by their first and last samples. */
function expectGolden({ data }, shape, options, expected) {
  const isWhole = expected.data.length === data.length;
  const indexOf = (i) => (isWhole || i < EXCERPT ? i : data.length - 2 * EXCERPT + i);
  const tolerance = toleranceOf(sizeOf(shape) < 1e5 ? shape : [], options);
  const actual = Float64Array.from(expected.data, (_, i) => data[indexOf(i)]);
  expect(actual).toBeWithin(expected, (value, i) =>
    tolerance(value, data.length < 1e5 ? indexOf(i) : 0),
  );
}

test.each(GOLDEN)(
  '%s in %s of shape %j gives TensorFlow’s samples',
  (op, _, shape, seed, options, expected) => {
    expectGolden(lanewise[op](shape, seed, options), shape, options, expected);
    if (sizeOf(shape) <= 1e5)
      expectGolden(reference[op](shape, seed, exactly(options)), shape, options, expected);
  },
);

test('the reference’s generator gives Random123’s known answer', () => {
  const counter = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];
  expect(philox(counter, [0xa4093822, 0x299f31d0])).toEqual([
    0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1,
  ]);
});

describe.each(FULL_DTYPES)('in %s', (dtype) => {
  test('a normal that lies on a bound is accepted, and one just past it is not', () => {
    // Engines' sines differ from libm's in the last bit of a float64, so those get more room.
    const steps = dtype === 'float32' ? [-1, 0, 1] : [-4, 4];
    const { data } = reference.statelessNormal([200], SEED, { dtype });
    for (const z of data.filter((value) => value > 0)) {
      for (const step of steps) {
        const options = { minvals: -2, maxvals: z + step * ulp(z, dtype), dtype };
        expectReference(TRUNCATED, [200], SEED, options);
      }
    }
  });

  test('members on either side of a border between methods take TensorFlow’s', () => {
    const cutoff = (a, q = Math.sqrt(a * a + 4)) =>
      (2 * Math.exp(0.5 + (a * (a - q)) / 4)) / (a + q);
    const borders = [[0, 1.3], [-1.3, 0], ...[0.1, 0.5, 1, 2.5, 7].map((a) => [a, a + cutoff(a)])];
    for (const [low, high] of borders) {
      for (const step of dtype === 'float32' ? [-2, -1, 0, 1, 2] : [-64, 64]) {
        const move = (bound) => bound && bound + step * ulp(bound, dtype);
        const [minvals, maxvals] = high === 0 ? [move(low), high] : [low, move(high)];
        expectReference(TRUNCATED, [9], SEED, { minvals, maxvals, dtype });
      }
    }
  });

  test('unbounded members give the samples of statelessNormal', () => {
    const { data } = lanewise[TRUNCATED]([50_001], SEED, {
      ...member(3, 0.7, -Infinity, Infinity),
      dtype,
    });
    expect(data).toHaveSameBits(
      lanewise.statelessNormal([50_001], SEED, { mean: 3, stddev: 0.7, dtype }).data,
    );
  });
});

test.each(REAL_DTYPES)('in %s, a stddev of 0 and equal bounds give the constant', (dtype) => {
  const constants = [0, 0.1, -7.3, -largest(dtype), largest(dtype)];
  const shape = [3, constants.length + 1];
  // The last member is an ordinary one, which the others must not disturb.
  const withLast = (last) => [...constants, last];
  for (const [op, options] of [
    ['statelessNormal', { mean: withLast(0), stddev: [...constants.map(() => 0), 1] }],
    ['statelessUniform', { minval: withLast(0), maxval: withLast(1) }],
  ]) {
    const expected = valuesOf(lanewise[op](shape, SEED, { dtype })).map((sample, i) =>
      roundTo(constants[i % shape[1]] ?? sample, dtype),
    );
    expect(valuesOf(lanewise[op](shape, SEED, { ...options, dtype }))).toEqual(expected);
  }
});

const hashesOf = (shape, draws) =>
  Object.entries(draws).map(([name, parameters]) => {
    const sample = lanewise[name] ?? lanewise[TRUNCATED];
    const digests = REAL_DTYPES.map((dtype) => {
      const { data } = sample(shape, SEED, { ...parameters, dtype });
      return createHash('sha256').update(bytesOf(data)).digest('hex').slice(0, 12);
    });
    return `${digests.join(' ')} ${name}`;
  });

// Not evidence of right values, which the tests above give, but of unchanged ones: a change here
// breaks every program that relies on a seed. These are the hashes of version 0.1.0's samples.
test('the bits for a seed never change', () => {
  const draws = {
    ...METHODS,
    'far uniforms': member(1e6, 1, 0, 5e-7),
    'far exponentials': member(-1000, 1, 0.1, Infinity),
    mixed: randomParameters(TRUNCATED, [10_001], 'float32'),
    statelessNormal: { mean: 1, stddev: 3 },
    statelessUniform: { minval: -1, maxval: 3 },
  };
  expect(hashesOf([3, 10_001], draws)).toEqual([
    '4390c69df1e0 0e406c29fafc 6effa52297a1 e50ddc45d40e normals',
    '0ab3395ad66d 94eb428ae703 d22315695ca8 f0623a4c092c uniforms',
    'a1335326ebb3 ad9fd18c73cd c70705d5c6ea 5f4a90983f86 exponentials',
    '0ccc8255e818 cbfef541c62a 90118e3ddfe5 d07832e2f68d far uniforms',
    'e00cfdc57f44 57ad571245c2 94bed0d8cbe0 18245585f429 far exponentials',
    'e81e7d9f2b86 c06f6b8c28c4 c1aa609d1138 ff65fa697d23 mixed',
    'fa46953dbd5d ee8efa7afd04 9cefcea51b1b 5dfe830773f3 statelessNormal',
    'c71df3a9873a 621ef0506f89 0a3d34757291 67b526fcd709 statelessUniform',
  ]);
});

test('nor do the bits for one sample of each member', () => {
  const size = 100_003;
  const { tensor } = seededRandom(11);
  const between = (low, high) => tensor([size], 'float32', low, high).data;
  const sides = between(-1, 1);
  const [minvals, maxvals] = [
    sides.map((x) => (x > 0 ? 0 : -Infinity)),
    sides.map((x) => (x > 0 ? Infinity : 0)),
  ];
  const draws = {
    probit: member(between(-3, 3), 1, minvals, maxvals),
    'far probit': member(between(-40, 40), between(0.5, 2), minvals, maxvals),
    'two bounds': member(between(-3, 3), between(0.5, 2), between(-2, 0), between(0.1, 2)),
    'all normals': member(between(-0.5, 0.5), between(0.5, 1.2), -2.1, 2.1),
    'all uniforms': member(between(-0.5, 0.5), 1, -0.1, 0.3),
  };
  expect(hashesOf([size], draws)).toEqual([
    '59ba9e78eda0 9365eba24f24 a62dfdb2f96d d8393c314d11 probit',
    '48b3ea57130a 5cf7c26eb2df 7c0fe3026514 81c7c82809f6 far probit',
    '88e68695a534 aa25dd69383a 30792d35d7be 14bb9ea6d7f8 two bounds',
    '4c8ee1f5c1ef f190936e06b8 6bcc017db48f 7719fed68bb0 all normals',
    'e396519a0b40 98005e00d8bb 14f499c2aefe 2d080c79d691 all uniforms',
  ]);
});
