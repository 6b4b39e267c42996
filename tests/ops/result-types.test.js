// The `dtype` option, a typed `out`, and the array that holds a float16 result.
import { Float16Array as Polyfill } from '@petamoriken/float16';
import { logSumExp, softmax, xlog1py, xlogyGrad } from 'lanewise';
import {
  CATALOG,
  mapArgs,
  OPS,
  opsWith,
  resultDtypes,
  sampleCall,
  withOptions,
} from '../catalog/index.js';
import { HALF_DTYPES, tensorOf, valuesOf } from '../support/dtypes.js';
import { blankLike } from '../support/memory.js';
import { useLanewise } from '../support/threads.js';
import { expectCleanRefusal, expectSame, run } from './checks.js';

useLanewise();

const widened = (call, dtype) =>
  mapArgs(call, (arg) => (arg.dtype ? tensorOf(valuesOf(arg), dtype, arg.shape) : arg));

describe.each(opsWith('dtype'))('%s', (op) => {
  test.each([
    ...HALF_DTYPES.map((half) => [half, 'float32']),
    ['float16', 'float64'],
    ['float32', 'float64'],
  ])('takes %s to %s as if its operands had been widened', (narrow, wide) => {
    for (const shape of [
      [3, 5],
      [3, 9001],
    ]) {
      const call = sampleCall(op, shape, narrow);
      const expected = run(widened(call, wide));
      expectSame(run(withOptions(call, { dtype: wide })), expected);
      expectSame(run(withOptions(call, { out: blankLike(expected[0]).data })), expected);
    }
  });

  test.each([
    ['float32', 'float16'],
    ['float64', 'float32'],
    ['float16', 'bfloat16'],
    ['float32', 'complex64'],
    ['float32', 'int32'],
  ])('refuses to take %s to %s', (own, dtype) => {
    const spoil = (call) => withOptions(call, { dtype, out: undefined });
    expectCleanRefusal(sampleCall(op, [2, 3], own), spoil, TypeError, new RegExp(dtype));
  });
});

test('plain numbers take any real dtype', () => {
  expectSame([softmax([0, 0], { dtype: 'float16' })], [tensorOf([0.5, 0.5], 'float16')]);
  expectSame([softmax([0, 0], { out: new Float32Array(2) })], [tensorOf([0.5, 0.5])]);
});

test('dtype says what a bare array holds, and must agree with a typed one', () => {
  const result = softmax([0, 0], { dtype: 'bfloat16', out: new Uint16Array(2) });
  expectSame([result], [tensorOf([0.5, 0.5], 'bfloat16')]);
  expect(() => softmax([0, 0], { dtype: 'float64', out: new Float32Array(2) })).toThrow(
    'out is float32, but the result is float64',
  );
});

test('the logSumExp of half logits keeps the digits that a confidence needs', () => {
  const logits = tensorOf([25, 20, 18], 'float16');
  const { data, dtype } = logSumExp(logits);
  expect(dtype).toBe('float32');
  expect(data[0]).toBeCloseTo(25 + Math.log(1 + Math.exp(-5) + Math.exp(-7)), 5);
  expectSame([logSumExp(logits, { dtype: 'float16' })], [tensorOf([25], 'float16', [])]);
});

describe.each([
  ['polyfilled', Polyfill],
  ['native', Float16Array],
])('a %s Float16Array', (_, Float16) => {
  // The core makes a small result in its own memory, and has JavaScript make a large one.
  const ops = OPS.filter((op) => CATALOG[op].results !== 'number');
  test.each(ops.flatMap((op) => [700, 3000].map((length) => [op, length])))(
    'makes the float16 results of %s the same kind, in rows of %i',
    (op, length) => {
      const call = sampleCall(op, [3, length], 'float16');
      const wrapped = mapArgs(call, (arg) =>
        arg.dtype ? { data: new Float16(arg.data.buffer), shape: arg.shape } : arg,
      );
      const results = run(wrapped);
      expect(results.map(({ data }) => data instanceof Float16)).toEqual(
        resultDtypes(op, 'float16').map((dtype) => dtype === 'float16'),
      );
      const unwrap = (each) =>
        each.dtype === 'float16' ? { ...each, data: new Uint16Array(each.data.buffer) } : each;
      expectSame(results.map(unwrap), run(call));
    },
  );

  test('reads as numbers, whether it came bare, in rows, in a view or beside raw bits', () => {
    const pair = () => Float16.of(0, 0);
    const view = { data: Float16.of(9, 0, 9, 0), shape: [2], stride: [2], offset: 1 };
    for (const logits of [
      pair(),
      [pair()],
      view,
      { ...view, data: Float16.of(9, 0, 0), stride: [1] },
    ]) {
      expect([...softmax(logits).data]).toEqual([0.5, 0.5]);
    }
    expect([...xlog1py(tensorOf([2], 'float16'), Float16.of(-1)).data]).toEqual([-Infinity]);
  });

  test('as one of several outs gives its type to the other results', () => {
    const raw = tensorOf([1, 2], 'float16');
    for (const name of ['x', 'y']) {
      const { x, y } = xlogyGrad(1, raw, raw, { out: { [name]: new Float16(2) } });
      expect([x.data instanceof Float16, y.data instanceof Float16]).toEqual([true, true]);
    }
  });

  test('may be out', () => {
    const out = new Float16(2);
    expect(softmax(tensorOf([3, 3], 'float16'), { out }).data).toBe(out);
    expect([...out]).toEqual([0.5, 0.5]);
  });
});
