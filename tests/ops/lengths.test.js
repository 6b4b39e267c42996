import { sizeOf } from '../reference/shapes.js';
import { FULL_DTYPES } from '../support/dtypes.js';
import { edgeLengths, range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';
import { CATALOG, inEachDtype, mapArgs, opsOn, opsWith, sampleCall } from '../catalog/index.js';
import { expectRight, expectSame, run } from './checks.js';

useLanewise();

// A prime, so that a result put in the wrong place cannot pass for its twin.
const PERIOD = 251;

/** The tensor repeated along its first axis to that length. Scalars stay as they are. */
function repeat(tensor, length) {
  if (tensor.shape.length === 0) return tensor;
  const data = new tensor.data.constructor((tensor.data.length / tensor.shape[0]) * length);
  data.set(tensor.data.subarray(0, data.length));
  for (let done = tensor.data.length; done < data.length; done *= 2) data.copyWithin(done, 0, done);
  return { ...tensor, data, shape: tensor.shape.with(0, length) };
}

/** The first `length` places of a tensor's first axis. */
function head(tensor, length) {
  if (tensor.shape.length === 0) return tensor;
  const data = tensor.data.subarray(0, (tensor.data.length / tensor.shape[0]) * length);
  return { ...tensor, data, shape: tensor.shape.with(0, length) };
}

// Checking one period against the reference, and the rest against that, keeps millions cheap.
function expectRightWhenRepeated(period, lengths) {
  const longest = Math.max(...lengths);
  const expected = expectRight(period).map((result) => repeat(result, longest));
  const call = mapArgs(period, (arg) => repeat(arg, longest));
  for (const length of lengths) {
    const cut = (tensor) => head(tensor, length);
    expectSame(run(mapArgs(call, cut)), expected.map(cut));
  }
}

test.each(inEachDtype(opsOn('element')))('%s takes any number of %s elements', (op, dtype) => {
  expectRightWhenRepeated(sampleCall(op, [PERIOD], dtype), edgeLengths(21));
});

test.each(inEachDtype(opsOn('all')))('%s takes any number of %s elements', (op, dtype) => {
  const lengths = edgeLengths(21);
  const call = sampleCall(op, [lengths.at(-1)], dtype);
  for (const length of lengths) expectRight(mapArgs(call, (t) => head(t, length)));
});

describe.each(inEachDtype(opsOn('row')))('%s in %s', (op, dtype) => {
  test('takes any number of rows', () => {
    if (CATALOG[op].dependsOnPlace) {
      for (const rows of edgeLengths(12)) expectRight(sampleCall(op, [rows, 3], dtype));
    } else {
      expectRightWhenRepeated(sampleCall(op, [PERIOD, 3], dtype), edgeLengths(18));
    }
  });

  test('takes short rows of every length', () => {
    for (const length of range(1, 40)) expectRight(sampleCall(op, [19, length], dtype));
  });

  test('takes rows of thousands', () => {
    for (const length of edgeLengths(13).filter((each) => each > 40)) {
      expectRight(sampleCall(op, [2, length], dtype));
    }
  });
});

describe('rows longer than a tile or the staging area', () => {
  const lengths = edgeLengths(21).filter((length) => length > 2 ** 13 + 1);

  test('logSoftmax takes each', () => {
    const call = sampleCall('logSoftmax', [lengths.at(-1)]);
    for (const length of lengths) expectRight(mapArgs(call, (logits) => head(logits, length)));
  });

  test.each(inEachDtype(opsOn('row')))('%s takes several in %s', (op, dtype) => {
    expectRight(sampleCall(op, [3, 50_257], dtype));
  });

  test.each(opsOn('row'))('%s takes two of over 8 MB', (op) => {
    expectRight(sampleCall(op, [2, 2 ** 20 + 1], 'float64'));
  });
});

describe('empty tensors', () => {
  const SHAPES = [[0], [0, 3], [3, 0], [2, 0, 3], [0, 0]];

  test.each([...opsOn('all'), ...opsOn('element')])('%s takes them', (op) => {
    for (const shape of SHAPES) expectRight(sampleCall(op, shape));
  });

  test.each(opsWith('axis'))('%s takes them along any axis', (op) => {
    for (const dtype of FULL_DTYPES) {
      for (const shape of SHAPES) {
        shape.forEach((length, axis) => {
          if (length >= CATALOG[op].minLength) expectRight(sampleCall(op, shape, dtype, { axis }));
        });
      }
    }
  });

  test('one with huge other axes costs nothing', () => {
    const shape = [2 ** 30, 0];
    const [result] = run({ op: 'logSoftmax', args: [{ data: new Float32Array(0), shape }] });
    expect([result.shape, result.data.length]).toEqual([shape, sizeOf(shape)]);
  });
});
