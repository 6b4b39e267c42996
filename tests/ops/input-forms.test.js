// However the caller holds the numbers, the result is that of a clean `{ data, shape, dtype }`.
import '@tensorflow/tfjs-backend-cpu';
import { runInNewContext } from 'node:vm';
import * as tf from '@tensorflow/tfjs-core';
import { l2Loss, logSoftmax, xlog1py } from 'lanewise';
import { Matrix, wrap } from 'ml-matrix';
import ndarray from 'ndarray';
import { Tensor } from 'onnxruntime-common';
import { bytesOf, COMPLEX_DTYPES, REAL_DTYPES, tensorOf } from '../support/dtypes.js';
import { INTEGER_ARRAYS, integers, scatteredView } from '../support/forms.js';
import { seededRandom } from '../support/random.js';
import { range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';
import { CATALOG, mapArgs, OPS, sampleCall, withOptions } from '../catalog/index.js';
import { expectSame, run } from './checks.js';

useLanewise();
tf.env().set('PROD', true);

/** Nested arrays, whose innermost rows `finish` makes from typed arrays. */
function nest({ data, shape }, finish) {
  if (shape.length <= 1) return shape.length ? finish(data) : data[0];
  const length = data.length / shape[0];
  return range(0, shape[0] - 1).map((i) =>
    nest({ data: data.slice(i * length, (i + 1) * length), shape: shape.slice(1) }, finish),
  );
}

const shifted = (data) => Buffer.concat([Buffer.of(0), bytesOf(data)]).subarray(1);

// ONNX Runtime holds float16 in a Float16Array, and so then do results.
const asRawBits = (tensor) =>
  tensor.dtype === 'float16' ? { ...tensor, data: new Uint16Array(tensor.data.buffer) } : tensor;

// Each form, with the dtypes that it can hold.
const FORMS = [
  ['{ data, shape }', ['float32', 'float64'], ({ data, shape }) => ({ data, shape })],
  [
    'a frozen tensor',
    ['float32'],
    (t) => Object.freeze({ ...t, shape: Object.freeze([...t.shape]) }),
  ],
  ['a shape in a typed array', ['float32'], (t) => ({ ...t, shape: Int32Array.from(t.shape) })],
  [
    '{ data, shape } with a plain array',
    ['float64'],
    ({ data, shape }) => ({ data: [...data], shape }),
  ],
  ['nested arrays', ['float64'], (t) => nest(t, (row) => [...row])],
  [
    'nested arrays of another realm',
    ['float64'],
    (t) => runInNewContext(JSON.stringify(nest(t, (row) => [...row]))),
  ],
  ['nested typed rows', ['float32', 'float64'], (t) => nest(t, (row) => row)],
  ['an ArrayBuffer', REAL_DTYPES, (t) => ({ ...t, data: t.data.slice().buffer })],
  ['a Uint8Array', REAL_DTYPES, (t) => ({ ...t, data: new Uint8Array(bytesOf(t.data)) })],
  ['a Buffer at an odd address', REAL_DTYPES, (t) => ({ ...t, data: shifted(t.data) })],
  [
    'an ONNX Runtime tensor',
    ['float16', 'float32', 'float64'],
    (t) => new Tensor(t.dtype, t.data, t.shape),
  ],
  [
    'an ONNX Runtime tensor that went through postMessage',
    ['float16', 'float32'],
    (t) => structuredClone(new Tensor(t.dtype, t.data, t.shape)),
  ],
  [
    'a strided ndarray over a plain array',
    ['float64'],
    (t) => {
      const { data, shape, stride, offset } = scatteredView(t);
      return ndarray([...data], shape, stride, offset);
    },
  ],
  [
    'a strided view of bytes',
    ['float32'],
    (t) => {
      const { data, shape, stride, offset } = scatteredView(t);
      return { data: shifted(data), dtype: t.dtype, shape, stride, offset };
    },
  ],
  ['a TensorFlow.js tensor', ['float32'], (t) => tf.tensor(t.data, t.shape)],
  ['an ndarray', ['float32', 'float64'], (t) => ndarray(t.data, t.shape)],
  ['a strided ndarray', ['float32', 'float64'], scatteredView],
  [
    'a view whose steps are named strides',
    ['float32'],
    (t) => {
      const { data, shape, stride, offset } = scatteredView(t);
      return { data, shape, strides: stride, offset };
    },
  ],
];

describe.each(FORMS)('%s', (_, dtypes, convert) => {
  test.each(dtypes)('gives every op the same %s result', (dtype) => {
    for (const op of OPS) {
      const call = sampleCall(op, [2, 3, 5], dtype);
      const results = run(mapArgs(call, (arg) => (arg.dtype ? convert(arg) : arg)));
      expectSame(results.map(asRawBits), run(call));
    }
  });
});

test.each(OPS)('%s takes bare typed arrays as vectors', (op) => {
  const call = sampleCall(op, [7]);
  expectSame(run(mapArgs(call, (arg) => (arg.shape.length ? arg.data : arg.data[0]))), run(call));
});

test('a number is a scalar, and an empty array an empty vector', () => {
  expect(xlog1py(2, 0)).toMatchObject({ shape: [], dtype: 'float64' });
  expect(logSoftmax([])).toMatchObject({ shape: [0] });
  expect(logSoftmax([[], []])).toMatchObject({ shape: [2, 0] });
  expect([l2Loss(3), l2Loss([])]).toEqual([4.5, 0]);
});

test.each(INTEGER_ARRAYS)('%p counts as float64', (Storage) => {
  expectSame(
    [logSoftmax(integers(Storage, [1, 2, 100]))],
    [logSoftmax(Float64Array.of(1, 2, 100))],
  );
});

test.each([
  ['an ONNX Runtime int64', () => new Tensor('int64', BigInt64Array.of(3n, 4n), [2])],
  ['an ONNX Runtime uint16', () => new Tensor('uint16', Uint16Array.of(3, 4), [2])],
  ['an ONNX Runtime uint8', () => new Tensor('uint8', Uint8Array.of(3, 4), [2])],
  ['a TensorFlow.js int32', () => tf.tensor1d([3, 4], 'int32')],
  ['an ndarray uint8', () => ndarray(Uint8Array.of(3, 4))],
  ['an ndarray uint16', () => ndarray(Uint16Array.of(3, 4))],
  ['a plain-array ndarray', () => ndarray([3, 4])],
  ['a TensorFlow.js variable', () => tf.variable(tf.tensor1d([3, 4]))],
])('%s tensor is read as its numbers', (_, create) => {
  expect(l2Loss(create())).toBe(12.5);
});

test('a TensorFlow.js complex tensor is complex64', () => {
  const clean = tensorOf([1, 3, 2, 4], 'complex64');
  const z = tf.complex([1, 2], [3, 4]);
  expectSame([xlog1py(z, z)], [xlog1py(clean, clean)]);
});

test.each(COMPLEX_DTYPES)('bytes may hold %s', (dtype) => {
  const call = sampleCall('xlog1py', [5], dtype);
  expectSame(run(mapArgs(call, (arg) => ({ ...arg, data: shifted(arg.data) }))), run(call));
});

test.each([
  ['an ONNX Runtime tensor', (data) => new Tensor('float32', data, [2, 3])],
  ['an ndarray', (data) => ndarray(data, [2, 3])],
])('%s may be out', (_, wrap) => {
  const call = sampleCall('logSoftmax', [2, 3]);
  const data = new Float32Array(6);
  run(withOptions(call, { out: wrap(data) }));
  expect(data).toEqual(run(call)[0].data);
});

test.each(OPS)('%s takes an undefined option as its default', (op) => {
  const call = sampleCall(op, [2, 3]);
  for (const { name } of CATALOG[op].options) {
    expectSame(run(withOptions(call, { [name]: undefined })), run(call));
  }
  const unset = Object.fromEntries(CATALOG[op].options.map(({ name }) => [name, undefined]));
  expectSame(run(withOptions(call, unset)), run(call));
});

test.each([
  ['ONNX Runtime', () => new Tensor('bool', [true, false, true], [3])],
  ['TensorFlow.js', () => tf.tensor([true, false, true])],
])('a bool tensor of %s is ones and zeros', (_, create) => {
  expectSame([xlog1py(create(), 2)], [xlog1py([1, 0, 1], 2)]);
});

test.each([
  ['over a flat array', () => wrap([1, 2, 3, 5], { rows: 2 })],
  ['over a typed array', () => wrap(Float64Array.of(1, 2, 3, 5), { rows: 2 })],
  ['of its own', () => Matrix.from1DArray(2, 2, [1, 2, 3, 5])],
])('an ml-matrix %s has its rows', (_, create) => {
  expectSame([logSoftmax(create())], [logSoftmax({ data: [1, 2, 3, 5], shape: [2, 2] })]);
});

test('rows of different kinds are float64', () => {
  const rows = [Float32Array.of(1), [1e100], BigInt64Array.of(3n)];
  expectSame([xlog1py(rows, 1)], [xlog1py([[1], [1e100], [3]], 1)]);
});

test('plain arrays of any sizes, in any order, do not see each other’s copies', () => {
  for (const [xs, ys] of [
    [900, 900],
    [600, 1],
    [5000, 5000],
    [1, 700],
    [900, 900],
  ]) {
    const [x, y] = [xs, ys].map((size, i) =>
      seededRandom(size + i).tensor([size], 'float64', 0, 1),
    );
    expectSame([xlog1py([...x.data], [...y.data])], [xlog1py(x, y)]);
  }
});

test('an item that is no number is found at any place in a row', () => {
  for (const index of range(0, 10)) {
    const rows = [range(1, 11), range(1, 11)];
    expect(l2Loss([rows[0], rows[1].with(index, BigInt(index + 1))])).toBe(l2Loss(rows));
    expect(() => l2Loss([rows[0], rows[1].with(index, '1')])).toThrow(`t[1][${index}] must be`);
  }
});
