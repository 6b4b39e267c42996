import { xlog1py, xlogy } from 'lanewise';
import { anySpecial, NOT_FINITE } from '../catalog/arguments.js';
import { changeArg, inEachDtype, sampleCall } from '../catalog/index.js';
import { expectRight, run } from '../ops/checks.js';
import { COMPLEX_DTYPES, REAL_DTYPES, setValues, tensorOf, valuesOf } from '../support/dtypes.js';
import { LANES, range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

describe.each(REAL_DTYPES)('in %s', (dtype) => {
  const specials = anySpecial(dtype);
  const column = (values) => tensorOf(values, dtype, [values.length, 1]);

  test.each(['xlog1py', 'xlogy'])('%s takes every pair of special values', (op) => {
    expectRight({ op, args: [column(specials), tensorOf(specials, dtype)] });
  });

  test.each([xlog1py, xlogy])('%p is +0 wherever x is either zero', (op) => {
    const result = op(column([0, -0]), tensorOf(specials, dtype));
    expect(result).toHaveSameBits(tensorOf(new Float64Array(2 * specials.length), dtype));
  });

  test.each(['xlog1pyGrad', 'xlogyGrad'])('%s is finite wherever x is 0', (op) => {
    const ys = tensorOf([...NOT_FINITE, 0, -1, -2, 3], dtype);
    const results = expectRight({ op, args: [2, tensorOf(new Float64Array(7), dtype), ys] });
    expect(results.flatMap((result) => [...valuesOf(result)]).every(Number.isFinite)).toBe(true);
  });
});

describe.each(COMPLEX_DTYPES)('xlog1py in %s', (dtype) => {
  const call = sampleCall('xlog1py', [LANES], dtype);

  test.each([NaN, Infinity, -1])('is 0 in any lane where x is 0 and y is %p', (special) => {
    for (const lane of range(0, LANES - 1)) {
      const [x, y] = call.args;
      const zeroed = (tensor) => setValues(tensor, [2 * lane, 2 * lane + 1], 0);
      expectRight({ ...call, args: [zeroed(x), setValues(zeroed(y), [2 * lane], special)] });
    }
  });

  test('takes the side of the branch cut from the sign of a zero imaginary part', () => {
    expectRight({ ...call, args: [tensorOf([1, 0], dtype), tensorOf([-3, 0, -3, -0], dtype)] });
  });
});

test.each(inEachDtype(['xlog1py', 'xlogy']))('%s in %s ignores special neighbours', (op, dtype) => {
  const call = sampleCall(op, [64], dtype);
  const [expected] = run(call);
  for (const spoiled of [0, 1, 2, 3]) {
    const isKept = (_, i) => Math.floor((i * 64) / expected.data.length) % 4 !== spoiled;
    const spoil = (y) => ({
      ...y,
      data: y.data.map((value, i) => (isKept(value, i) ? value : NaN)),
    });
    const [result] = run(changeArg(call, 'y', spoil));
    expect(result.data.filter(isKept)).toEqual(expected.data.filter(isKept));
  }
});

test.each(COMPLEX_DTYPES)('real operands with an infinite product give a real %s', (dtype) => {
  const complex = (values) =>
    tensorOf(
      values.flatMap((value) => [value, 0]),
      dtype,
    );
  const { data } = xlog1py(complex([1, -2, 1, Infinity]), complex([Infinity, Infinity, -1, 1]));
  expect([...data].map((part) => part + 0)).toEqual([
    Infinity,
    0,
    -Infinity,
    0,
    -Infinity,
    0,
    Infinity,
    0,
  ]);
});
