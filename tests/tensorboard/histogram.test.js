import * as reference from '../reference/summary.js';
import { REAL_DTYPES, tensorOf, valuesOf } from '../support/dtypes.js';
import { goldenCases } from '../support/golden.js';
import { MEMORY_FORMS, withMemory } from '../support/memory.js';
import { seededRandom } from '../support/random.js';
import { edgeLengths, range } from '../support/sizes.js';
import { onEachThreadCount, useLanewise } from '../support/threads.js';
import { eventsIn, logged, pointsIn } from './events.js';

useLanewise();

/** The histogram that is logged for each tensor. */
function histogramsOf(tensors, buckets) {
  const folder = logged((writer) => {
    for (const tensor of tensors) writer.histogram('weights', tensor, 1, buckets);
  });
  return pointsIn(folder).map(([, , histogram]) => histogram);
}

function expectAsReference(tensors, buckets) {
  const histograms = histogramsOf(tensors, buckets);
  tensors.forEach((tensor, i) => {
    const { sum, sumSquares, ...exact } = reference.histogram(valuesOf(tensor), buckets);
    expect(histograms[i]).toMatchObject(exact);
    // sqrt(n × the sum of squares) bounds the sum of magnitudes.
    const scale = Math.sqrt(exact.num * sumSquares);
    expect(Math.abs(histograms[i].sum - sum)).toBeLessThanOrEqual(1e-12 * scale);
    expect(Math.abs(histograms[i].sumSquares - sumSquares)).toBeLessThanOrEqual(1e-12 * sumSquares);
  });
}

test.each(goldenCases('summary').filter(({ op }) => op === 'histogram'))(
  "case %# has tf.summary.histogram's buckets",
  ({ inputs: { values, buckets }, result }) => {
    const column = (index) => [...result.data].filter((_, i) => i % 3 === index);
    const [histogram] = histogramsOf([values], buckets);
    expect(histogram.bucket).toEqual(column(2));
    expect(histogram.min).toBe(column(0)[0]);
    expect(histogram.bucketLimit).toEqual(column(1).map((edge) => expect.closeTo(edge, 13)));
    expectAsReference([values], buckets);
  },
);

test.each(REAL_DTYPES)('%s values of any length are counted as by the reference', (dtype) => {
  const random = seededRandom();
  expectAsReference(
    edgeLengths(15)
      .slice(1)
      .map((size) => random.tensor([size], dtype, -2, 7)),
  );
});

test.each([1, 2, 7, 10_000])('there may be %i buckets', (buckets) => {
  expectAsReference([seededRandom().tensor([40_000])], buckets);
});

test('integers of every width are counted, those on an edge to its right', () => {
  const integers = range(0, 30);
  const arrays = [Int8Array, Uint8Array, Int32Array].map((Type) => Type.from(integers));
  for (const histogram of histogramsOf([
    ...arrays,
    BigInt64Array.from(integers, BigInt),
    integers,
  ])) {
    expect(histogram.bucketLimit).toEqual(range(1, 30));
    expect(histogram.bucket).toEqual([...new Array(29).fill(1), 2]);
  }
});

test.each(MEMORY_FORMS)('values may be in %s memory', (form) => {
  withMemory((place) => expectAsReference([place(seededRandom().tensor([40_001]), form)]));
});

test('every thread count gives the same bits', async () => {
  const tensor = seededRandom().tensor([1000, 1003]);
  const [first, ...others] = await onEachThreadCount(() => histogramsOf([tensor]));
  for (const other of others) expect(other).toEqual(first);
  expectAsReference([tensor]);
});

test('equal values make one bucket, and no values none', () => {
  expect(histogramsOf([new Float32Array(9).fill(-2), 0, []])).toEqual([
    { min: -2, max: -2, num: 9, sum: -18, sumSquares: 36, bucketLimit: [-2], bucket: [9] },
    { min: 0, max: 0, num: 1, sum: 0, sumSquares: 0, bucketLimit: [0], bucket: [1] },
    { min: 0, max: 0, num: 0, sum: 0, sumSquares: 0, bucketLimit: [], bucket: [] },
  ]);
});

test('a range may be too wide or too narrow for its width to be a float64', () => {
  const [huge, tiny] = [2 ** 1023, Number.MIN_VALUE];
  const [wide, narrow] = histogramsOf(
    [
      [-huge, -1e307, 1e307, huge],
      [0, tiny, 2 * tiny],
    ],
    4,
  );
  expect(wide).toMatchObject({ bucketLimit: [-huge / 2, 0, huge / 2, huge], bucket: [1, 1, 1, 1] });
  expect(narrow).toMatchObject({ max: 2 * tiny, bucket: [1, 0, 1, 1] });
});

test.each(REAL_DTYPES)('a %s value that is not finite is counted apart, anywhere', (dtype) => {
  const size = 2 ** 14 + 11;
  const places = [...range(0, 8), ...range(size - 12, size - 1)];
  const folder = logged((writer) => {
    for (const special of [NaN, Infinity, -Infinity]) {
      for (const index of places) {
        const tensor = tensorOf(new Float64Array(size).fill(2), dtype);
        tensor.data[index] = tensorOf([special], dtype).data[0];
        writer.histogram('w', tensor, 1);
      }
    }
  });
  const expected = [
    ['w', 1, { min: 2, max: 2, num: size - 1, sum: 2 * (size - 1), bucket: [size - 1] }],
    ['w/non_finite', 1, 1],
  ];
  expect(pointsIn(folder)).toMatchObject(range(1, 3 * places.length).flatMap(() => expected));
});

test('the finite values have the buckets that they would have alone, even if there are none', () => {
  const { data } = seededRandom().tensor([50_000]);
  const values = data.map((value, i) => (i % 7 === 0 || (i > 16_000 && i < 33_000) ? NaN : value));
  const finite = values.filter(Number.isFinite);
  const [mixed, leftOut, none, allLeftOut] = histogramsOf([values, [NaN, Infinity]]);
  const { sum, sumSquares, ...exact } = reference.histogram(finite);
  expect(mixed).toMatchObject(exact);
  expect([mixed.sum / sum, mixed.sumSquares / sumSquares]).toEqual(
    [1, 1].map((one) => expect.closeTo(one, 10)),
  );
  expect([leftOut, allLeftOut]).toEqual([values.length - finite.length, 2]);
  expect(none).toMatchObject({ num: 0, bucket: [] });
});

test('a description is stored beside the tag', () => {
  const folder = logged((writer) => writer.histogram('w', [1, 2], 1, undefined, '*Gewichte* ⚖'));
  expect(eventsIn(folder)[1].summary.value).toMatchObject([
    { tag: 'w', metadata: { summaryDescription: '*Gewichte* ⚖' }, histo: { num: 2 } },
  ]);
});
