// A view with a stride or an offset gives what a copy of its elements gives.
import { l2Loss, logSoftmax, statelessUniform, xlog1py } from 'lanewise';
import ndarray from 'ndarray';
import { CATALOG, mapArgs, OPS, opsWith, sampleCall } from '../catalog/index.js';
import { sizeOf } from '../reference/shapes.js';
import { withMemory } from '../support/memory.js';
import { useLanewise } from '../support/threads.js';
import { expectSame, run } from './checks.js';

useLanewise();

/** The tensor as a slice of a larger one, in which `gap` elements follow each index of its first axis. */
function sliced(tensor, gap, isReversed, place) {
  const { data, shape, dtype } = tensor;
  const length = data.length / shape[0];
  const store = new data.constructor(1 + shape[0] * (length + gap)).fill(1234);
  const step = isReversed ? -(length + gap) : length + gap;
  const offset = 1 + (isReversed ? (shape[0] - 1) * (length + gap) : 0);
  for (let i = 0; i < shape[0]; i++)
    store.set(data.subarray(i * length, (i + 1) * length), offset + i * step);
  const stride = [step, ...shape.slice(1).map((_, axis) => sizeOf(shape.slice(axis + 2)))];
  return { data: place({ data: store }).data, shape, dtype, stride, offset };
}

describe.each(['ordinary', 'resident'])('%s slices of rows', (form) => {
  // Runs that are shorter than a tile, that hold a few, and that threads share.
  const LAYOUTS = [
    [[900, 7], 'float64', 3, false],
    [[3, 31, 1003], 'float32', 1, false],
    [[3, 31, 1003], 'float16', 1003, true],
    [[3, 70_001], 'float32', 5, true],
  ];

  test.each(OPS.filter((op) => CATALOG[op].unit || !CATALOG[op].maxElements))('serve %s', (op) => {
    for (const [shape, dtype, gap, isReversed] of LAYOUTS) {
      const axes = opsWith('axis').includes(op) && shape.length === 3 ? [-1, 1, 0] : [undefined];
      for (const axis of axes) {
        const call = sampleCall(op, shape, dtype, axis === undefined ? undefined : { axis });
        withMemory((place) => {
          const slice = (arg) =>
            arg.dtype && arg.shape.length > 1
              ? sliced(arg, gap, isReversed, (t) => place(t, form))
              : arg;
          expectSame(run(mapArgs(call, slice)), run(call));
        });
      }
    }
  });
});

test.each([
  [
    'a transpose',
    (view) => view.transpose(1, 0),
    [
      [1, 4],
      [2, 5],
      [3, 6],
    ],
  ],
  ['a contiguous slice', (view) => view.lo(1, 0), [[4, 5, 6]]],
  ['the leading rows', (view) => view.hi(1, 3), [[1, 2, 3]]],
  ['a column', (view) => view.pick(null, 1), [2, 5]],
  ['one element', (view) => view.pick(1, 1), 5],
  [
    'a repeated row',
    (view) => ndarray(view.data, [2, 2], [0, 1], 1),
    [
      [2, 3],
      [2, 3],
    ],
  ],
])('an ndarray view of %s is honoured', (_, select, expected) => {
  const view = select(ndarray(Float64Array.of(1, 2, 3, 4, 5, 6), [2, 3]));
  expectSame([xlog1py(view, 1)], [xlog1py(expected, 1)]);
});

describe.each(['ordinary', 'resident'])('a view of %s logits', (form) => {
  test.each([
    ['less the last position', (view) => view.hi(null, view.shape[1] - 1, null)],
    ['at the last position', (view) => view.pick(null, view.shape[1] - 1, null)],
    ['less some classes', (view) => view.lo(null, null, 2)],
    ['with its axes reversed', (view) => view.transpose(2, 1, 0)],
  ])('%s gives what a copy gives', (_, select) => {
    for (const shape of [
      [3, 4, 20_011],
      [700, 9, 5],
    ]) {
      withMemory((place) => {
        const view = select(ndarray(place(sampleCall('l2Loss', shape).args[0], form).data, shape));
        const indexOf = (flat) =>
          view.shape.map(
            (dim, axis) => Math.floor(flat / sizeOf(view.shape.slice(axis + 1))) % dim,
          );
        const data = new Float32Array(view.size).map((_, i) => view.get(...indexOf(i)));
        expectSame([logSoftmax(view)], [logSoftmax({ data, shape: view.shape })]);
      });
    }
  });
});

test('a view of a plain array reads only what it covers', () => {
  expect(l2Loss(ndarray([3, 'not read', 4, null], [2], [2]))).toBe(12.5);
});

test('a seed may be a view', () => {
  for (const data of [[1, 2], Int32Array.of(1, 2)]) {
    const seed = { data, shape: [2], strides: [-1], offset: 1 };
    expectSame([statelessUniform([3], seed)], [statelessUniform([3], [2, 1])]);
  }
});

test.each([
  ['a typed', (items) => Float64Array.from(items)],
  ['a plain', (items) => items],
])('a view that leaves %s array is refused by name', (_, hold) => {
  const y = { data: hold([1, 2, 3, 4, 5]), shape: [2], stride: [3], offset: 2 };
  expect(() => xlog1py(1, y)).toThrow(RangeError);
  expect(() => xlog1py(1, y)).toThrow(/^xlog1py: y, with shape \[2\].* 2 to 5 .* 5 elements/);
});

test.each(['ordinary', 'resident'])(
  'a view of %s complex numbers keeps their parts together',
  (form) => {
    const complex = (...parts) => ({ data: Float64Array.from(parts), dtype: 'complex128' });
    withMemory((place) => {
      const { data } = place({ data: Float64Array.of(1, 2, 3, 4, 5, 6) }, form);
      const view = { data, dtype: 'complex128', shape: [2], stride: [-2], offset: 2 };
      expectSame([xlog1py(view, 1)], [xlog1py(complex(5, 6, 1, 2), 1)]);
    });
  },
);

test.each([1, 100])('a view of misaligned bytes, in runs of %i, gives its elements', (length) => {
  const values = Float32Array.from({ length: 6 * length }, (_, i) => i);
  const data = new Uint8Array(values.byteLength + 1).subarray(1);
  data.set(new Uint8Array(values.buffer));
  const layout = { shape: [3, length], stride: [2 * length, 1], offset: length };
  const expected = values.filter((i) => Math.floor(i / length) % 2 === 1);
  expectSame(
    [xlog1py({ data, dtype: 'float32', ...layout }, 1)],
    [xlog1py({ data: expected, shape: layout.shape }, 1)],
  );
});

describe.each(['ordinary', 'resident'])('as out, a view of %s memory', (form) => {
  test.each([3, 3000])('that is a contiguous row of %i is written, and nothing else', (length) => {
    const [logits] = sampleCall('logSoftmax', [length]).args;
    withMemory((place) => {
      const { data } = place({ data: new Float32Array(3 * length) }, form);
      const result = logSoftmax(logits, { out: ndarray(data, [3, length]).pick(1, null) });
      expectSame([result], [logSoftmax(logits)]);
      const zeros = Array(length).fill(0);
      expect([...data]).toEqual([...zeros, ...result.data, ...zeros]);
    });
  });

  test('that has gaps is refused', () => {
    withMemory((place) => {
      const { data } = place({ data: new Float32Array(6) }, form);
      const call = () => logSoftmax([1, 2, 3], { out: ndarray(data, [3], [2]) });
      expect(call).toThrow(TypeError);
      expect(call).toThrow(/^logSoftmax: out must be .*contiguous/);
    });
  });
});
