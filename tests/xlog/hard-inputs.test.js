// The inputs that models really produce, and that naive formulas get wrong.
import { xlog1py, xlog1pyGrad, xlogyGrad } from 'lanewise';
import { changeArg, sampleCall } from '../catalog/index.js';
import { expectRight } from '../ops/checks.js';
import {
  COMPLEX_DTYPES,
  FULL_DTYPES,
  HALF_DTYPES,
  largest,
  REAL_DTYPES,
  smallest,
  tensorOf,
} from '../support/dtypes.js';
import { ulps } from '../support/matchers.js';
import { spread, spreadTensor } from '../support/random.js';
import { range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

describe.each(['xlog1py', 'xlogy'])('%s', (op) => {
  test.each(REAL_DTYPES)('keeps its bound at every %s exponent', (dtype) => {
    const [low, high] = [smallest(dtype), largest(dtype)].map(Math.log2);
    const [x, y] = [1, 2].map((seed) => tensorOf(spread(30_000, low, high, seed), dtype));
    expectRight({ op, args: [x, y] });
    expectRight({ op, args: [1.5, y] });
  });

  test.each(FULL_DTYPES)('keeps its bound next to -1 and 1 in %s', (dtype) => {
    for (const centre of [-1, 1]) {
      const y = tensorOf(
        spread(5000, -54, 0).map((offset) => centre + offset),
        dtype,
      );
      expectRight({ op, args: [1.5, y] });
    }
  });

  test.each(HALF_DTYPES)('takes every %s y', (dtype) => {
    const y = { data: Uint16Array.from(range(0, 0xffff)), shape: [0x10000], dtype };
    expectRight({ op, args: [1.5, y] });
  });
});

describe.each(COMPLEX_DTYPES)('xlog1py in %s', (dtype) => {
  const call = sampleCall('xlog1py', [5000], dtype);
  const expectRightFor = (values) =>
    expectRight(changeArg(call, 'y', () => tensorOf(values, dtype)));
  const reach = Math.log2(largest(dtype));

  test('keeps its bound for tiny y', () => void expectRightFor(spread(10_000, 10 - reach, -3)));

  test('keeps its bound for huge y', () => void expectRightFor(spread(10_000, 3, reach - 1)));

  test('keeps its bound next to -1', () => {
    expectRightFor(spread(10_000, -20, -1).map((offset, i) => (i % 2 ? offset : offset - 1)));
  });

  test('keeps its bound where |1 + y| is 1', () => {
    const angles = [...spread(5000, -20, 1.5)];
    expectRightFor(angles.flatMap((angle) => [Math.cos(angle) - 1, Math.sin(angle)]));
  });
});

test.each(['xlog1pyGrad', 'xlogyGrad'])(
  'float32 %s keeps its bound at every exponent of x and y',
  (op) => {
    const [x, y] = [1, 2].map((seed) => spreadTensor([30_000], -149, 127, seed));
    for (const dy of [1, 1e-3, 65_536]) expectRight({ op, args: [dy, x, y] });
  },
);

// Where TensorFlow's answer is wrong: rows of docs/differences.md.

test('xlog1py(-0, 1) is +0 and xlog1py(1e-40, 1) is 6.9e-41 at every length', () => {
  for (const length of range(1, 40)) {
    const filled = (value) => new Float32Array(length).fill(value);
    expect(xlog1py(filled(-0), filled(1))).toHaveSameBits(tensorOf(filled(0)));
    expect(xlog1py(filled(1e-40), filled(1))).toBeWithin(filled(6.9315e-41), ulps(3, 'float32'));
  }
});

test('the gradient for x at x = 0 is the logarithm, not 0', () => {
  expect(xlog1pyGrad(1, 0, 1).x).toBeWithin(Math.LN2, ulps(1, 'float64'));
  expect(xlogyGrad(1, 0, 2).x).toBeWithin(Math.LN2, ulps(1, 'float64'));
});
