import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { Tensor } from 'onnxruntime-common';
import { EITHER } from '../catalog/arguments.js';
import { changeArg, opsWith, sampleCall, withOptions } from '../catalog/index.js';
import {
  expectCleanRefusal,
  expectGradient,
  expectRefusal,
  expectRight,
  expectSame,
  run,
} from '../ops/checks.js';
import { INTEGER_ARRAYS, integers, scatteredView } from '../support/forms.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

tf.env().set('PROD', true);

const smallCall = (op) => sampleCall(op, [2, 3]);
const setArg = (name, value) => (call) => changeArg(call, name, () => value);

describe.each(opsWith('ignoreIndex'))('the labels of %s', (op) => {
  const values = [4, 0, 2, 2, 1, 3];
  const withLabels = (labels) => changeArg(sampleCall(op, [2, 3, 5]), 'labels', () => labels);
  const clean = withLabels({ data: Int32Array.from(values), shape: [2, 3] });

  test.each([
    ...[...INTEGER_ARRAYS, Uint16Array].map((Storage) => [
      `a flat ${Storage.name}`,
      integers(Storage, values),
    ]),
    ['a flat array', values],
    ['whole floats', Float32Array.from(values)],
    ['an array of BigInts', values.map(BigInt)],
    ['nested arrays', [values.slice(0, 3), values.slice(3)]],
    ['shaped [B, T, 1]', { data: Int32Array.from(values), shape: [2, 3, 1] }],
    ['an ONNX Runtime tensor', new Tensor('int64', values, [2, 3])],
    ['a TensorFlow.js tensor', tf.tensor(values, [2, 3], 'int32')],
    ['a strided ndarray', scatteredView({ data: Int32Array.from(values), shape: [2, 3] })],
  ])('may be %s', (_, labels) => {
    expectSame(run(withLabels(labels)), run(clean));
  });

  test('may be 64-bit and padded with -100', () => {
    const padded = (Storage) =>
      withOptions(withLabels(integers(Storage, values.with(1, -100))), { ignoreIndex: -100 });
    expectSame(run(padded(BigInt64Array)), run(padded(Int32Array)));
  });
});

describe.each(opsWith('ignoreIndex'))('%s', (op) => {
  test.each([
    ['past the last class', [0, 3], RangeError, /row 1\b/],
    ['that are negative', [-1, 0], RangeError, /row 0\b/],
    ['of -100 with no ignoreIndex', Int32Array.of(0, -100), RangeError, /-100/],
    ['that wrap 32 bits', [0, 2 ** 32], RangeError, /4294967296/],
    [
      'that wrap 32 bits in a BigInt64Array',
      BigInt64Array.of(0n, 2n ** 32n + 1n),
      RangeError,
      /row 1\b/,
    ],
    ['that wrap to -1 in a Uint32Array', Uint32Array.of(0, 2 ** 32 - 1), RangeError, /4294967295/],
    ['that are fractional', [0, 1.5], EITHER, /1\.5/],
    ['that are NaN', [0, NaN], EITHER, /NaN/],
    ['that are strings', ['0', '1'], TypeError, /label/],
    ['that are missing', undefined, TypeError, /label/],
    ['that are too few', [0], RangeError, /label/],
    ['that are too many', [0, 1, 2], RangeError, /label/],
    [
      'that are one-hot',
      [
        [1, 0, 0],
        [0, 1, 0],
      ],
      RangeError,
      /label/,
    ],
  ])('refuses labels %s', (_, labels, types, cause) => {
    expectCleanRefusal(smallCall(op), setArg('labels', labels), types, cause);
  });

  test('refuses labels whose shape is transposed', () => {
    const labels = { data: new Int32Array(6), shape: [3, 2] };
    expectCleanRefusal(sampleCall(op, [2, 3, 4]), setArg('labels', labels), RangeError, /label/);
  });

  test('finds a bad label in the last of many rows before it writes the first', () => {
    const spoil = (call) => changeArg(call, 'labels', (labels) => labels.data.with(-1, 2));
    expectCleanRefusal(sampleCall(op, [600_000, 2]), spoil, RangeError, /row 599999\b/);
  });

  test('takes labels shaped [N, 1], or with a 1 for any other axis of classes', () => {
    for (const [axis, shape] of [
      [1, [2, 1]],
      [0, [1, 3]],
    ]) {
      const call = sampleCall(op, [2, 3], 'float32', { axis });
      expectSame(run(changeArg(call, 'labels', ({ data }) => ({ data, shape }))), run(call));
    }
  });

  // Runs of ignored rows are left out of the tiles if they are long enough.
  test.each([
    [[3000, 3], -1, 400],
    [[90, 300], -1, 1],
    [[90, 300], -1, 7],
    [[4, 140_000], -1, 1],
    [[5, 40, 300], 1, 450],
    [[3, 40, 5000], 1, 5000],
    [[9, 700], -1, 9],
  ])('on %j along axis %i, ignores rows in runs of %i', (shape, axis, count) => {
    const call = sampleCall(op, shape, 'float32', { axis, ignoreIndex: -100 });
    const ignore = (label, row) => (Math.floor(row / count) % 3 === 1 ? label : -100);
    expectRight(
      changeArg(call, 'labels', (labels) => ({ ...labels, data: labels.data.map(ignore) })),
    );
  });

  test('refuses any label for rows of no classes', () => {
    expectRefusal(sampleCall(op, [2, 0]), RangeError, /row 0\b/);
  });
});

test('the gradient matches central differences beside an ignored row', () => {
  const given = { labels: { data: Int32Array.of(-100, 3), shape: [2] }, ignoreIndex: -100 };
  expectGradient(sampleCall('sparseSoftmaxCrossEntropy', [2, 5], 'float64', given));
});
