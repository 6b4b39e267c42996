import { forEachRow, sizeOf, withoutAxis } from '../reference/shapes.js';
import { range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';
import {
  inEachDtype,
  mapArgs,
  OPS,
  opsOn,
  opsWith,
  sampleCall,
  withOptions,
} from '../catalog/index.js';
import { expectRight, expectSame, run } from './checks.js';

useLanewise();

/** The tensor with `axis` moved to the end. */
function moveLast(tensor, axis) {
  const data = tensor.data.slice();
  forEachRow(tensor.shape, axis, (at, length, row) => {
    for (let k = 0; k < length; k++) data[row * length + k] = tensor.data[at(k)];
  });
  return { ...tensor, data, shape: [...withoutAxis(tensor.shape, axis), tensor.shape.at(axis)] };
}

/** Expects, bit for bit, what the same rows give when they lie along the last axis. */
function expectSameAsLastAxis(call) {
  const { axis } = call.options;
  const rank = Math.max(...call.args.map((arg) => arg.shape?.length ?? 0));
  // A tensor of a lower rank has one value a row.
  const move = (tensor) => (tensor.shape.length === rank ? moveLast(tensor, axis) : tensor);
  expectSame(run(call).map(move), run(mapArgs(withOptions(call, { axis: -1 }), move)));
}

describe.each(inEachDtype(opsWith('axis')))('%s in %s', (op, dtype) => {
  test('works along each axis, counted from either end', () => {
    for (const axis of range(-4, 3)) expectRight(sampleCall(op, [3, 5, 1, 7], dtype, { axis }));
  });

  test('gives a row the same bits whatever lies inside its axis', () => {
    for (const length of [1, 2, 3, 10, 21, 67]) {
      for (const inner of [1, 2, 3, 4, 5, 8, 9, 17, 65]) {
        expectSameAsLastAxis(sampleCall(op, [3, length, inner], dtype, { axis: 1 }));
      }
    }
  });

  test.each([[[2, 1031, 13]], [[1, 20_011, 3]], [[2, 3, 10_007]], [[2003, 5, 3]]])(
    'gives the same bits along the middle of %j',
    (shape) => expectSameAsLastAxis(sampleCall(op, shape, dtype, { axis: 1 })),
  );
});

describe.each(opsWith('axis'))('%s on slabs of over 8 MB', (op) => {
  test.each([[[1, 3, 400_009]], [[1, 600_011, 2]], [[1, 1031, 1033]]])('%j', (shape) => {
    expect(sizeOf(shape) * Float64Array.BYTES_PER_ELEMENT).toBeGreaterThan(2 ** 23);
    expectSameAsLastAxis(sampleCall(op, shape, 'float64', { axis: 1 }));
  });
});

test.each(inEachDtype(opsWith('temperature')))('%s in %s takes a temperature', (op, dtype) => {
  for (const temperature of [0.25, 0.7, 1, 3, 1e6]) {
    for (const options of opsWith('axis').includes(op) ? [{ axis: 0 }, { axis: 1 }] : [{}]) {
      expectRight(sampleCall(op, [37, 41], dtype, { ...options, temperature }));
    }
  }
});

test.each(OPS)('%s takes ranks 1 to 32', (op) => {
  for (const rank of [1, 2, 5, 31, 32]) {
    const shape = range(1, rank).map((axis) => (axis % 10 === 1 || axis === rank ? 3 : 1));
    expectRight(sampleCall(op, shape));
  }
});

test.each([...opsOn('all'), ...opsOn('element')])('%s takes rank 0', (op) => {
  expectRight(sampleCall(op, []));
});
