// A result depends on the values alone: not on threads, memory, position or neighbours.
import { blankLike, MEMORY_FORMS, withMemory } from '../support/memory.js';
import { range } from '../support/sizes.js';
import { onEachThreadCount, useLanewise } from '../support/threads.js';
import {
  broadcastCall,
  broadcastNames,
  CATALOG,
  inEachDtype,
  inputsOf,
  mapArgs,
  operandNames,
  OPS,
  opsOn,
  opsWith,
  sampleCall,
  withOut,
} from '../catalog/index.js';
import { expectSame, hasOut, run } from './checks.js';

useLanewise();

/** Calls large enough to be shared out, in each way that the op can be split. */
function largeCalls(op, dtype) {
  const calls = [sampleCall(op, [300_007], dtype)];
  if (CATALOG[op].unit === 'row') {
    calls.push(sampleCall(op, [20_011, 7], dtype), sampleCall(op, [5, 32_003], dtype));
  }
  if (opsWith('axis').includes(op)) {
    calls.push(sampleCall(op, [2, 21, 4001], dtype, { axis: 1 }));
  }
  if (broadcastNames(op).length > 1) {
    for (const shape of [[], [397], [401, 1]]) {
      calls.push(broadcastCall(op, [[401, 397], shape], dtype));
    }
  }
  return calls;
}

test.each(['float16', 'float32', 'float64', 'complex64'])(
  '%s on 1, 2, 3 and 8 threads',
  async (dtype) => {
    const ops = OPS.filter((op) => CATALOG[op].dtypes.includes(dtype));
    const calls = ops.flatMap((op) => largeCalls(op, dtype));
    const expected = calls.map(run);
    await onEachThreadCount(() => {
      calls.forEach((call, i) => {
        expectSame(run(call), expected[i]);
        withMemory((place) =>
          expectSame(run(mapArgs(call, (arg) => place(arg, 'resident'))), expected[i]),
        );
      });
    });
  },
);

const tensorsOf = (call) => operandNames(call.op).map((name) => inputsOf(call)[name]);

/** Runs the call with tensor i (those of `out` are the last) in `formOf(i)`, and checks them all. */
function expectSameIn(formOf, call, expected) {
  withMemory((place) => {
    let count = 0;
    const move = (tensor) => place(tensor, formOf(count++));
    const placed = mapArgs(call, move);
    expectSame(run(placed), expected);
    if (hasOut(call.op)) {
      const outs = expected.map(blankLike).map(move);
      const results = run(withOut(placed, outs));
      expect(results.every(({ data }, i) => data === outs[i].data)).toBe(true);
      expectSame(results, expected);
    }
    expectSame(tensorsOf(placed), tensorsOf(call));
  });
}

test.each(inEachDtype(OPS))('%s in %s, in any memory, leaving its inputs alone', (op, dtype) => {
  const calls = [[1], [3, 5], [3, 9001]].map((shape) => sampleCall(op, shape, dtype));
  if (opsWith('axis').includes(op)) calls.push(sampleCall(op, [3, 5, 7], dtype, { axis: 1 }));
  for (const call of calls) {
    const expected = run(call);
    MEMORY_FORMS.forEach((form, first) => {
      expectSameIn(() => form, call, expected);
      expectSameIn((i) => MEMORY_FORMS[(first + 2 * i) % MEMORY_FORMS.length], call, expected);
    });
  }
});

test.each(OPS)('%s on more than the staging area holds, in any memory', (op) => {
  const call = sampleCall(op, [23, 50_257]);
  const expected = run(call);
  for (const form of ['unaligned subarray', 'unaligned resident'])
    expectSameIn(() => form, call, expected);
});

/** One place of a tensor's first axis. */
function rowOf(tensor, row) {
  const length = tensor.data.length / tensor.shape[0];
  const data = tensor.data.subarray(row * length, (row + 1) * length);
  return { ...tensor, data, shape: tensor.shape.slice(1) };
}

test.each(inEachDtype(opsOn('row').filter((op) => !CATALOG[op].dependsOnPlace)))(
  '%s in %s gives a row the same bits alone as in a batch',
  (op, dtype) => {
    for (const shape of [
      ...[1, 2, 3, 4, 7, 10, 16, 33, 1001].map((length) => [9, length]),
      [2, 70_001],
    ]) {
      const call = sampleCall(op, shape, dtype);
      const batch = run(call);
      for (const row of range(0, shape[0] - 1)) {
        expectSame(
          run(mapArgs(call, (arg) => rowOf(arg, row))),
          batch.map((result) => rowOf(result, row)),
        );
      }
    }
  },
);
