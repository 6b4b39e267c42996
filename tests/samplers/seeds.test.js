import * as lanewise from 'lanewise';
import { expectRefusal } from '../ops/checks.js';
import * as reference from '../reference/seeds.js';
import { goldenCases } from '../support/golden.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

const { foldIn, splitSeed } = lanewise;
const inWidth = (value, width) =>
  Array.isArray(value)
    ? value.map((item) => inWidth(item, width))
    : { int32: Number, int64: BigInt }[width](value);

test('derived seeds are TensorFlow’s, in the width of the seed or the data', () => {
  for (const { op, inputs, result } of goldenCases('seeds')) {
    const { seed, count, data, width } = inputs;
    const args = op === 'splitSeed' ? [inWidth(seed, width), count] : [seed, inWidth(data, width)];
    expect(lanewise[op](...args)).toEqual(inWidth(result, width));
    expect(reference[op](...args)).toEqual(inWidth(result, width));
  }
});

test('a number beyond int32 counts as int64', () => {
  expect(splitSeed([2 ** 31, 3], 2)).toEqual(splitSeed([2n ** 31n, 3n], 2));
  expect(splitSeed([3, -(2 ** 31) - 1], 2)).toEqual(splitSeed([3n, -(2n ** 31n) - 1n], 2));
  expect(foldIn([1, 2], 2 ** 31)).toEqual(foldIn([1, 2], 2n ** 31n));
});

test('a seed in a typed array or a tensor has the width of its elements', () => {
  expect(splitSeed(Int32Array.of(1, 2), 3)).toEqual(splitSeed([1, 2], 3));
  const data = BigInt64Array.of(1n, 2n);
  for (const seed of [data, { data, dims: [2], type: 'int64' }]) {
    expect(splitSeed(seed, 3)).toEqual(splitSeed([1n, 2n], 3));
  }
});

test.each([0, 239, 241, 481, 1500])('a split into %i is the start of the stream', (count) => {
  expect(splitSeed([1, 2], count)).toEqual(reference.splitSeed([1, 2], count));
  expect(splitSeed([1n, 2], count)).toEqual(reference.splitSeed([1n, 2], count));
});

test.each([
  ['splitSeed', [[1, 2], -1], RangeError, /count must be from 0 to 4194304, not -1/],
  ['splitSeed', [[1, 2], 2 ** 30], RangeError, /count must be from 0/],
  ['splitSeed', [[1, 2], 1.5], RangeError, /count.*1\.5/],
  ['splitSeed', [[1, 2]], TypeError, /count.*undefined/],
  ['splitSeed', [[1], 2], RangeError, /seed.*two integers/],
  ['foldIn', [7, 1], TypeError, /seed.*two integers/],
  ['foldIn', [[1, 2], 0.5], RangeError, /data.*0\.5/],
  ['foldIn', [[1, 2], 2n ** 63n], RangeError, /data.*64-bit/],
  ['foldIn', [[1, 2], '3'], TypeError, /data.*"3"/],
])('%s refuses bad arguments (%#)', (op, args, type, cause) => {
  expectRefusal({ op, args }, type, cause);
});

test('a refused seed spoils no later call', () => {
  const long = (value) => Array(600).fill(value);
  expect(() => splitSeed(long(1), 2)).toThrow(/two integers, not 600/);
  expect(lanewise.xlogy(long(2), long(10)).data[0]).toBeCloseTo(2 * Math.LN10, 12);
});

test('a seed is refused by its size before it is read', () => {
  const seed = { data: Float64Array.of(1), shape: [2 ** 31 - 1], stride: [0] };
  expect(() => splitSeed(seed, 1)).toThrow(/two integers, not 2147483647/);
});
