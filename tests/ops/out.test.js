import { once } from 'node:events';
import { types } from 'node:util';
import { Worker } from 'node:worker_threads';
import { l2LossGrad, logSoftmax, xlog1py, xlogyGrad } from 'lanewise';
import { bytesOf, tensorOf } from '../support/dtypes.js';
import { blankLike, withMemory } from '../support/memory.js';
import { useLanewise } from '../support/threads.js';
import {
  changeArg,
  floatNames,
  inEachDtype,
  inputsOf,
  mapArgs,
  OPS,
  opsWith,
  sampleCall,
  withOut,
} from '../catalog/index.js';
import { expectSame, run, runReference } from './checks.js';

useLanewise();

const FORMS = ['ordinary', 'resident'];
const SAME_SIZE_OPS = opsWith('out').filter(
  (op) => runReference(sampleCall(op, [2, 3]))[0].shape.length === 2,
);

test.each(OPS)('without out, a result of %s owns an ordinary buffer', (op) => {
  withMemory((place) => {
    const call = mapArgs(sampleCall(op, [3, 5]), (arg) => place(arg, 'resident'));
    for (const { data } of run(call)) {
      expect(types.isArrayBuffer(data.buffer)).toBe(true);
      expect(data.buffer.byteLength).toBe(data.byteLength);
    }
  });
});

test('a result does not share its shape with an input', () => {
  const [logits] = sampleCall('logSoftmax', [3, 5]).args;
  expect(logSoftmax(logits).shape).not.toBe(logits.shape);
});

test.each(inEachDtype(opsWith('out')))('%s in %s writes to a bare typed array', (op, dtype) => {
  const call = sampleCall(op, [3, 5], dtype);
  const expected = run(call);
  const outs = expected.map((each) => blankLike(each).data);
  const results = run(withOut(call, outs));
  results.forEach(({ data }, i) => expect(data).toBe(outs[i]));
  expectSame(results, expected);
});

function expectRightInPlace(call) {
  const expected = run(call);
  for (const target of floatNames(call.op)) {
    if (inputsOf(call)[target].data.length !== expected[0].data.length) continue;
    for (const form of FORMS) {
      withMemory((place) => {
        const placed = mapArgs(call, (each) => place(each, form));
        const outs = expected.map(blankLike).with(0, inputsOf(placed)[target]);
        expectSame(run(withOut(placed, outs)), expected);
      });
    }
  }
}

test.each(inEachDtype(SAME_SIZE_OPS))('%s in %s works in place, over any operand', (op, dtype) => {
  for (const shape of [[1], [7, 3], [5, 37], [40_001]])
    expectRightInPlace(sampleCall(op, shape, dtype));
  if (opsWith('axis').includes(op))
    expectRightInPlace(sampleCall(op, [3, 5, 7], dtype, { axis: 1 }));
});

test.each(SAME_SIZE_OPS)('%s works in place on a row of over 8 MB', (op) => {
  expectRightInPlace(sampleCall(op, [2 ** 20 + 1], 'float64'));
});

test.each(FORMS)('one %s tensor may be x, y and out at once', (form) => {
  const [, y] = sampleCall('xlog1py', [1001]).args;
  withMemory((place) => {
    const all = place(y, form);
    expect(xlog1py(all, all, { out: all })).toHaveSameBits(xlog1py(y, y));
  });
});

/** Puts the last float operand `shift` elements after `out` in one buffer, and runs the call. */
function expectRightOrRefused(call, shift, form) {
  const [expected, ...others] = run(call);
  const index = call.args.findLastIndex((arg) => arg.dtype);
  const operand = call.args[index];
  withMemory((place) => {
    const length = Math.abs(shift) + Math.max(operand.data.length, expected.data.length);
    const { data } = place(tensorOf(new Float32Array(length)), form);
    const view = (start, like) => data.subarray(Math.max(start, 0)).subarray(0, like.data.length);
    view(shift, operand).set(operand.data);
    const args = call.args.with(index, { ...operand, data: view(shift, operand) });
    const before = Buffer.from(bytesOf(data));
    let results;
    try {
      results = run(withOut({ ...call, args }, [view(-shift, expected), ...others.map(blankLike)]));
    } catch (error) {
      expect(String(error)).toMatch(new RegExp(`^RangeError: ${call.op}: .*overlap`));
      expect(before.equals(bytesOf(data))).toBe(true);
      return;
    }
    expectSame(results, [expected, ...others]);
  });
}

describe.each(FORMS)('a partial overlap in %s memory is refused or harmless', (form) => {
  test.each(opsWith('out'))('for %s', (op) => {
    const call = sampleCall(op, [9001, 11]);
    for (const shift of [-5000, -1, 0, 1, 5000]) expectRightOrRefused(call, shift, form);
  });

  test.each([[[1]], [[11]], [[9001, 1]]])('for a broadcast operand of shape %j', (shape) => {
    const [, y] = sampleCall('xlog1py', shape).args;
    const call = changeArg(sampleCall('xlog1py', [9001, 11]), 'y', () => y);
    for (const shift of [0, 5000]) expectRightOrRefused(call, shift, form);
  });
});

test.each([8, 40_000])(
  'an overlap of %i elements through two objects for one shared buffer is harmless',
  (size) => {
    const x = new Float32Array(new SharedArrayBuffer(4 * size + 4), 0, size);
    x.set(sampleCall('xlog1py', [size]).args[0].data);
    const expected = xlog1py(x, 2);
    const out = new Float32Array(structuredClone(x.buffer), 4, size);
    expect(xlog1py(x, 2, { out }).data).toBe(out);
    expect({ ...expected, data: out }).toHaveSameBits(expected);
  },
);

test('a refused call writes nothing to shared memory, not even for a moment', () => {
  const source = `const { parentPort, workerData: [data, flag] } = require('node:worker_threads');
    let changes = 0;
    for (Atomics.store(flag, 0, 1); Atomics.load(flag, 0) === 1; ) changes += Atomics.load(data, 0);
    parentPort.postMessage(changes);`;
  const [data, flag] = [16, 4].map((bytes) => new Int32Array(new SharedArrayBuffer(bytes)));
  const watcher = new Worker(source, { eval: true, workerData: [data, flag] });
  const [x, out] = [new Float32Array(new SharedArrayBuffer(8)), new Float32Array(data.buffer)];
  while (Atomics.load(flag, 0) === 0);
  for (let i = 0; i < 2000; i++) expect(() => logSoftmax(x, { out })).toThrow(/elements/);
  Atomics.store(flag, 0, 2);
  return expect(once(watcher, 'message')).resolves.toEqual([0]);
});

test.each(FORMS)('a transposed view of %s memory may be written over itself', (form) => {
  const [logits] = sampleCall('logSoftmax', [300, 300]).args;
  const transposed = ({ data }) => ({ data, shape: [300, 300], stride: [1, 300] });
  withMemory((place) => {
    const out = place(logits, form);
    expect(logSoftmax(transposed(out), { out })).toHaveSameBits(logSoftmax(transposed(logits)));
  });
});

test('out may name only some of several results, and no others', () => {
  const y = new Float64Array(1);
  const gradients = xlogyGrad(1, [6], [2], { out: { y } });
  expect(gradients.y.data).toBe(y);
  expect([...gradients.x.data, ...y]).toEqual([Math.LN2, 3]);
  expect(() => xlogyGrad(1, [6], [2], { out: y })).toThrow('out must be { x, y }');
  expect(() => xlogyGrad(1, [6], [2], { out: { z: y } })).toThrow(/"z".*x, y/);
  expect(() => xlogyGrad(1, [6], [2], { out: { x: y, y } })).toThrow(/overlap/);
});

test('options in a Map are refused, not ignored', () => {
  expect(() => logSoftmax([1], new Map([['axis', 0]]))).toThrow(/must be an object, not a Map/);
});

test.each(FORMS)('out may lie right beside an input in one %s buffer', (form) => {
  withMemory((place) => {
    const { data } = place(tensorOf([1, 2, 3, 0, 0, 0]), form);
    const expected = logSoftmax(Float32Array.of(1, 2, 3));
    expect(logSoftmax(data.subarray(0, 3), { out: data.subarray(3) })).toHaveSameBits(expected);
  });
});

test('complex operands of a real op are named as the fault, not its out', () => {
  const x = { data: Float64Array.of(1, 2), dtype: 'complex128' };
  expect(() => xlogyGrad(1, x, 2, { out: { x: new Float64Array(1) } })).toThrow(/must be real/);
});

// A list, an array at an odd offset and any other array are each copied whole up to some size.
test.each([128, 256, 2048].flatMap((n) => [n, n + 1]))(
  '%i elements give one result in a list and at any offset',
  (length) => {
    const list = Array.from({ length }, (_, i) => i);
    const doubled = list.map((i) => 2 * i);
    expect([...l2LossGrad(2, list).data]).toEqual(doubled);
    for (const offset of [0, 1]) {
      const [t, out] = [0, 0].map(() => new Float32Array(offset + length).subarray(offset));
      t.set(list);
      l2LossGrad(2, t, { out });
      expect([...out]).toEqual(doubled);
    }
  },
);
