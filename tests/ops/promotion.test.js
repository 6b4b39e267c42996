import { xlog1py } from 'lanewise';
import { EITHER } from '../catalog/arguments.js';
import {
  DTYPES,
  HALF_DTYPES,
  isComplex,
  REAL_DTYPES,
  tensorOf,
  valuesOf,
} from '../support/dtypes.js';
import { blankLike } from '../support/memory.js';
import { useLanewise } from '../support/threads.js';
import {
  changeArg,
  floatNames,
  inputsOf,
  mapArgs,
  OPS,
  opsWith,
  sampleCall,
  withOptions,
} from '../catalog/index.js';
import { expectRefusal, expectRight, expectSame, run } from './checks.js';

useLanewise();

const ALL_DTYPES = Object.keys(DTYPES);

// Rows and columns are in the order of ALL_DTYPES.
const PROMOTED = [
  ['float16', 'float32', 'float32', 'float64', 'complex64', 'complex128'],
  ['float32', 'bfloat16', 'float32', 'float64', 'complex64', 'complex128'],
  ['float32', 'float32', 'float32', 'float64', 'complex64', 'complex128'],
  ['float64', 'float64', 'float64', 'float64', 'complex128', 'complex128'],
  ['complex64', 'complex64', 'complex64', 'complex128', 'complex64', 'complex128'],
  Array(6).fill('complex128'),
];

function widen(tensor, dtype) {
  if (!tensor.dtype) return tensor;
  const values = [...valuesOf(tensor)];
  const gainsParts = isComplex(dtype) && !isComplex(tensor.dtype);
  return tensorOf(gainsParts ? values.flatMap((value) => [value, 0]) : values, dtype, tensor.shape);
}

/** Expects a call whose first operand has another dtype to equal one on widened operands. */
function expectPromotion(op, first, others, shape) {
  const promoted = PROMOTED[ALL_DTYPES.indexOf(first)][ALL_DTYPES.indexOf(others)];
  const [name] = floatNames(op);
  const operand = inputsOf(sampleCall(op, shape, first))[name];
  const call = changeArg(sampleCall(op, shape, others), name, () => operand);
  expectSame(run(call), run(mapArgs(call, (arg) => widen(arg, promoted))));
}

test.each(ALL_DTYPES)(
  'xlog1py promotes %s and any dtype to the narrowest that holds both',
  (first) => {
    for (const second of ALL_DTYPES) {
      for (const shape of [[], [19], [20_011]]) expectPromotion('xlog1py', first, second, shape);
    }
  },
);

test.each(OPS.filter((op) => floatNames(op).length > 1))('%s promotes real dtypes', (op) => {
  for (const first of REAL_DTYPES) {
    for (const others of REAL_DTYPES) expectPromotion(op, first, others, [3, 19]);
  }
});

test.each(REAL_DTYPES)('plain numbers beside %s are rounded to the compute type only', (dtype) => {
  const call = sampleCall('xlog1py', [1001], dtype);
  for (const name of ['x', 'y']) {
    const expected = expectRight(changeArg(call, name, () => 0.1));
    expectSame(run(changeArg(call, name, () => Array(1001).fill(0.1))), expected);
  }
});

test('a plain number beyond float16 may still give a float16 result', () => {
  expectRight({ op: 'xlog1py', args: [tensorOf([1, 2], 'float16'), 1e30] });
});

test.each([
  ['plain operands', [1, 2], 3, 'float64'],
  ['integers and float32', Int32Array.of(1), Float32Array.of(1), 'float64'],
  ['a number and complex64', 2, tensorOf([1, 1], 'complex64'), 'complex64'],
  ['rows of float32 and float64', [Float32Array.of(1), Float64Array.of(1)], 1, 'float64'],
  ['a float64 scalar and float32', tensorOf([1], 'float64', []), Float32Array.of(1, 2), 'float64'],
])('%s promote', (_, x, y, dtype) => {
  expect(xlog1py(x, y).dtype).toBe(dtype);
});

for (const op of opsWith('dtype')) {
  test.each(HALF_DTYPES)(`${op} gives float32 from %s, if dtype or out asks for it`, (half) => {
    for (const shape of [
      [3, 5],
      [2, 20_011],
    ]) {
      const call = sampleCall(op, shape, half);
      const expected = expectRight(withOptions(call, { dtype: 'float32' }));
      expectSame(run(withOptions(call, { out: blankLike(expected[0]).data })), expected);
    }
  });

  test(`${op} refuses a dtype narrower than its operands'`, () => {
    for (const [given, dtype] of [
      ['float32', 'float16'],
      ['float64', 'float32'],
    ]) {
      expectRefusal(sampleCall(op, [2, 3], given, { dtype }), EITHER, new RegExp(dtype));
    }
  });
}
